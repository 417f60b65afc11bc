package ruleboard.scenario.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.facts.Question;
import ruleboard.formats.Boards;
import ruleboard.formats.StarterBoard;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.State;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.Language;
import ruleboard.scenario.Setup;

/** A small feature that passes, for a tester to go on from. */
public final class StarterFeature {
  private static final String HINT =
      "# Run this with: ruleboard test %s.feature\n# \"ruleboard steps\" lists all that a step can say.\n";

  private StarterFeature() {}

  /** The feature for a game, on a board of a size such as {@code 12x16} or else a small one. */
  public static String text(String name, String game, @Nullable String size, RuleOptions options) {
    String known = new Library(options).rulebook(game).game();
    String example = size == null ? example(known) : null;
    String feature =
        example == null ? firstRound(name, known, size, options) : example.replace("${name}", name);
    return HINT.formatted(name) + feature;
  }

  private static @Nullable String example(String game) {
    try (InputStream in = Language.class.getResourceAsStream("starter-" + game + ".txt")) {
      return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Nothing is known of the game's rules, so a first round is played and written down. */
  private static String firstRound(
      String name, String gameName, @Nullable String size, RuleOptions options) {
    String yaml = new StarterBoard(name, gameName, options).text(size);
    Game game = Game.of(Boards.parse(yaml, Location.of(name), Path.of(""), options));
    Player player = Player.random(Setup.USUAL_SEED);
    List<Choice> choices = new ArrayList<>();
    State state = game.start(game.minPlayers(), Setup.USUAL_SEED).state();
    while (!state.isOver() && state.round() <= 1) {
      Question question = state.questions().get(0);
      State view = state.viewOf(question.getPlayer());
      Choice choice = Choice.of(question, player.pick(question, () -> view));
      choices.add(choice);
      state = game.choose(state, choice).state();
    }
    return FeatureExport.round(game, game.minPlayers(), Setup.USUAL_SEED, choices, 1, null);
  }
}
