package ruleboard.game;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Dock;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;
import ruleboard.facts.marks.Grid;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Start;
import ruleboard.pack.Model;
import ruleboard.pack.Rulebook;
import ruleboard.rules.Snapshot;

/** The facts that a game begins with, before any rule has fired. */
final class Seating {
  private Seating() {}

  static State atStart(Game game, int players, long seed) {
    Board board = game.board();
    if (game.model() == Model.MARKS) {
      if (players != board.players().size()) {
        throw new BadInputException(
            game.origin(),
            "this board is for %d players (%s), not %d"
                .formatted(board.players().size(), String.join(", ", board.players()), players));
      }
      return state(game, board.players(), List.of(new Grid(board)), seed);
    }
    checkCourse(game, players);
    SortedMap<Integer, Dock> docks = new TreeMap<>();
    for (int number = 1; number <= players; number++) {
      docks.put(number, board.docks().get(number - 1));
    }
    return onDocks(game, docks, seed);
  }

  static State onDocks(Game game, SortedMap<Integer, Dock> docks, long seed) {
    List<Lasting> facts = new ArrayList<>();
    docks.forEach(
        (number, dock) ->
            facts.add(new Start(number, game.course().tile(dock.at()), dock.facing())));
    List<Square> flags = game.board().flags();
    for (int index = 0; index < flags.size(); index++) {
      facts.add(new Flag(index + 1, game.course().tile(flags.get(index))));
    }
    return state(game, docks.keySet().stream().map(String::valueOf).toList(), facts, seed);
  }

  private static void checkCourse(Game game, int robots) {
    Rulebook rulebook = game.rulebook();
    int docks = game.board().docks().size();
    String problem = null;
    if (game.board().flags().isEmpty()) {
      problem = "a game needs a flag, and this course has none";
    } else if (docks == 0) {
      problem = "a game needs a dock for each robot, and this course has none";
    } else if (robots < rulebook.minPlayers() || robots > rulebook.maxPlayers()) {
      problem =
          "a game is for %d to %d robots, not %d"
              .formatted(rulebook.minPlayers(), rulebook.maxPlayers(), robots);
    } else if (robots > docks) {
      problem = "%d robots need a dock each, and this course has only %d".formatted(robots, docks);
    }
    if (problem != null) {
      throw new BadInputException(game.origin(), problem);
    }
  }

  private static State state(Game game, List<String> players, List<Lasting> facts, long seed) {
    int round = game.schedule().firstOfRound() > 0 ? 0 : 1;
    return new State(
        game.schedule(),
        players,
        new Snapshot(facts, List.of(), List.of(), null, false, round, 0, 0, seed));
  }
}
