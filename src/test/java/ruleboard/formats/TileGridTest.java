package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.formats.grid.Wall;

class TileGridTest {
  @TempDir Path folder;

  private Path course(String text) {
    return Reading.save(folder, "test.txt", text);
  }

  @Test
  void tilesAndWallsMeanWhatTheFormatSays() {
    assertThat(Reading.file(course(Samples.TILE_GRID)).board())
        .isEqualTo(
            Reading.board(
                """
                game: roborally
                grid: |
                  . > vv cw
                  . O R  U
                walls: [a1 north, b1 east, b1 south]
                flags: [a1]
                docks: [a2 east]
                lasers: [{at: c1, fires: east}, {at: d1, fires: south, beams: 3}]
                pushers:
                  - {at: b2, pushes: north, registers: [1, 3, 5]}
                  - {at: c2, pushes: west, registers: [2, 4]}
                """));
  }

  @Test
  void aCornerWallWithASidesDirectionIsOneWallAndAWarning() {
    BoardFile file = Reading.file(course("1 1\n1;1\n2;3\n"));

    assertThat(Wall.allOf(file.board())).containsExactly(new Wall(Square.of("a1"), Direction.EAST));
    assertThat(Reading.brief(file.warnings()))
        .containsExactly(
            "3:1: the corner wall at a1 has a side's direction, so it is a wall on the east side only");
  }

  @Test
  void allErrorsComeInOneRun() {
    assertThat(Reading.errors(course("3 2\n36;1 5;2 17;1\n17;1 1\n8;1 1;9 0\n0 0 0\n")))
        .containsExactly(
            "2:1: unknown tile 36 at a1; tiles are 1 to 35",
            "2:6: the belt at b1 needs the direction 1, 3, 5 or 7, not the corner 2",
            "3:1: flag 1 is on both c1 and a2",
            "3:6: expected NUMBER;DIRECTION at b2, not \"1\"",
            "3:7: row 2 is too short: it has 2 squares, and the board is 3 wide",
            "4:1: unknown wall 8 at a1; walls are 0 to 7",
            "4:5: the direction at b1 is 9, not 1 to 8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          hello => 1:1: a tile-grid file starts with its width and height
          300 1 => 1:1: the board is too large
          1 1\\n1;1 => 2:4: a height of 1 needs 1 rows of tiles
          """)
  void aFileOfTheWrongShapeIsRefused(String text, String error) {
    assertThat(Reading.errors(course(text.translateEscapes())))
        .singleElement()
        .asString()
        .startsWith(error);
  }
}
