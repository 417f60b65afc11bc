package ruleboard.kits.marks.steps;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Question;
import ruleboard.facts.marks.Marks;
import ruleboard.game.Arrangement;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.scenario.Layout;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;

/** The steps of a game of marks. */
public final class MarksPlay {
  private static final String MOVE = "move";

  private final Game game;
  private final ScenarioGame match;

  /** Sets a game up, changes its facts, and goes on to its first question. */
  public MarksPlay(Game game, long seed, List<Consumer<Arrangement>> changes) {
    this.game = game;
    match = new ScenarioGame(game, game.beforeSetup(game.minPlayers(), seed));
    while (!changes.isEmpty() && match.state().round() == 0 && !match.state().isOver()) {
      match.advance();
    }
    changes.forEach(match::arrange);
    proceed();
  }

  public ScenarioGame match() {
    return match;
  }

  /** Whether "the moves are played" answers a question. Any other is a pack's, with a default. */
  public static boolean isMove(Question question) {
    return question.getKind().equals(MOVE) || question.getDefaults() == null;
  }

  void play(List<String> moves) {
    if (moves.isEmpty()) {
      throw new StepFailure("no move is given");
    }
    for (String move : moves) {
      Step step = attempt(move);
      match.takeChoice(step, "the move \"" + move + "\"");
      proceed();
    }
  }

  public void answer(String player, String kind, List<String> picks) {
    match.choose(new Choice(match.player(player), kind, picks));
    proceed();
  }

  /** Gives the questions that no step has answered their defaults, up to the next move. */
  public void settle() {
    while (!match.state().isOver()
        && match.state().questions().stream().noneMatch(MarksPlay::isMove)) {
      match.advance();
      proceed();
    }
  }

  /** Checks that a move is refused, for a reason that holds the given words. */
  void expectRefused(String move, String because) {
    String reason =
        attempt(move)
            .refusal()
            .orElseThrow(() -> new StepFailure("the move \"" + move + "\" is allowed"));
    if (!reason.contains(because)) {
      throw new StepFailure(
          StepFailure.mismatch("the move is refused for another reason", because, reason));
    }
  }

  void expectTurn(String player) {
    settle();
    StepFailure.expect(
        "it is another player's turn",
        match.player(player),
        match.state().playerInTurn().orElse("nobody"));
  }

  void expectLegal(List<String> moves) {
    settle();
    List<String> legal = moveQuestion().map(Question::optionNames).orElse(List.of());
    StepFailure.expect("other moves are legal", sorted(moves), sorted(legal));
  }

  void expectCount(String player, int marks) {
    settle();
    String name = match.player(player);
    StepFailure.expect(
        name + " has another number of marks",
        marks,
        Collections.frequency(match.state().scene().marks().values(), name));
  }

  void expectBoard(String grid) {
    settle();
    List<List<String>> expected = withoutRulers(grid);
    List<List<String>> actual = rows(game.board(), match.state());
    if (expected.size() != actual.size()
        || expected.stream().anyMatch(row -> row.size() != game.board().width())) {
      throw new StepFailure(
          "the grid must have %d rows of %d squares, with spaces between the squares"
              .formatted(game.board().height(), game.board().width()));
    }
    List<List<String>> lines = new ArrayList<>(List.of(List.of("square", "expected", "actual")));
    for (Square square : game.board().squares()) {
      String wanted = expected.get(square.row()).get(square.column());
      String found = actual.get(square.row()).get(square.column());
      if (!wanted.equalsIgnoreCase(found) && !(found.equals(".") && isElement(square, wanted))) {
        lines.add(List.of(square.toString(), wanted, found));
      }
    }
    if (lines.size() > 1) {
      throw new StepFailure("the board differs\n" + Layout.table(lines).indent(2).stripTrailing());
    }
  }

  /** The squares as a board's grid writes them. */
  public static List<List<String>> rows(Board board, State state) {
    Marks marks = state.marks().orElseThrow();
    List<List<String>> rows = new ArrayList<>();
    for (Square square : board.squares()) {
      if (square.column() == 0) {
        rows.add(new ArrayList<>());
      }
      String empty = marks.isEmpty(square) ? "." : "#";
      rows.get(square.row()).add(Objects.requireNonNullElse(marks.at(square), empty));
    }
    return rows;
  }

  private boolean isElement(Square square, String token) {
    return game.rulebook().elements().values().stream()
        .anyMatch(
            type -> type.token().equalsIgnoreCase(token) && game.board().has(square, type.name()));
  }

  private List<List<String>> withoutRulers(String grid) {
    List<List<String>> rows = new ArrayList<>();
    grid.lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> rows.add(List.of(line.strip().split("\\s+"))));
    Board board = game.board();
    String letters =
        IntStream.range(0, board.width()).mapToObj(Square::columnName).collect(joining(" "));
    if (rows.size() > board.height() && String.join(" ", rows.get(0)).equalsIgnoreCase(letters)) {
      rows.remove(0);
    }
    for (int index = 0; index < rows.size(); index++) {
      List<String> row = rows.get(index);
      if (row.size() > board.width() && row.get(0).equals(Integer.toString(index + 1))) {
        rows.set(index, row.subList(1, row.size()));
      }
    }
    return rows;
  }

  private Step attempt(String move) {
    settle();
    List<String> picks = List.of(move);
    Choice choice =
        moveQuestion()
            .map(question -> Choice.of(question, picks))
            .orElse(new Choice("", MOVE, picks));
    return game.answer(match.state(), choice);
  }

  private Optional<Question> moveQuestion() {
    return match.state().questions().stream().filter(MarksPlay::isMove).findFirst();
  }

  private void proceed() {
    do {
      match.take(game.proceed(match.state()), "going on");
    } while (match.answerAsPlanned());
  }

  private static String sorted(List<String> moves) {
    return moves.stream().map(move -> move.toLowerCase(Locale.ROOT)).sorted().collect(joining(" "));
  }
}
