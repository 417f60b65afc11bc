package ruleboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.analysis.check.PathTrial;
import ruleboard.board.Board;
import ruleboard.bots.Lineup;
import ruleboard.formats.Boards;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.RuleOptions;

/** Every shipped game and pack gives one result down every path. */
class ConformanceTest {
  /** Each shipped board as it is, and each pack on the first board of its game that takes it. */
  static Stream<Arguments> games() throws IOException {
    List<Arguments> games = new ArrayList<>();
    Map<String, String> boardOfGame = new HashMap<>();
    Set<String> used = new HashSet<>();
    for (Path file : list(Path.of("boards"))) {
      if (file.toString().endsWith(".yaml")) {
        String name = file.getFileName().toString().replace(".yaml", "");
        Board board = Boards.read(name, RuleOptions.NONE).board();
        games.add(Arguments.of(name, RuleOptions.NONE));
        boardOfGame.putIfAbsent(board.game(), name);
        used.addAll(board.packs());
      }
    }
    for (String game : new TreeSet<>(boardOfGame.keySet())) {
      for (Path pack : list(Path.of("rules", game))) {
        if (Files.isDirectory(pack) && !used.contains(pack.getFileName().toString())) {
          games.add(
              Arguments.of(
                  boardOfGame.get(game),
                  RuleOptions.NONE.withPackNamed(pack.getFileName().toString())));
        }
      }
    }
    return games.stream();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyPathReachesTheSameStates(String board, RuleOptions options) {
    Game game = Game.load(board, options);
    assertThat(new PathTrial(game, options).difference(Lineup.usualSeats(game).size(), 7, 60))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("games")
  void bothEnginesAgreeAtEveryStep(String board, RuleOptions options) {
    Game game = Game.load(board, options).withEngine(EngineChoice.BOTH);
    int players = Lineup.usualSeats(game).size();
    assertThat(new PathTrial(game, options).difference(players, 8, 25)).isEmpty();
    assertThat(Games.playedOut(game, players, 9).isOver()).isTrue();
  }
}
