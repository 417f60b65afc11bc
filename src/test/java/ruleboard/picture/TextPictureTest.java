package ruleboard.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;
import static ruleboard.board.Direction.WEST;
import static ruleboard.picture.Samples.TYPES;
import static ruleboard.picture.Samples.course;
import static ruleboard.picture.Samples.element;
import static ruleboard.picture.Samples.marks;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.board.Standee;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.game.Scene;
import ruleboard.text.Texts;

class TextPictureTest {
  private static final Square A1 = Square.of("a1");
  private static final Square B1 = Square.of("b1");

  @Test
  void drawsEveryPartOfACourse() {
    assertThat(draw(Samples.works()))
        .isEqualTo(
            """
                 a     b     c     d     e
              ╺━━━━━╸     ·     ·     ╺━━━━━╸
            1  P▽135  →→    ↓↓   ⚑1 R   L▽    1
              ·     ·     ·     ·     ·  ¦  ·
            2  ▒▒▒▒▒  cw     ↓     U     ¦    2
              ╻     ·     ·     ·     ·  ¦  ╻
            3 ┃ L▷2 =================== ccw ┃ 3
              ╹     ·     ·     ·     ╺━━━━━┛
            4   D1△         X24               4
              ·     ·     ·     ·     ·     ·
                 a     b     c     d     e
            """);
  }

  @Test
  void explainsEverySignOfThatCourse() {
    assertThat(legend(Samples.works()))
        .isEqualTo(
            """
            ⚑1      flag                            R       repair: wrench
            D1△     dock: number and facing         U       repair: wrench and hammer
            ▒▒▒▒▒   pit                             ━━ ┃    wall
            →       belt                            P▽135   pusher: direction and registers
            →→      express belt                    L▽      laser, and the way it fires
            cw      gear, turns right               -- ¦    1 beam
            ccw     gear, turns left                == ¦¦   2 beams
            X       press (registers): Flattens the robot under it.
            """);
  }

  @Test
  void explainsOnlyWhatIsThere() {
    assertThat(legend(course(". ^ <"))).isEqualTo("→       belt\n");
    assertThat(legend(marks(3, 3, "X", "O"))).isEmpty();
  }

  @Test
  void aRowGrowsSoThatRobotsHideNothing() {
    Board board = course("<< O .").fixture(new FlagSite(Square.of("c1"))).build();
    Scene scene =
        new Scene(
            Map.of(),
            List.of(
                new Standee(Fixtures.FLAG, 1, A1, Direction.NORTH, false),
                new Standee(Fixtures.ROBOT, 1, A1, EAST, false),
                new Standee(Fixtures.ROBOT, 2, Square.of("c1"), NORTH, true)),
            List.of(),
            null,
            List.of());
    assertThat(TextPicture.draw(board, TYPES, scene))
        .isEqualTo(
            """
                 a     b     c
              ·     ·     ·     ·
            1  [1►]  ▒▒▒▒▒ (2▲)   1
               ⚑1 ←← ▒▒▒▒▒
              ·     ·     ·     ·
                 a     b     c
            """);
    assertThat(TextPicture.legend(board, TYPES, scene))
        .contains("[1►]    robot: number and facing", "(2▲)    robot, powered down");
  }

  @Test
  void aBeamEndsAtTheFirstWall() {
    BoardBuilder board =
        course(". . . .").fixture(new Laser(Square.of("d1"), WEST, 3)).wall(A1, EAST);
    assertThat(draw(board)).contains("1       ┃≡≡≡≡≡≡≡≡≡≡≡≡ L◁3 ┃ 1\n");
  }

  @Test
  void aCourseTwelveWideFitsEightyColumns() {
    BoardBuilder board =
        new BoardBuilder("roborally", 12, 24)
            .description("A very long story. ".repeat(20))
            .fixture(new Pusher(Square.of("l24"), WEST, List.of(1, 2, 3, 4, 5)))
            .element(element("gate", "l1", "label", "far too long for a square"));
    String sheet = TextPicture.sheet(board.build(), TYPES, Scene.of(board.build()));
    assertThat(sheet.lines()).allMatch(line -> line.length() <= 80);
    assertThat(sheet).contains("P◁", "12345", "far …", "at l1: label far too long for a square");
  }

  @Test
  void showsAttributesOfEveryKindAndTypesThatNoPackDeclares() {
    BoardBuilder board =
        course(". . .")
            .element(element("gate", "a1", "label", "red"))
            .element(element("gate", "b1", "towards", WEST))
            .element(new Element("mud", Square.of("c1"), Map.of("deep", false, "cost", 2)));
    assertThat(draw(board)).contains("1  @red   @◁    mu2   1\n");
  }

  @Test
  void theLegendGivesNoSignTwoMeanings() {
    Board board =
        course(".", ".")
            .fixture(new Laser(A1, EAST, 3))
            .fixture(new Laser(Square.of("a2"), EAST, 5))
            .build();
    assertThat(TextPicture.sheet(board, Samples.TYPES, Scene.of(board)))
        .containsOnlyOnce("¦¦¦")
        .contains("3 beams or more");
  }

  @Test
  void drawsMarksAsAGridDoes() {
    BoardBuilder board =
        marks(3, 2, "X", "O")
            .mark(A1, "X")
            .mark(Square.of("b2"), "O")
            .floor(Square.of("c1"), Floor.BLOCKED);
    assertThat(draw(board))
        .isEqualTo(
            """
               a  b  c
            1  X  .  #
            2  .  O  .
            """);
    assertThat(legend(board)).isEqualTo("#       blocked\n");
  }

  @Test
  void aMarkHidesNoElement() {
    BoardBuilder board =
        marks(2, 1, "X", "O")
            .mark(A1, "O")
            .element(new Element("gate", A1, Map.of()))
            .element(new Element("gate", B1, Map.of()));
    assertThat(draw(board)).isEqualTo("   a   b\n1  O@  @\n");
  }

  @Test
  void linesUpNamesInAnyScript() {
    BoardBuilder board = marks(3, 1, "黑方", "Åse").mark(A1, "黑方").mark(B1, "Åse");
    assertThat(draw(board)).isEqualTo("    a     b     c\n1  黑方  Åse    .\n");
    assertThat(Texts.width("A\u030Ase")).isEqualTo(3);
    assertThat(Texts.width("🐱⚫")).isEqualTo(4);
  }

  @Test
  void shortensNamesThatWouldMakeTheBoardTooWide() {
    BoardBuilder board = marks(15, 1, "Black", "Blue").mark(A1, "Black").mark(B1, "Blue");
    assertThat(draw(board)).contains("1  Bla  Blu   . ");
    assertThat(legend(board)).isEqualTo("Bla     Black\nBlu     Blue\n");
    assertThat(legend(marks(15, 1, "Team red", "Team blue")))
        .isEqualTo("1       Team red\n2       Team blue\n");
  }

  @Test
  void passesNoControlCharacterToTheTerminal() {
    Board board = marks(1, 1, "a\033[2J", "b").name("x\033y\007").mark(A1, "a\033[2J").build();
    assertThat(TextPicture.sheet(board, TYPES, Scene.of(board)))
        .startsWith("xy\n")
        .doesNotContain("\033", "\007");
  }

  private static String draw(BoardBuilder board) {
    return TextPicture.draw(board.build(), TYPES, Scene.of(board.build()));
  }

  private static String legend(BoardBuilder board) {
    return TextPicture.legend(board.build(), TYPES, Scene.of(board.build()));
  }
}
