package ruleboard.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.Fact;
import ruleboard.facts.Outcome;
import ruleboard.facts.cards.Cards;
import ruleboard.seam.Terms;

/** Words what happens to the facts that authors declare, to cards, and to the game itself. */
record FactEffects(Terms terms) {
  List<Effect> of(Event event) {
    List<Effect> effects = new ArrayList<>();
    List<Change> left = new ArrayList<>(event.changes());
    while (!left.isEmpty()) {
      Change change = left.remove(0);
      Optional<Change> twin = left.stream().filter(other -> isOneMove(change, other)).findFirst();
      twin.ifPresent(left::remove);
      if (twin.isPresent()) {
        effects.add(
            change.field().equals(Change.GONE)
                ? move(change, twin.get())
                : move(twin.get(), change));

      } else if (change.detail().listed()) {
        effects.add(of(change));
      } else if (change.detail().type().equals(Outcome.class.getSimpleName())
          && change.field().equals(Change.NEW)) {
        effects.add(
            Effect.of(
                    "the game",
                    change.player() == null ? "ends" : "is won by " + terms.nameOf(change.player()),
                    change.player())
                .as(Effect.Kind.ECHO));
      }
    }
    return effects;
  }

  /** What was done with cards and dice, a sentence for each deed. */
  List<Effect> ofCards(Event event) {
    return event.changes().stream()
        .filter(
            change ->
                change.detail().type().equals(Cards.class.getSimpleName())
                    && change.field().equals(Change.NOTE))
        .map(
            change ->
                Effect.of(
                        change.player() == null ? change.subject() : terms.nameOf(change.subject()),
                        change.after(),
                        change.player())
                    .as(change.detail().seenBy() == null ? Effect.Kind.TURN : Effect.Kind.OTHER))
        .toList();
  }

  private Effect of(Change change) {
    Change.Detail detail = change.detail();
    String player = change.player();
    boolean isNew = change.field().equals(Change.NEW);
    if (isNew || change.field().equals(Change.GONE)) {
      String what = detail.now() + (detail.was() == null ? "" : " on " + detail.was());
      Effect effect =
          player == null
              ? Effect.of(what, isNew ? "appears" : "is gone", null)
              : Effect.of(terms.nameOf(player), (isNew ? "gains " : "loses ") + what, player);
      return effect.on(Stream.ofNullable(detail.was()).map(String::valueOf).toList());
    }
    if (detail.was() instanceof Square && detail.now() instanceof Square) {
      return Effect.move(change.subject(), change.before(), change.after(), player);
    }
    return Effect.of(
        change.subject() + ":",
        "%s %s -> %s".formatted(change.field(), Fact.text(detail.was()), Fact.text(detail.now())),
        player);
  }

  /** A rule may move a piece by deleting it and inserting its like elsewhere. */
  private static boolean isOneMove(Change one, Change other) {
    return one.detail().listed()
        && List.of(one.field(), other.field()).containsAll(List.of(Change.NEW, Change.GONE))
        && one.detail().was() != null
        && other.detail().was() != null
        && !one.detail().was().equals(other.detail().was())
        && Objects.equals(one.detail().now(), other.detail().now())
        && Objects.equals(one.player(), other.player());
  }

  private Effect move(Change gone, Change come) {
    String player = come.player();
    String piece = come.detail().now() + (player == null ? "" : " of " + terms.nameOf(player));
    return Effect.move(
        piece, String.valueOf(gone.detail().was()), String.valueOf(come.detail().was()), player);
  }
}
