package ruleboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import ruleboard.board.Location;
import ruleboard.facts.Question;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.save.Recording;
import ruleboard.pack.RuleOptions;

/** Small games for tests. */
public final class Games {
  private Games() {}

  public static BoardFile file(String yaml, RuleOptions options) {
    return Boards.parse(yaml, new Location("test.yaml", 1, 1), Path.of(""), options);
  }

  public static Game of(String yaml) {
    return Game.of(file(yaml, RuleOptions.NONE));
  }

  /** Options that add some DRL, which is saved as house.drl. */
  public static RuleOptions withDrl(Path folder, String drl) {
    return RuleOptions.NONE.withPack(write(folder.resolve("house.drl"), drl).toString());
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static State after(Game game, String moves) {
    State state = game.start(game.minPlayers(), 1).state();
    for (String move : moves.isEmpty() ? new String[0] : moves.split(" ")) {
      Step step = game.choose(state, Choice.of(state.questions().get(0), move));
      assertThat(step.refusal()).isEmpty();
      state = step.state();
    }
    return state;
  }

  public static Choice randomChoice(State state, Player player) {
    Question question = state.questions().get(0);
    return Choice.of(question, player.pick(question, () -> state));
  }

  /** A whole game of random players. */
  public static Recording played(Game game, int players, long seed) {
    Recording recording = new Recording(game, Collections.nCopies(players, Seat.RANDOM), seed);
    Player random = Player.random(seed);
    while (!recording.state().isOver()) {
      assertThat(recording.choose(randomChoice(recording.state(), random)).refusal()).isEmpty();
    }
    return recording;
  }

  /** The end of the same game as {@link #played}, reached in one session. */
  public static State playedOut(Game game, int players, long seed) {
    Player random = Player.random(seed);
    try (Playout playout = game.playout(game.beforeSetup(players, seed))) {
      for (List<Question> open = playout.questions(); !open.isEmpty(); open = playout.questions()) {
        playout.answer(open.get(0), random.pick(open.get(0), playout::state));
      }
      return playout.state();
    }
  }
}
