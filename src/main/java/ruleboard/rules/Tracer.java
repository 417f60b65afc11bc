package ruleboard.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.facts.Answer;
import ruleboard.facts.BySquare;
import ruleboard.facts.Caused;
import ruleboard.facts.Change;
import ruleboard.facts.Described;
import ruleboard.facts.Event;
import ruleboard.facts.Options;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.Rule;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.FactReader;
import ruleboard.rules.state.Schema;

/** Makes an event of each firing, by comparing the facts that it touched with how they were. */
public final class Tracer {
  /** A fact's place among those met in this step, and its fields as they were last seen. */
  private record Seen(int serial, Map<String, ?> fields, @Nullable Set<String> seenBy) {}

  private final Schema schema;
  private final FactReader reader;
  private final Supplier<Phase> phase;
  private final Secrets secrets;
  private final IdentityHashMap<Object, Seen> lastSeen = new IdentityHashMap<>();
  private final List<Change> changes = new ArrayList<>();

  private Consumer<Event> listener = event -> {};
  private List<Object> matched = List.of();
  private Set<String> owners = Set.of();
  private List<Integer> serials = List.of();
  private @Nullable String cause;

  /** Who may see the hidden facts that the rule matched, and so what it intends and asks. */
  private @Nullable Set<String> insiders;

  Tracer(Rules rules, Supplier<Phase> phase) {
    this.phase = phase;
    schema = rules.schema();
    secrets = rules.secrets();
    reader = new FactReader(schema, true);
  }

  /** Reports each firing from here on. */
  void tell(Consumer<Event> told) {
    listener = told;
  }

  /** The cause that the first of a match's facts to know one names. */
  static Optional<String> causeIn(List<Object> matched) {
    for (Object fact : matched) {
      if (fact instanceof Caused caused) {
        return Optional.of(caused.getCause());
      }
    }
    return Optional.empty();
  }

  public void beforeFiring(List<Object> facts) {
    changes.clear();

    matched = new ArrayList<>(facts);
    cause = causeIn(facts).orElse(null);
    serials = facts.stream().map(lastSeen::get).filter(Objects::nonNull).map(Seen::serial).toList();
    owners = facts.stream().map(reader::owner).filter(Objects::nonNull).collect(toSet());
    insiders = null;
    for (Object fact : facts) {
      insiders = both(insiders, whoSees(fact));
    }
  }

  public void afterFiring(Rule rule) {
    boolean carriesCards =
        secrets.holdsCards(matched)
            && changes.stream()
                .anyMatch(
                    change ->
                        !change.lasting()
                            && !change.detail().type().equals(Answer.class.getSimpleName()));
    Set<String> seenBy = carriesCards || secrets.looksBeyond(rule, matched) ? Set.of() : insiders;

    Event.Match match = new Event.Match(serials, owners, seenBy);
    Phase now = phase.get();
    listener.accept(
        new Event(
            rule,
            now.getRound(),
            now.getRegister(),
            now.getName(),
            List.copyOf(changes),
            Event.playersOf(match, changes),
            cause,
            match));
  }

  void remember(Held held) {
    Seen old = lastSeen.get(held.fact);
    Map<String, ?> fields =
        held.fact instanceof Described described
            ? described.describe()
            : isDeclared(held) ? reader.fields(held.fact) : Map.of();
    Set<String> seenBy = whoSees(held.fact);
    if (held.fact instanceof Answer answer) {
      // Where nothing can be hidden, dice roll in the open.
      seenBy = answer.isRoll() && !secrets.exist() ? seenBy : Set.of(answer.getPlayer());
    } else if (held.fact instanceof Question question && secrets.exist()) {
      seenBy = Set.of(question.getPlayer());
    }
    lastSeen.put(
        held.fact, new Seen(old == null ? lastSeen.size() + 1 : old.serial(), fields, seenBy));
  }

  void inserted(Held held) {
    remember(held);
    Map<String, ?> shown =
        held.fact instanceof Described described ? described.summary() : seen(held).fields();
    String values =
        shown.entrySet().stream()
            .map(field -> field.getKey() + " " + text(field.getValue()))
            .collect(joining(", "));
    String subject = isDeclared(held) ? reader.title(held.fact) : held.fact.toString();
    boolean secret =
        held.fact instanceof Described described
            && shown.keySet().stream().anyMatch(described::isSecret);
    add(
        held,
        subject,
        Change.NEW,
        "",
        values,
        square(held),
        label(held),
        secret ? ownerOnly(held) : seen(held).seenBy());
  }

  void modified(Held held) {
    Seen before = seen(held);
    remember(held);
    Seen after = seen(held);
    after
        .fields()
        .forEach(
            (field, value) -> {
              Object earlier = before.fields().get(field);
              // Which moves are on offer tells of the hidden facts that offered them.
              boolean isOffer = value instanceof Options<?> && secrets.exist();
              if (value instanceof BySquare squares && earlier != null) {
                squares
                    .changesSince(earlier)
                    .forEach(change -> changes.add(isOffer ? untold(change) : change));
              } else if (!Objects.equals(value, earlier)) {
                boolean secret =
                    held.fact instanceof Described described && described.isSecret(field);
                boolean moves = value instanceof Square && earlier instanceof Square;
                add(
                    held,
                    subject(held, moves),
                    field,
                    text(earlier),
                    text(value),
                    reader.plain(earlier),
                    reader.plain(value),
                    isOffer
                        ? Set.of()
                        : secret ? ownerOnly(held) : audience(held, field, before, after));
              }
            });
  }

  /** When a fact changes hands, both sides learn that, but not what else changed with it. */
  private @Nullable Set<String> audience(Held held, String field, Seen before, Seen after) {
    DeclaredType type = schema.declared(held.fact.getClass());
    return type != null && field.equals(type.notes().seenBy())
        ? either(before.seenBy(), after.seenBy())
        : both(before.seenBy(), after.seenBy());
  }

  private static Change untold(Change change) {
    Change.Detail detail = change.detail();
    return new Change(
        change.subject(),
        change.field(),
        change.before(),
        change.after(),
        change.player(),
        change.lasting(),
        new Change.Detail(
            detail.type(), detail.serial(), detail.was(), detail.now(), Set.of(), detail.listed()));
  }

  void deleted(Held held) {
    add(
        held,
        subject(held, false),
        Change.GONE,
        "",
        "",
        square(held),
        label(held),
        seen(held).seenBy());
  }

  private void add(
      Held held,
      String subject,
      String field,
      String before,
      String after,
      @Nullable Object was,
      @Nullable Object now,
      @Nullable Set<String> seenBy) {
    DeclaredType type = schema.declared(held.fact.getClass());
    boolean lasting =
        held.bag.life == Bag.Life.BUILT_IN
            || held.bag.life == Bag.Life.DECLARED
            || held.bag.life == Bag.Life.OUTCOME;
    boolean listed =
        type != null
            && reader.isListed(held.fact)
            && !type.notes().bookkeepingFields().contains(field);

    Set<String> audience =
        lasting || held.fact instanceof Question ? seenBy : both(seenBy, insiders);
    Change.Detail detail =
        new Change.Detail(
            reader.typeName(held.fact), seen(held).serial(), was, now, audience, listed);
    changes.add(
        new Change(subject, field, before, after, reader.owner(held.fact), lasting, detail));
  }

  /** A fact's title, and as much more as it takes to tell it from the others of its type. */
  private String subject(Held held, boolean isMoving) {
    if (!isDeclared(held)) {
      return held.fact.toString();
    }
    String title = isMoving ? reader.ownedTitle(held.fact) : reader.title(held.fact);
    List<Held> alike =
        isMoving
            ? List.of()
            : held.bag.all().stream()
                .filter(other -> reader.title(other.fact).equals(title))
                .filter(
                    other -> Objects.equals(reader.seenBy(other.fact), reader.seenBy(held.fact)))
                .toList();
    if (alike.size() < 2) {
      return title;
    }
    String constants = reader.constants(held.fact);
    return constants.isEmpty()
        ? title + " #" + (alike.indexOf(held) + 1)
        : title + " (" + constants + ")";
  }

  private String label(Held held) {
    return isDeclared(held) ? reader.label(held.fact) : held.fact.toString();
  }

  private @Nullable Square square(Held held) {
    return isDeclared(held) ? reader.square(held.fact) : null;
  }

  private @Nullable Set<String> whoSees(Object fact) {
    return secrets.isWorking(schema.declared(fact.getClass())) ? Set.of() : reader.seenBy(fact);
  }

  private Seen seen(Held held) {
    return requireNonNull(lastSeen.get(held.fact));
  }

  private boolean isDeclared(Held held) {
    return schema.declared(held.fact.getClass()) != null;
  }

  private Set<String> ownerOnly(Held held) {
    return Stream.ofNullable(reader.owner(held.fact)).collect(toSet());
  }

  private static String text(@Nullable Object value) {
    return Objects.toString(value, "none");
  }

  /** Those who are in two audiences, where null is everyone. */
  private static @Nullable Set<String> both(
      @Nullable Set<String> one, @Nullable Set<String> other) {
    if (one == null || other == null) {
      return one == null ? other : one;
    }
    return one.stream().filter(other::contains).collect(toSet());
  }

  private static @Nullable Set<String> either(
      @Nullable Set<String> one, @Nullable Set<String> other) {
    return one == null || other == null
        ? null
        : Stream.concat(one.stream(), other.stream()).collect(toSet());
  }
}
