package ruleboard.kits.pieces.steps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Piece;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Position;
import ruleboard.facts.pieces.Turn;
import ruleboard.game.Arrangement;
import ruleboard.game.State;
import ruleboard.kits.pieces.PiecesKit;
import ruleboard.kits.pieces.art.PiecesPainter;
import ruleboard.kits.pieces.board.PieceGrid;
import ruleboard.scenario.KitWorld;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.TableText;
import ruleboard.scenario.TurnPlay;
import ruleboard.scenario.World;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** The game of pieces of one scenario. */
final class PiecesWorld implements KitWorld {
  private final World world;
  private @Nullable TurnPlay play;

  /** What steps have said of facts before the first choice. */
  private final List<Consumer<Arrangement>> atStart = new ArrayList<>();

  private PiecesWorld(World world) {
    this.world = world;
  }

  static PiecesWorld of(World world) {
    return world.part(PiecesWorld.class, PiecesWorld::new);
  }

  static Position positionOf(State state) {
    return state.builtIn(Turn.class).findFirst().orElseThrow().getPosition();
  }

  static Map<String, String> countersOf(State state) {
    Map<String, String> counters = positionOf(state).inWords();
    counters.keySet().removeIf(key -> Square.parse(key).isPresent());
    return counters;
  }

  @Override
  public Optional<ScenarioGame> started() {
    return Optional.ofNullable(play).map(TurnPlay::match);
  }

  @Override
  public TurnPlay turns() {
    if (play == null) {
      play =
          new TurnPlay(
              world.game(PiecesKit.NAME), world.setup().players(), world.setup().seed(), atStart);
    }
    return play;
  }

  @Override
  public ScenarioGame settled() {
    turns().settle();
    return turns().match();
  }

  /**
   * Before the first choice the game is set up anew, so that its first moves follow from the facts.
   */
  @Override
  public void arrange(Consumer<Arrangement> change) {
    if (play != null && play.match().hasChoices()) {
      play.match().arrange(change);
    } else {
      atStart.add(change);
      play =
          new TurnPlay(
              world.game(PiecesKit.NAME), world.setup().players(), world.setup().seed(), atStart);
    }
  }

  @Override
  public void finish() {
    if (play != null) {
      play.checkRollsWereMade();
    }
  }

  @Override
  public void expectBoard(String picture) {
    Position position = position();
    Board board = position.field().board();
    List<Integer> rows = position.field().plan().rows(board);
    List<Integer> columns = position.field().plan().columns(board);
    List<List<PieceGrid.Token>> grid = PieceGrid.read(picture, picture, 0);
    if (grid.size() != rows.size() || grid.stream().anyMatch(row -> row.size() != columns.size())) {
      throw new StepFailure(
          "the grid must have %d rows of %d places, with spaces between the places"
              .formatted(rows.size(), columns.size()));
    }
    List<List<String>> lines = new ArrayList<>(List.of(List.of("place", "expected", "actual")));
    for (int at = 0; at < rows.size() * columns.size(); at++) {
      Square square = new Square(columns.get(at % columns.size()), rows.get(at / columns.size()));
      String wanted = grid.get(at / columns.size()).get(at % columns.size()).text();
      String found = PiecesPainter.token(position, square);
      if (!wanted.equals(found) && !(wanted.equals(".") && found.matches("[#0]"))) {
        lines.add(List.of(square.toString(), wanted, found));
      }
    }
    if (lines.size() > 1) {
      throw new StepFailure(
          "the board differs\n" + TableText.table(lines).indent(2).stripTrailing());
    }
  }

  void expectCount(String player, int pieces) {
    String name = settled().player(player);
    StepFailure.expect(name + " has another number of pieces", pieces, position().count(name));
  }

  /** Takes a piece's token, its owner and kind, or a dot for none. */
  void expectPiece(String name, String wanted) {
    Position position = position();
    Place place =
        Square.parse(name)
            .flatMap(position.field()::placeOn)
            .orElseThrow(() -> new StepFailure("there is no place " + name));
    Piece piece = position.at(place);
    if (piece == null || !piece.getToken().equals(wanted)) {
      StepFailure.expect(place + " holds something else", wanted, Objects.toString(piece, "."));
    }
  }

  /** Takes a name such as "quiet", "hand of White" or "seeds of c1". */
  void expectCounter(String name, int value) {
    Map<String, String> known = countersOf(settled().state());
    String found =
        Scalars.among(name, known.keySet())
            .orElseThrow(
                () ->
                    new StepFailure(
                        "there is no counter \""
                            + name
                            + "\""
                            + NearWord.hint(name, known.keySet())));
    StepFailure.expect(
        "the counter is another", String.valueOf(value), requireNonNull(known.get(found)));
  }

  private Position position() {
    return positionOf(settled().state());
  }
}
