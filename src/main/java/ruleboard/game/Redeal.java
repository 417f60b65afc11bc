package ruleboard.game;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ruleboard.facts.Chance;
import ruleboard.facts.InTurn;
import ruleboard.facts.Lasting;
import ruleboard.facts.Question;
import ruleboard.rules.state.Snapshot;

/**
 * Makes whole games from one player's view, with the cards and dice that are hidden in it dealt
 * anew. Not public API.
 *
 * @param doubts is told if the others' questions cannot be worked out
 */
public record Redeal(Game game, String player, Chance chance, Consumer<String> doubts) {

  /** One such game. It owes nothing to the real cards but what the view shows of them. */
  public State of(State view) {
    State dealt =
        Arrangement.imagined(
            view,
            chance.below(Integer.MAX_VALUE),
            facts -> facts.stream().map(this::withoutOthersOffers).toList());
    Snapshot world = dealt.snapshot();
    boolean othersMayBeAsked = world.past() == null && world.clock().answers() == 0;
    return othersMayBeAsked ? withOthersAsked(dealt) : dealt;
  }

  private Lasting withoutOthersOffers(Lasting fact) {
    return fact instanceof InTurn turn && !turn.getPlayer().equals(player)
        ? fact.withoutOffers()
        : fact;
  }

  /** What the others may pick follows from their new cards, so the phase asks them again. */
  private State withOthersAsked(State dealt) {
    Snapshot world = dealt.snapshot();
    Snapshot again = game.nextPhase(dealt.with(world.asking(List.of()))).state().snapshot();
    List<Question> ofOthers =
        again.questions().stream().filter(question -> !isOwn(question)).toList();
    if (ofOthers.isEmpty() || again.questions().stream().noneMatch(this::isOwn)) {
      return dealt;
    }
    if (!again.factsKey().equals(world.factsKey())) {
      doubts.accept(
          "the phase %s changes the game before it asks several players, so a bot left the others' answers out"
              .formatted(dealt.phase()));
      return dealt;
    }
    return dealt.with(
        world.asking(
            Stream.concat(world.questions().stream().filter(this::isOwn), ofOthers.stream())
                .toList()));
  }

  private boolean isOwn(Question question) {
    return question.getPlayer().equals(player);
  }
}
