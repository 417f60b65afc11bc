package ruleboard.studio.worker;

import java.util.List;
import java.util.Map;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.game.Seat;
import ruleboard.game.State;

/** A game so far, and the rule of which the child process is to say how near it came to firing. */
public record WhyNotOrder(List<Seat> seats, long seed, List<Choice> choices, String rule) {
  Map<String, Object> answer(Game game) {
    Inquest.checkName(rule, Inquest.ruleNames(game), game.origin());
    Inquest inquest = new Inquest(game);
    State state = game.beforeSetup(seats.size(), seed);
    try {
      state = inquest.game().proceed(state).state();
      for (Choice choice : choices) {
        state = inquest.game().choose(state, choice).state();
      }
    } catch (RuleFaultException shownWithTheGame) {
      // What came before the fault still tells.
    }
    return inquest.whyNot(rule, state, Seat.people(seats, state.players())).asJson();
  }
}
