package ruleboard.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;
import static ruleboard.board.Direction.SOUTH;
import static ruleboard.board.Direction.WEST;
import static ruleboard.picture.Samples.TYPES;
import static ruleboard.picture.Samples.course;
import static ruleboard.picture.Samples.element;
import static ruleboard.picture.Samples.marks;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.board.Standee;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.game.Scene;
import ruleboard.kits.robots.art.FixtureArt;
import ruleboard.kits.robots.art.FloorArt;
import ruleboard.seam.Kits;

class SvgPictureTest {
  private static final Square A1 = Square.of("a1");
  private static final Square B1 = Square.of("b1");
  private static final Square B2 = Square.of("b2");
  private static final Scene GAME =
      new Scene(
          Map.of(),
          List.of(
              new Standee(Fixtures.FLAG, 1, B1, Direction.NORTH, false),
              new Standee(Fixtures.ROBOT, 2, Square.of("c2"), EAST, false),
              new Standee(Fixtures.ROBOT, 7, A1, SOUTH, true)),
          List.of(),
          null,
          List.of());
  private static final HeatMap HEAT = new HeatMap("deaths", Map.of(A1, 12.5, B2, 0.25));

  @Test
  void drawsEveryElementOnItsSquare() {
    Drawing svg = bare(Samples.works());
    assertThat(svg.artAt("a1")).containsExactly("pusher-south");
    assertThat(svg.artAt("b1")).containsExactly("express-east-from-back");
    assertThat(svg.artAt("d1")).containsExactly("wrench");
    assertThat(svg.artAt("a2")).containsExactly("pit");
    assertThat(svg.artAt("b2")).containsExactly("gear-right");
    assertThat(svg.artAt("c2")).containsExactly("belt-south-from-back");
    assertThat(svg.artAt("d2")).containsExactly("wrench-and-hammer");
    assertThat(svg.artAt("a3")).containsExactly("beams-2-east-5", "laser-2-east");
    assertThat(svg.artAt("e3")).containsExactly("gear-left");
    assertThat(svg.artAt("a4")).containsExactly("dock-1-north");
    assertThat(svg.artAt("b4")).isEmpty();
    assertThat(svg.lettersAt("a1")).containsExactly("1", "3", "5");
    assertThat(svg.lettersAt("c4")).containsExactly("✕", "2 4");
    assertThat(svg.all("//@fill")).contains("#b33");
  }

  @ParameterizedTest
  @CsvSource({
    ". . ., . ^ ., . . ., belt-north-from-back",
    ". . ., > ^ ., . . ., belt-north-from-left",
    ". . ., . ^ <<, . . ., belt-north-from-right",
    ". . ., > ^ ., . ^ ., belt-north-from-back-left",
    ". . ., > ^^ <, . . ., express-north-from-left-right",
    ". v ., > > ., . ^ ., belt-east-from-back-left-right",
    ". v ., . << ., . . ., express-west-from-right",
    ". v ., < ^ ^, . . ., belt-north-from-back"
  })
  void aBeltTakesItsShapeFromThoseThatFeedIt(String top, String middle, String foot, String art) {
    assertThat(bare(course(top, middle, foot)).artAt("b2")).containsExactly(art);
  }

  @Test
  void noBeltFeedsThroughAWall() {
    assertThat(bare(course("> ^").wall(A1, EAST)).artAt("b1"))
        .containsExactly("belt-north-from-back");
  }

  @Test
  void aBeamEndsAtTheFirstWallOrTheEdge() {
    BoardBuilder board = course(". O . .").fixture(new Laser(Square.of("d1"), WEST, 3));
    assertThat(bare(board).artAt("d1")).contains("beams-3-west-4");
    assertThat(bare(board.wall(A1, EAST)).artAt("d1")).contains("beams-3-west-3");
  }

  @Test
  void drawsEachWallOnce() {
    Drawing svg = bare(course(". .").wall(A1, EAST).wall(A1, NORTH).wall(B1, SOUTH));
    assertThat(svg.all("//@d")).contains("M30 30h60M90 90h60M90 30v60");
  }

  @Test
  void noTwoFloorsDifferInColourAlone() {
    assertThat(
            Kits.named("robots").floors().stream()
                .map(floor -> FloorArt.alone(floor).svg().replaceAll("#\\p{XDigit}+", "")))
        .doesNotHaveDuplicates();
  }

  @Test
  void aPageCanFindAndMoveRobotsAndFlags() {
    Drawing svg = new Drawing(picture(Samples.works()).with(GAME).bare());
    assertThat(svg.all("/svg/@viewBox")).containsExactly("0 0 360 300");
    assertThat(svg.all("/svg/g[@data-robot='2']/@transform")).containsExactly("translate(180 120)");
    assertThat(svg.all("//g[@data-robot]/g/@transform"))
        .containsExactly("rotate(90)", "rotate(180)");
    assertThat(svg.all("//g[@data-robot]/text")).containsExactly("2", "7", "zz");
    assertThat(svg.all("/svg/g[@data-flag='1']/@transform")).containsExactly("translate(120 60)");
    assertThat(svg.all("//text")).contains("e", "4").doesNotContain("Works", "pit");
  }

  @Test
  void theSheetExplainsWhatIsThereAndNothingElse() {
    Drawing svg =
        new Drawing(picture(course(". O <<").name("Pit").description("Mind it.")).sheet());
    assertThat(svg.all("//text")).contains("Pit", "Mind it.");
    assertThat(svg.all("//g[@data-legend]/text")).containsExactly("pit", "express belt");
  }

  @Test
  void theLegendSpellsOutWhatAPlateCutsShort() {
    BoardBuilder board =
        course(". .")
            .element(Samples.element("gate", "a1", "label", "the long way round"))
            .element(Samples.element("gate", "b1", "label", "red"));
    assertThat(new Drawing(picture(board).sheet()).all("//g[@data-legend]/text"))
        .containsExactly("gate (label)", "at a1: label the long way round");
  }

  @Test
  void theStrongestLaserStaysWithinItsSquare() {
    assertThat(
            Pattern.compile("M(\\S+) 18V").matcher(FixtureArt.beams(EAST, 10, 1).svg()).results())
        .map(beam -> Double.valueOf(beam.group(1)))
        .isNotEmpty()
        .allSatisfy(x -> assertThat(x).isBetween(-25.0, 25.0));
  }

  @Test
  void drawsMarksAndBlockedSquares() {
    Drawing lines =
        bare(marks(2, 2, "X", "O").mark(A1, "X").mark(B1, "O").floor(B2, Floor.BLOCKED));
    assertThat(List.of(lines.artAt("a1"), lines.artAt("b1"), lines.artAt("b2")))
        .containsExactly(List.of("cross"), List.of("nought"), List.of("blocked"));
    Drawing named = bare(marks(2, 1, "Alexandra", "黑").mark(A1, "Alexandra").mark(B1, "黑"));
    assertThat(named.lettersAt("a1")).containsExactly("Al");
    assertThat(named.lettersAt("b1")).containsExactly("黑");
    BoardBuilder othello = new BoardBuilder("othello", 1, 1).players(List.of("X", "O"));
    assertThat(bare(othello.mark(A1, "X")).artAt("a1")).containsExactly("counter");
  }

  @Test
  void playersNamedAfterColoursGetThem() {
    Drawing svg = bare(marks(1, 1, "Yellow", "Blue").mark(A1, "Yellow"));
    assertThat(svg.all("//circle/@fill")).containsExactly("#f6c85a");
  }

  @Test
  void aHeatMapGivesFiguresAndTooltips() {
    Board board = Samples.works().build();
    Map<Square, Double> values =
        Map.of(A1, 1234.0, B1, -400.0, B2, 0.12345, Square.of("c1"), 0.0, Square.of("z9"), 9e9);
    HeatMap heat = new HeatMap("hits", values);
    String layer = SvgPicture.heatLayer(board, heat);
    assertThat(new Drawing(layer).all("//title"))
        .containsExactly("a1: 1234 hits", "b1: -400 hits", "b2: 0.1235 hits");
    assertThat(new Drawing(layer).all("//text")).containsExactly("1234", "-400");
    assertThat(SvgPicture.of(board, TYPES).with(heat).bare()).contains(layer);
    assertThat(picture(course(".")).with(new HeatMap("hits", Map.of(A1, Double.NaN))).sheet())
        .contains("hits: none");
  }

  @Test
  void peoplesTextStaysText() {
    String text = "<b a=\"%s\">&'";
    String typed = text + "\0\033" + (char) 0xFFFF + (char) 0xD800;
    Board board =
        marks(9, 1, typed, "O")
            .name(typed)
            .description(typed)
            .mark(A1, typed)
            .element(element(typed, "b1", typed, "<i>"))
            .build();
    var types = Map.of(typed, Samples.type(typed, typed, "", typed, "red\" onload=\"x"));
    Drawing svg =
        new Drawing(SvgPicture.of(board, types).with(new HeatMap(typed, Map.of(A1, 1.0))).sheet());
    assertThat(svg.all("//b | //i | //@onload")).isEmpty();
    assertThat(svg.all("/svg/title | /svg/@aria-label | //@data-heat")).containsOnly(text);
    assertThat(svg.lettersAt("b1")).containsExactly(text, "<i>");
  }

  @Test
  void needsNothingFromOutsideAndNothingThatAStrictPageRefuses() {
    Drawing svg = new Drawing(picture(Samples.works()).with(GAME).with(HEAT).sheet());
    assertThat(svg.all("//style | //@style | //script | //image | //@*[contains(., 'url(')]"))
        .isEmpty();
    assertThat(svg.all("//@id").stream().map(id -> "#" + id))
        .doesNotHaveDuplicates()
        .hasSameElementsAs(svg.all("//@href"));
  }

  @Test
  void picturesOnOnePageNeedShareNoId() {
    SvgPicture picture = picture(Samples.works());
    assertThat(new Drawing(picture.withIdPrefix("left").bare()).all("//@id"))
        .doesNotContainAnyElementsOf(new Drawing(picture.bare()).all("//@id"));
    assertThatIllegalArgumentException().isThrownBy(() -> picture.withIdPrefix("a b"));
  }

  @Test
  void isTheSameInEveryLocale() {
    SvgPicture picture = picture(Samples.works()).with(GAME).with(HEAT);
    String usual = picture.sheet();
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("tr", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(picture.sheet()).isEqualTo(usual);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void theLargestBoardStaysSmall() {
    BoardBuilder board = new BoardBuilder("roborally", Board.MAX_SIDE, Board.MAX_SIDE);
    assertThat(picture(board).sheet().length()).isLessThan(100_000);
    board.build().squares().forEach(square -> board.floor(square, Floor.BELT_EAST));
    assertThat(picture(board).sheet().length()).isLessThan(5_000_000);
  }

  private static SvgPicture picture(BoardBuilder board) {
    return SvgPicture.of(board.build(), TYPES);
  }

  private static Drawing bare(BoardBuilder board) {
    return new Drawing(picture(board).bare());
  }
}
