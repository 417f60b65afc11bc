package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;
import static ruleboard.board.Direction.SOUTH;
import static ruleboard.board.Direction.WEST;
import static ruleboard.board.Square.of;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.edit.OpenBoard;
import ruleboard.studio.edit.Outline;
import ruleboard.studio.edit.Palette;
import ruleboard.studio.edit.Stroke;

class PaintingTest {
  private OpenBoard open;

  @BeforeEach
  void openTheYard(@TempDir Path folder) {
    open = new OpenBoard(new Workshop(folder).board().toString(), RuleOptions.NONE);
  }

  private Board paint(String tool, String dabs) {
    return paint(Strokes.of(tool, dabs));
  }

  private Board paint(Stroke stroke) {
    Strokes.paint(open, stroke);
    return open.required().board();
  }

  @ParameterizedTest
  @CsvSource({
    "belt, BELT_WEST",
    "express, EXPRESS_WEST",
    "gear-cw, GEAR_CLOCKWISE",
    "gear-ccw, GEAR_COUNTER_CLOCKWISE",
    "pit, PIT",
    "wrench, WRENCH",
    "hammer, WRENCH_AND_HAMMER",
    "floor, PLAIN",
    "erase, PLAIN"
  })
  void aToolLaysItsFloor(String tool, Floor floor) {
    assertThat(paint(tool, "c2 west").floor(of("c2"))).isEqualTo(floor);
  }

  @Test
  void aWallIsTakenDownFromEitherSideWithWhatItCarries() {
    Board before = open.required().board();
    Board with = paint(Strokes.of("laser", "b2 east", Map.of("beams", "3")));
    assertThat(Fixtures.lasersOn(with)).containsExactly(new Laser(of("b2"), EAST, 3));
    assertThat(with.hasWall(of("a2"), EAST)).isTrue();
    assertThat(paint("wall", "a2 east")).isEqualTo(before);
    assertThat(open.isPainted()).isFalse();
  }

  @Test
  void aPusherTakesTheLasersPlaceOnItsWall() {
    paint("laser", "b2 south");
    Board board = paint(Strokes.of("pusher", "b2 south", Map.of("registers", "1,5")));
    assertThat(Fixtures.lasersOn(board)).isEmpty();
    assertThat(Fixtures.pushersOn(board))
        .containsExactly(new Pusher(of("b2"), SOUTH, List.of(1, 5)));
  }

  @Test
  void erasingLeavesTheWallThatCarriesTheNeighboursLaser() {
    paint("laser", "b2 east");
    paint("wall", "a2 north");
    Board board = paint("erase", "a2");
    assertThat(board.hasWall(of("a2"), NORTH)).isFalse();
    assertThat(Fixtures.lasersOn(board)).hasSize(1);
  }

  @Test
  void aFlagKeepsItsNumberWhenDragged() {
    paint("flag", "e1");
    assertThat(Fixtures.flagsOn(paint("flag", "a1, b1, c1"))).containsExactly(of("c1"), of("e1"));
    assertThat(Fixtures.flagsOn(paint("flag", "c1"))).containsExactly(of("e1"));
  }

  @Test
  void aClickTurnsADockAndThenRemovesIt() {
    assertThat(Fixtures.docksOn(paint("dock", "d4 west")).get(1))
        .isEqualTo(new Dock(of("d4"), WEST));
    assertThat(Fixtures.docksOn(paint("dock", "d4, e4")).get(1))
        .isEqualTo(new Dock(of("e4"), WEST));
    assertThat(Fixtures.docksOn(paint("dock", "e4 west"))).hasSize(1);
  }

  @Test
  void aDragIsOneStepToUndoEvenWhenItBringsAPack() {
    Board before = open.required().board();
    Stroke begun = Strokes.of("element:crusher", "a3", Map.of("registers", "3"));
    paint(begun);
    Board after =
        paint(
            new Stroke(begun.id(), begun.tool(), Strokes.of("", "a3, b3").dabs(), begun.options()));
    assertThat(after.packs()).containsExactly("crusher");
    assertThat(after.elements())
        .hasSize(2)
        .allMatch(element -> element.attributes().equals(Map.of("registers", List.of(3))));
    open.undo();
    assertThat(open.required().board()).isEqualTo(before);
    assertThat(open.history().canUndo()).isFalse();
    open.redo();
    assertThat(open.required().board()).isEqualTo(after);
  }

  @Test
  void aNewStrokeLeavesNothingToRedo() {
    paint("pit", "e1");
    open.undo();
    paint("pit", "e2");
    assertThat(open.history().canRedo()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "pit, a1, pit",
    "pit, z9, not on the board",
    "belt, a2 up, not a direction",
    "spoon, a2, no tool"
  })
  void aStrokeThatWouldSpoilTheBoardChangesNothing(String tool, String dabs, String reason) {
    assertThatThrownBy(() -> paint(tool, dabs)).hasMessageContaining(reason);
    assertThat(open.text()).isEqualTo(Workshop.COURSE);
    assertThat(open.history().canUndo()).isFalse();
  }

  @Test
  void aGameOfMarksHasItsOwnTools() {
    open = new OpenBoard("tic-tac-toe", RuleOptions.NONE);
    paint("mark:O", "a1, b1");
    Board board = paint("blocked", "b1");
    assertThat(board.marks()).isEqualTo(Map.of(of("a1"), "O"));
    assertThat(board.floor(of("b1"))).isEqualTo(Floor.BLOCKED);
    assertThat(paint("mark:X", "b1").floor(of("b1"))).isEqualTo(Floor.PLAIN);
  }

  @Test
  void theOutlineChangesAndShrinkingDropsWhatLiesOutside() {
    Palette palette = new Palette(open.required(), RuleOptions.NONE);
    for (Outline change :
        List.of(
            new Outline(Outline.Part.NAME, "", "Small"),
            new Outline(Outline.Part.WIDTH, "", "3"),
            new Outline(Outline.Part.HEIGHT, "", "4"),
            new Outline(Outline.Part.PACK, "portal", "true"),
            new Outline(Outline.Part.PACK, "oil", "true"),
            new Outline(Outline.Part.PACK, "portal", "false"),
            new Outline(Outline.Part.SETTING, "hand", "7"))) {
      open.change(change.toString(), now -> change.applyTo(now, palette));
    }
    Board board = open.required().board();
    assertThat(board).hasToString("Small (roborally, 3x4)");
    assertThat(Fixtures.docksOn(board)).containsExactly(new Dock(of("b4"), NORTH));
    assertThat(board.packs()).containsExactly("oil");
    assertThat(board.settings()).isEqualTo(Map.of("lives", "2", "hand", "7"));
  }
}
