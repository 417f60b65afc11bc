package ruleboard.rules.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import ruleboard.facts.Lasting;
import ruleboard.facts.Question;

/** The one filter for what a player may know of a game. */
public final class PlayerView {
  private PlayerView() {}

  /**
   * A snapshot with no seed, no hidden fact or field of others, and none of their questions or
   * offers.
   */
  public static Snapshot of(Schema schema, Snapshot whole, String player, int register) {
    List<Question> own =
        whole.questions().stream().filter(question -> question.getPlayer().equals(player)).toList();
    Snapshot seen = seen(schema, whole, player, own, 0, 0, register);
    return own.isEmpty() && schema.hidesAny() ? withoutOffers(seen) : seen;
  }

  /** What a player may know, less what they would need only to answer a question. */
  public static Snapshot toShow(Schema schema, Snapshot whole, String player) {
    Snapshot unasked =
        new Snapshot(
            whole.facts(), whole.stored(), List.of(), whole.outcomes(), whole.clock(), 0, null);
    return of(schema, unasked, player, 0);
  }

  /** A value that is equal for two snapshots that look the same to a player. */
  public static Object sight(Schema schema, Snapshot whole, String player) {
    Snapshot seen = toShow(schema, whole, player);
    List<Object> parts =
        new ArrayList<>(List.of(seen.clock().round(), seen.clock().slot(), seen.outcomes()));
    seen.facts().forEach(fact -> parts.add(fact.key()));
    if (!seen.stored().isEmpty()) {
      parts.add(new FactReader(schema, false).shown(seen));
    }
    for (Question question : whole.questions()) {
      if (question.getPlayer().equals(player)) {
        parts.add(List.of(question.getKind(), question.getPrompt(), question.optionNames()));
      }
    }
    return parts;
  }

  /**
   * A player's view, with what is unknown to them taken from another snapshot.
   *
   * @param secretTypes the types of which they may not know every fact
   */
  public static Snapshot withSecretsOf(
      Schema schema, Snapshot whole, Snapshot other, String player, Set<String> secretTypes) {
    Predicate<StoredFact> isUnshown =
        fact -> secretTypes.contains(fact.type()) && schema.typeOf(fact).notes().seenBy() == null;
    Snapshot seen = of(schema, whole, player, 0).without(isUnshown);
    Set<StoredFact> hidden = hiddenFrom(player, schema, other);
    List<StoredFact> stored = new ArrayList<>(seen.stored());
    IdentityHashMap<StoredFact.Several, StoredFact.Several> collections = new IdentityHashMap<>();
    for (StoredFact fact : other.stored()) {
      boolean isTaken = fact.inserted() && (hidden.contains(fact) || isUnshown.test(fact));
      stored.add(
          new StoredFact(
              fact.type(),
              StoredFact.shifted(fact.values(), seen.stored().size(), collections),
              isTaken));
    }
    List<Question> asked = new ArrayList<>(seen.questions());
    other.questions().stream()
        .filter(question -> !question.getPlayer().equals(player) && !Thawer.holdsFacts(question))
        .filter(
            question ->
                asked.stream().anyMatch(own -> own.getKind().equals(question.getKind()))
                    && other.clock().slot() == seen.clock().slot())
        .toList()
        .forEach(asked::add);
    return new Snapshot(seen.facts(), stored, asked, seen.outcomes(), seen.clock(), 0, seen.past())
        .without(fact -> false);
  }

  private static Snapshot withoutOffers(Snapshot seen) {
    return new Snapshot(
        seen.facts().stream().map(Lasting::withoutOffers).toList(),
        seen.stored(),
        List.of(),
        seen.outcomes(),
        seen.clock(),
        0,
        null);
  }

  private static Snapshot seen(
      Schema schema,
      Snapshot whole,
      String player,
      List<Question> questions,
      long seed,
      int turnedUp,
      int register) {
    Snapshot.Past past = whole.past();
    // The past keeps its seed, which only repeats luck that has been had, and this register's
    // cards, which repeat its moves.
    Snapshot.Past seenPast =
        past == null
            ? null
            : new Snapshot.Past(
                seen(
                    schema,
                    past.rest(),
                    player,
                    past.rest().questions(),
                    past.rest().seed(),
                    register,
                    0),
                past.replies().stream().map(reply -> reply.seenBy(player)).toList());
    List<Question> asked =
        questions.stream().map(question -> withSeenOptions(question, player)).toList();
    Snapshot seen =
        new Snapshot(
            whole.facts().stream().map(fact -> fact.seenBy(player, turnedUp)).toList(),
            whole.stored(),
            asked,
            whole.outcomes(),
            whole.clock(),
            seed,
            seenPast);
    if (whole.stored().stream()
        .allMatch(fact -> fact.inserted() && schema.typeOf(fact).notes().seenBy() == null)) {
      return seen;
    }
    return seen.without(hiddenFrom(player, schema, whole)::contains);
  }

  private static Set<StoredFact> hiddenFrom(String player, Schema schema, Snapshot whole) {
    Thawer live = new Thawer(schema, whole);
    FactReader reader = new FactReader(schema, false);
    Set<StoredFact> hidden = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int index = 0; index < whole.stored().size(); index++) {
      Set<String> seers = reader.seenBy(live.declared(index));
      if (seers != null && !seers.contains(player)) {
        hidden.add(whole.stored().get(index));
      }
    }
    return hidden;
  }

  private static Question withSeenOptions(Question question, String player) {
    return Thawer.holdsFacts(question)
        ? question.withOptions(
            question.getOptions().stream()
                .map(option -> option instanceof Lasting fact ? fact.seenBy(player) : option)
                .toList())
        : question;
  }
}
