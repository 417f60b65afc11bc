package ruleboard.kits.pieces;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import ruleboard.analysis.playtest.Observer;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.bots.Bots;
import ruleboard.facts.pieces.Plan;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.OwnSquares;
import ruleboard.game.GameSetup;
import ruleboard.game.Notation;
import ruleboard.game.save.SavedWords;
import ruleboard.kits.pieces.art.PiecesPainter;
import ruleboard.kits.pieces.board.PiecesSyntax;
import ruleboard.kits.pieces.board.UsualSeats;
import ruleboard.kits.pieces.steps.PiecesGherkin;
import ruleboard.pages.Panels;
import ruleboard.picture.Painter;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.scenario.KitSteps;
import ruleboard.seam.Kit;
import ruleboard.seam.Terms;
import ruleboard.story.Phrasebook;
import ruleboard.studio.edit.Toolbox;

/** Games in which players take turns to put down, move and take pieces. */
public final class PiecesKit implements Kit {
  public static final String NAME = "pieces";

  private static final Defaults DEFAULTS = new Defaults(2, 2, 0, new Terms("", "", "move"));
  private static final Map<Class<?>, Supplier<?>> PORTS =
      Map.ofEntries(
          Map.entry(Vocabulary.class, PiecesPorts::new),
          Map.entry(BoardSyntax.class, PiecesSyntax::new),
          Map.entry(OwnSquares.class, PiecesSyntax::new),
          Map.entry(GameSetup.class, PiecesPorts::new),
          Map.entry(Notation.class, PiecesPorts::new),
          Map.entry(SavedWords.class, PiecesPorts::new),
          Map.entry(Bots.class, PiecesPorts::new),
          Map.entry(Observer.class, PiecesPorts::new),
          Map.entry(Phrasebook.class, PiecesPhrasebook::new),
          Map.entry(Painter.class, PiecesPainter::new),
          Map.entry(KitSteps.class, PiecesGherkin::new),
          Map.entry(Panels.class, PiecesPorts::new),
          Map.entry(Toolbox.class, PiecesToolbox::new));

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Defaults defaults() {
    return DEFAULTS;
  }

  @Override
  public Optional<String> basePack() {
    return Optional.of(NAME);
  }

  @Override
  public List<String> packKeys() {
    return List.of("board", "pieces", "counters");
  }

  @Override
  public Optional<String> phaseOfTurn() {
    return Optional.of("move");
  }

  @Override
  public List<Floor> floors() {
    return List.of(Floor.PLAIN, Floor.BLOCKED);
  }

  @Override
  public boolean owns(Board board) {
    return board.shape() instanceof Plan;
  }

  @Override
  public int seatsOn(Board board) {
    return ((Plan) board.shape()).openSeats() ? UsualSeats.MOST : board.players().size();
  }

  @Override
  public Map<Class<?>, Supplier<?>> ports() {
    return PORTS;
  }

  @Override
  public List<String> playersOn(Board board, int count) {
    return ((Plan) board.shape()).openSeats() ? UsualSeats.of(count) : board.players();
  }
}
