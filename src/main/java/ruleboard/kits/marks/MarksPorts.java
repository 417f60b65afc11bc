package ruleboard.kits.marks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ruleboard.analysis.playtest.Observer;
import ruleboard.board.Square;
import ruleboard.bots.Bots;
import ruleboard.facts.Change;
import ruleboard.facts.marks.Grid;
import ruleboard.facts.marks.Line;
import ruleboard.facts.marks.Marks;
import ruleboard.facts.marks.Move;
import ruleboard.facts.marks.OpenSquares;
import ruleboard.facts.marks.Run;
import ruleboard.facts.marks.Turn;
import ruleboard.game.Game;
import ruleboard.game.GameSetup;
import ruleboard.game.MoveReader;
import ruleboard.game.Notation;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.SavedWords;
import ruleboard.pages.Panels;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.text.Words;

/** The ports that take games of marks only a line or two each. */
final class MarksPorts
    implements Vocabulary, GameSetup, Notation, SavedWords, Bots, Observer, Panels {
  @Override
  public List<Class<?>> firstTypes() {
    return List.of(
        Grid.class, Marks.class, OpenSquares.class, Run.class, Turn.class, Move.class, Line.class);
  }

  @Override
  public Beginning begin(Game game, int players) {
    return Beginning.seating(game.board(), players, new Grid(game.board()));
  }

  @Override
  public Pattern words() {
    return MoveReader.OF_TURNS;
  }

  @Override
  public List<String> spelledOut(String word, Game game) {
    return MarksNotation.spelledOut(word, game);
  }

  @Override
  public Map<String, String> of(State state) {
    Map<String, String> words = new HashMap<>();
    Grids.marksIn(state).toMap().forEach((square, player) -> words.put(square.toString(), player));
    return words;
  }

  /** Marks are compared as they are kept, since a large board has tens of thousands. */
  @Override
  public Map<String, String> changes(State before, State after) {
    Map<String, String> changes = new HashMap<>();
    Grids.marksIn(after)
        .changesSince(Grids.marksIn(before))
        .forEach(
            mark -> changes.put(mark.subject(), mark.player() == null ? "gone" : mark.after()));
    return changes;
  }

  @Override
  public Map<String, String> notes(Game game, State state) {
    return state
        .builtIn(Grid.class)
        .findFirst()
        .map(Grid::getMarks)
        .map(
            marks ->
                state.players().stream()
                    .collect(
                        Collectors.toMap(
                            player -> player, player -> Words.count(marks.count(player), "mark"))))
        .orElse(Map.of());
  }

  @Override
  public String visits() {
    return "marks";
  }

  /** The longest straight runs of whoever the rules have just given a line. */
  @Override
  public List<Square> highlights(Step step) {
    Set<String> lucky =
        step.events().stream()
            .flatMap(event -> event.changes().stream())
            .filter(change -> change.detail().type().equals(Line.class.getSimpleName()))
            .map(Change::player)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    if (lucky.isEmpty()) {
      return List.of();
    }
    Marks marks = Grids.marksIn(step.state());
    List<Square> own =
        marks.toMap().entrySet().stream()
            .filter(mark -> lucky.contains(mark.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    int longest = own.stream().mapToInt(marks::longestLineThrough).max().orElse(0);
    return own.stream().filter(square -> marks.longestLineThrough(square) == longest).toList();
  }
}
