package ruleboard.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.facts.Outcome;
import ruleboard.rules.state.Snapshot;

/**
 * A way for two players to end a game that its rules have not ended. It is kept as a choice with no
 * picks, whose kind is its words. Not public API.
 */
public enum Concession {
  RESIGNATION("resigns"),
  AGREED_DRAW("agrees to a draw");

  private final String words;

  Concession(String words) {
    this.words = words;
  }

  public Choice by(String player) {
    return new Choice(player, words, List.of());
  }

  public static Optional<Concession> in(Choice choice) {
    return Stream.of(values()).filter(each -> each.by(choice.player()).equals(choice)).findFirst();
  }

  /** Among more than two, no one player decides how it ends for the others. */
  public static boolean isPossibleIn(State state) {
    return state.players().size() == 2 && !state.isOver();
  }

  /** The step that a choice makes, if it is a concession. */
  public static Optional<Step> step(State state, Choice choice) {
    return in(choice)
        .filter(each -> state.questions().stream().noneMatch(choice::answers))
        .map(
            each -> {
              if (!isPossibleIn(state) || !state.players().contains(choice.player())) {
                return Step.refused(state, "only one of two players in a running game can do that");
              }
              Snapshot now = state.snapshot();
              Outcome outcome =
                  each == AGREED_DRAW
                      ? Outcome.draw()
                      : Outcome.wonBy(
                          state.players().get(1 - state.players().indexOf(choice.player())));
              Snapshot.Clock clock =
                  new Snapshot.Clock(
                      now.clock().round(), now.clock().slot(), now.clock().registers(), 0, true);
              return new Step(
                  state.with(
                      new Snapshot(
                          now.facts(),
                          now.stored(),
                          List.of(),
                          List.of(outcome),
                          clock,
                          now.seed(),
                          null)),
                  List.of(),
                  Optional.empty());
            });
  }
}
