package ruleboard.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.AfterMatchFiredEvent;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.Match;
import ruleboard.facts.BySquare;
import ruleboard.facts.Change;
import ruleboard.facts.Described;
import ruleboard.facts.Event;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Owned;
import ruleboard.facts.Phase;
import ruleboard.facts.robots.Robot;

/** Makes an event of each firing, by comparing the facts that it touched with how they were. */
final class Tracer extends DefaultAgendaEventListener implements RuleRuntimeEventListener {
  private final Rules rules;
  private final Firing firing;
  private final Supplier<Phase> phase;
  private final Consumer<Event> listener;
  private final IdentityHashMap<Object, Map<String, Object>> lastSeen = new IdentityHashMap<>();
  private final List<Change> changes = new ArrayList<>();
  private final Set<String> matchedPlayers = new TreeSet<>();
  private @Nullable String cause;

  Tracer(Rules rules, Firing firing, Supplier<Phase> phase, Consumer<Event> listener) {
    this.rules = rules;
    this.firing = firing;
    this.phase = phase;
    this.listener = listener;
  }

  void remember(Object fact) {
    lastSeen.put(fact, describe(fact));
  }

  @Override
  public void beforeMatchFired(BeforeMatchFiredEvent event) {
    changes.clear();
    matchedPlayers.clear();
    cause = firing.cause().orElse(null);
    for (Object fact : event.getMatch().getObjects()) {
      String player = playerOf(fact);
      if (player != null) {
        matchedPlayers.add(player);
      }
    }
  }

  @Override
  public void afterMatchFired(AfterMatchFiredEvent event) {
    Set<String> players = new TreeSet<>(matchedPlayers);
    changes.stream().map(Change::player).filter(Objects::nonNull).forEach(players::add);
    Phase now = phase.get();
    Match match = event.getMatch();
    listener.accept(
        new Event(
            rules.written(match.getRule().getName()).rule(),
            now.getRound(),
            now.getRegister(),
            now.getName(),
            List.copyOf(changes),
            Collections.unmodifiableSet(players),
            cause));
  }

  @Override
  public void objectInserted(ObjectInsertedEvent event) {
    Object fact = event.getObject();
    Map<String, Object> fields = describe(fact);
    lastSeen.put(fact, fields);
    String values =
        fields.entrySet().stream()
            .filter(
                field ->
                    !(fact instanceof Robot) || field.getKey().matches("at|facing|damage|lives"))
            .map(field -> field.getKey() + " " + field.getValue())
            .collect(joining(", "));
    changes.add(change(fact, Change.NEW, "", values));
  }

  @Override
  public void objectUpdated(ObjectUpdatedEvent event) {
    Object fact = event.getObject();
    Map<String, Object> now = describe(fact);
    Map<String, Object> before = Objects.requireNonNullElse(lastSeen.put(fact, now), now);
    now.forEach(
        (field, value) -> {
          Object earlier = before.getOrDefault(field, value);
          if (value instanceof BySquare squares && earlier instanceof BySquare) {
            changes.addAll(squares.changesSince(earlier));
          } else if (!value.equals(earlier)) {
            changes.add(change(fact, field, earlier.toString(), value.toString()));
          }
        });
  }

  @Override
  public void objectDeleted(ObjectDeletedEvent event) {
    Object fact = event.getOldObject();
    lastSeen.remove(fact);
    changes.add(change(fact, Change.GONE, "", ""));
  }

  private Change change(Object fact, String field, String before, String after) {
    DeclaredType type = rules.typeOf(fact);
    boolean lasting =
        type == null ? fact instanceof Lasting || fact instanceof Outcome : type.isLasting();
    String subject = type == null ? fact.toString() : type.title(fact);
    return new Change(subject, field, before, after, playerOf(fact), lasting);
  }

  private Map<String, Object> describe(Object fact) {
    DeclaredType type = rules.typeOf(fact);
    if (type != null) {
      return type.describe(fact);
    }
    return fact instanceof Described described ? described.describe() : Map.of();
  }

  private @Nullable String playerOf(@Nullable Object fact) {
    if (fact instanceof Owned owned) {
      return owned.getPlayer();
    }
    if (fact instanceof Outcome outcome) {
      return outcome.winner();
    }
    DeclaredType type = fact == null ? null : rules.typeOf(fact);
    return type == null ? null : type.playerOf(requireNonNull(fact));
  }
}
