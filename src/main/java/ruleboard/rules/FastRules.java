package ruleboard.rules;

import java.util.Optional;
import ruleboard.board.Problem;

/** What can generate a second engine for a rulebook. */
public interface FastRules {
  /** The first thing in the rules that no code is generated for. */
  Optional<Problem> obstacle();

  /** Generates the engine, or throws a {@link BadInputException} with that obstacle. */
  Engine.Factory generate();
}
