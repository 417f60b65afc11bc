package ruleboard.kits.marks;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ruleboard.analysis.playtest.Observer;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Shape;
import ruleboard.bots.Bots;
import ruleboard.formats.BoardSyntax;
import ruleboard.game.GameSetup;
import ruleboard.game.Notation;
import ruleboard.game.save.SavedWords;
import ruleboard.kits.marks.art.MarksPainter;
import ruleboard.kits.marks.steps.MarksGherkin;
import ruleboard.pages.Panels;
import ruleboard.picture.Painter;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.scenario.KitSteps;
import ruleboard.seam.Kit;
import ruleboard.seam.Terms;
import ruleboard.search.SearchHints;
import ruleboard.story.Phrasebook;
import ruleboard.studio.edit.Toolbox;

/** Games in which players take turns to mark squares. */
public final class MarksKit implements Kit {
  public static final String NAME = "marks";

  private static final Defaults DEFAULTS = new Defaults(2, 4, 0, new Terms("", "", "move"));
  private static final Map<Class<?>, Supplier<?>> PORTS =
      Map.ofEntries(
          Map.entry(Vocabulary.class, MarksPorts::new),
          Map.entry(BoardSyntax.class, MarksSyntax::new),
          Map.entry(GameSetup.class, MarksPorts::new),
          Map.entry(Notation.class, MarksPorts::new),
          Map.entry(SavedWords.class, MarksPorts::new),
          Map.entry(Bots.class, MarksPorts::new),
          Map.entry(Observer.class, MarksPorts::new),
          Map.entry(SearchHints.class, LineHeuristics::new),
          Map.entry(Phrasebook.class, MarksPhrasebook::new),
          Map.entry(Painter.class, MarksPainter::new),
          Map.entry(KitSteps.class, MarksGherkin::new),
          Map.entry(Panels.class, MarksPorts::new),
          Map.entry(Toolbox.class, MarksToolbox::new));

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Defaults defaults() {
    return DEFAULTS;
  }

  @Override
  public List<Floor> floors() {
    return List.of(Floor.PLAIN, Floor.BLOCKED);
  }

  @Override
  public boolean owns(Board board) {
    return !board.players().isEmpty() && board.shape().equals(Shape.GRID);
  }

  @Override
  public int seatsOn(Board board) {
    return board.players().size();
  }

  @Override
  public Map<Class<?>, Supplier<?>> ports() {
    return PORTS;
  }

  @Override
  public List<String> packKeys() {
    return List.of("look");
  }
}
