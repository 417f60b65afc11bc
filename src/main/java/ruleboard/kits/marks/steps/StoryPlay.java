package ruleboard.kits.marks.steps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.game.Game;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.TableText;
import ruleboard.tictactoe.Engine;
import ruleboard.tictactoe.Tictactoe;

/** The steps that drive the two story classes. */
public final class StoryPlay {
  private final ScenarioGame match;
  private final Engine engine;
  private final Tictactoe tictactoe;
  private @Nullable Boolean placed;
  private String answer = "";
  private @Nullable String error;
  private boolean errorChecked = true;

  StoryPlay(Game game) {
    match = new ScenarioGame(game, game.beforeSetup(game.minPlayers(), 0));
    engine = new Engine(game, step -> match.take(step, "the move"));
    tictactoe = new Tictactoe(game, step -> match.take(step, "the move"));
  }

  /** Follows whichever of the two classes moved last. */
  ScenarioGame match() {
    return match;
  }

  void reset() {
    engine.reset();
  }

  void expectCurrentPlayer(int player) {
    StepFailure.expect("another player is current", player, engine.getCurrentPlayer());
  }

  void expectState(String state) {
    StepFailure.expect("the game is in another state", state, engine.getGameState().name());
  }

  void placeMark(int row, int column) {
    placed = engine.placeMark(row, column);
  }

  /** Places marks at pairs such as {@code 0,0 1,1}, each of which must be accepted. */
  void placeMarks(String pairs) {
    for (int[] pair : pairs(pairs)) {
      placeMark(pair[0], pair[1]);
      if (!Boolean.TRUE.equals(placed)) {
        throw new StepFailure("the mark at %d,%d is refused".formatted(pair[0], pair[1]));
      }
    }
  }

  void expectPlaced(boolean expected) {
    if (placed == null) {
      throw new StepFailure("no mark has been placed yet");
    }
    StepFailure.expect("placeMark gave another answer", expected, placed);
  }

  void expectNumbers(List<List<String>> table) {
    List<List<String>> actual =
        Arrays.stream(engine.getBoard())
            .map(row -> Arrays.stream(row).mapToObj(Integer::toString).toList())
            .toList();
    if (!table.equals(actual)) {
      throw new StepFailure(
          "the board differs; expected:\n%sactual:\n%s"
              .formatted(
                  TableText.table(table).indent(2),
                  TableText.table(actual).indent(2).stripTrailing()));
    }
  }

  void play(int x, int y) {
    checkErrorWasExpected();
    try {
      answer = tictactoe.play(x, y);
      error = null;
    } catch (IllegalArgumentException | IllegalStateException refusal) {
      error = refusal.getMessage();
      errorChecked = false;
    }
  }

  void playAll(String pairs) {
    for (int[] pair : pairs(pairs)) {
      play(pair[0], pair[1]);
    }
    checkErrorWasExpected();
  }

  void expectAnswer(String expected) {
    checkErrorWasExpected();
    StepFailure.expect(
        "play gave another answer", expected, error == null ? answer : "the error " + error);
  }

  void expectError(String expected) {
    errorChecked = true;
    StepFailure.expect("play gave another error", expected, error == null ? "no error" : error);
  }

  void expectNextPlayer(String player) {
    StepFailure.expect(
        "it is another player's turn", player, String.valueOf(tictactoe.nextPlayer()));
  }

  /** A refusal that no step looks at would let a scenario pass by mistake. */
  void checkErrorWasExpected() {
    if (!errorChecked) {
      errorChecked = true;
      throw new StepFailure("a move was refused with \"" + error + "\", and no step expected that");
    }
  }

  private static List<int[]> pairs(String text) {
    String number = "\\s*(-?[0-9]{1,9})\\s*";
    Matcher pair =
        Pattern.compile("\\G[\\s;；]*[(（]?" + number + "[,，]" + number + "[)）]?")
            .matcher(text.strip());
    List<int[]> pairs = new ArrayList<>();
    int end = 0;
    while (pair.find()) {
      pairs.add(new int[] {Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))});
      end = pair.end();
    }
    if (pairs.isEmpty() || end < text.strip().length()) {
      throw new StepFailure("\"" + text + "\" is not a list of pairs such as \"1,1 2,1\"");
    }
    return pairs;
  }
}
