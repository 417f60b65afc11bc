package ruleboard.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.formats.Samples.layer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.kits.robots.imports.TileTable;
import ruleboard.pack.RuleOptions;

class TiledTest {
  @TempDir Path folder;

  private Path map(int width, String content) {
    return Reading.save(folder, "test.tmx", Samples.tiled(width, 1, content));
  }

  private static Board course(String rest) {
    return Reading.board("game: roborally\n" + rest.translateEscapes());
  }

  private static String packed(String compression, int... tiles) throws IOException {
    ByteBuffer raw = ByteBuffer.allocate(tiles.length * 4).order(ByteOrder.LITTLE_ENDIAN);
    raw.asIntBuffer().put(tiles);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(bytes);
          case "gzip" -> new GZIPOutputStream(bytes);
          default -> bytes;
        }) {
      out.write(raw.array());
    }
    return "<layer name=\"any\"><data encoding=\"base64\" compression=\"%s\">\n  %s\n</data></layer>"
        .formatted(compression, Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          102 => grid: .
          117 => grid: O
          7 => grid: U
          54 => grid: cw
          61 => grid: '>'
          82 => grid: vv
          55 => grid: .\\nflags: [a1]
          121 => grid: .\\ndocks: [a1]
          32 => grid: .\\nwalls: [a1 south, a1 west]
          93 => grid: .\\nlasers: [{at: a1, fires: east, beams: 2}]
          1 => grid: .\\npushers: [{at: a1, pushes: south, registers: [2, 4]}]
          """)
  void aTileMeansWhatTheTableSays(String tile, String yaml) {
    assertThat(Reading.file(map(1, layer(tile))).board()).isEqualTo(course(yaml));
  }

  @ParameterizedTest
  @CsvSource({
    "0, north, east, cw", "5, east, south, cw", "6, south, west, cw", "3, west, north, cw",
    "4, north, west, ccw", "2, south, east, ccw", "1, west, south, ccw", "7, east, north, ccw"
  })
  void flipBitsTurnAndMirrorEveryKindOfTile(long bits, String north, String east, String gear) {
    String tiles =
        LongStream.of(49, 54, 121, 16, 37, 12)
            .mapToObj(tile -> "" + (tile + (bits << 29)))
            .collect(joining(","));
    String belt = Floor.belt(Direction.parse(north).orElseThrow()).token();

    assertThat(Reading.file(map(6, layer(tiles))).board())
        .isEqualTo(
            course(
                """
                grid: '%s %s . . . .'
                docks: [c1 NORTH]
                walls: [d1 NORTH, d1 EAST]
                lasers: [{at: e1, fires: NORTH}]
                pushers: [{at: f1, pushes: EAST, registers: [1, 3, 5]}]
                """
                    .formatted(belt, gear)
                    .replace("NORTH", north)
                    .replace("EAST", east)));
  }

  @Test
  void everyEncodingOfALayerReadsTheSame() throws IOException {
    for (String layer :
        List.of(
            packed("", 6, 0, 15),
            packed("zlib", 6, 0, 15),
            packed("gzip", 6, 0, 15),
            "<group>" + layer("<![CDATA[6, 0, 15]]>") + "</group>",
            "<layer><data><tile gid='6'/><tile/><tile gid='15'/></data></layer>")) {
      assertThat(Reading.file(map(3, layer)).board()).as(layer).isEqualTo(course("grid: O . R"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tiles.tsx, 1, players.tsx, 137, '6,137,140'",
    "tiles.tsx, 9, robots.tsx, 1, '14,1,6'",
    "tiles.tsx, 137, robots.tsx, 1, '142,0,6'",
    "tiles.tsx, 1, ../art/tiles.tsx, 137, '142,5,5'",
    "robot_rally.tsx, 1, tanks.tsx, 137, '6,5,137'",
    "a.tsx, 1, b.tsx, 137, '6,137,0'"
  })
  void onlyTheBoardsTileSetCounts(
      String sheet, int first, String other, int otherFirst, String tiles) {
    String set = "<tileset firstgid='%d' source='%s'/>";
    Path map =
        map(3, set.formatted(first, sheet) + set.formatted(otherFirst, other) + layer(tiles));

    assertThat(Reading.file(map).board()).isEqualTo(course("grid: O . ."));
  }

  @Test
  void layersAddUpAndWhatIsDoubtfulGivesAWarning() {
    BoardFile file =
        Reading.file(
            map(
                2,
                String.join(
                    "\n",
                    layer("15,38"),
                    layer("54,38"),
                    layer("38,5"),
                    layer("0,46"),
                    "<objectgroup name='things'><object gid='55'/></objectgroup>")));

    assertThat(Fixtures.lasersOn(file.board())).hasSize(3);
    assertThat(file.board().floor(Square.of("a1"))).isEqualTo(Floor.GEAR_CLOCKWISE);
    assertThat(Reading.brief(file.warnings()))
        .containsExactlyInAnyOrder(
            "4:40: two layers differ at a1: gear clockwise covers wrench",
            "7:1: the tiles of the object layer \"things\" are not read; draw them in a tile layer",
            "6:42: two lasers are on one beam, both at b1, so its damage is doubled");
  }

  @Test
  void aNumberThatTheTableLacksIsAnErrorUntilATableOfOnesOwnGivesIt() {
    Path map = map(4, layer("48,56,48,6"));
    Path tiles =
        Reading.save(folder, "tiles.yaml", "48: [Belt W, wall n]\n56: ignore\n5-7: wrench\n");

    assertThat(Reading.errors(map))
        .satisfiesExactly(
            first ->
                assertThat(first).startsWith("3:40: unknown tile 48 at a1").contains("--tiles"),
            second -> assertThat(second).startsWith("3:43: unknown tile 56 at b1"));
    assertThat(Boards.readWithTiles(map.toString(), tiles, RuleOptions.NONE).board())
        .isEqualTo(course("grid: < . < R\nwalls: [a1 north, c1 north]"));
  }

  @Test
  void aFaultyTableGivesAllItsErrors() {
    Path tiles =
        Reading.save(
            folder, "tiles.yaml", "1: wal north\n2: laser\nx: pit\n1-3: pit\n4: pusher n 6\n");

    assertThat(Reading.brief(Reading.refusal(() -> new TileTable(tiles))))
        .containsExactly(
            "1:4: unknown tile \"wal\"; did you mean \"wall\"?",
            "2:4: \"2\" needs a phrase such as \"laser north\" or, with its beams, \"laser north 2\", not \"laser\"",
            "3:1: expected tile numbers from 1 to 9999, such as 48 or 105-110, not \"x\"",
            "4:1: tile 1 is given twice",
            "5:4: \"4\" needs a phrase such as \"pusher north 1 3 5\", not \"pusher n 6\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          5,6 => 5 => 3:1: the layer "any" has 1 tiles, but a map of 2x1 needs 2
          5,6 => 5,x => 3:42: expected a tile's number, not "x"
          5,6 => 55,55 => 3:43: flag 1 is on both a1 and b1
          csv => base64 => 3:19: the data of the layer "any" is damaged
          "csv" => "base64" compression="zstd" => 3:19: the layer "any" has the compression "zstd"
          width="2" => width="300" => 2:1: the board is too large
          width="2" => `` => 2:1: a <map> needs a "width"
          orthogonal => hexagonal => 2:1: only orthogonal maps are read
          <map => <map infinite="1" => 2:1: this map is infinite
          </layer> => `` => 4:3: this is not valid XML
          <layer => <tileset firstgid="6"/><layer => 3:63: tile 5 at a1 is in no tile set
          """)
  void aFaultyMapGivesOneError(String old, String changed, String error) {
    String text = Samples.tiled(2, 1, layer("5,6")).replace(old, changed);

    assertThat(Reading.errors(Reading.save(folder, "test.tmx", text)))
        .singleElement()
        .asString()
        .startsWith(error);
  }

  @Test
  void noDtdAndNoEntityIsRead() {
    Path dtd = Reading.save(folder, "map.dtd", "<!ENTITY tile '6'>");
    Path tile = Reading.save(folder, "tile.txt", "6");
    String external = "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>\n<map";
    String internal = "<!DOCTYPE map [<!ENTITY tile SYSTEM '" + tile.toUri() + "'>]>\n<map";
    String map = Samples.tiled(1, 1, layer("&tile;"));

    assertThat(Reading.errors(Reading.save(folder, "test.tmx", map.replace("<map", internal))))
        .containsExactly("2:1: a DOCTYPE with declarations is not read; remove it");
    assertThat(Reading.errors(Reading.save(folder, "test.tmx", map.replace("<map", external))))
        .singleElement()
        .asString()
        .startsWith("4:");
    String old = Samples.tiled(1, 1, layer("6")).replace("<map", external);
    assertThat(Reading.file(Reading.save(folder, "test.tmx", old)).board())
        .isEqualTo(course("grid: O"));
  }

  @Test
  void theLayersTogetherMayDecompressToOneMebibyte() throws IOException {
    String full = packed("zlib", new int[256 * 256]);
    Path four = Reading.save(folder, "four.tmx", Samples.tiled(256, 256, full.repeat(4)));
    Path five = Reading.save(folder, "five.tmx", Samples.tiled(256, 256, full.repeat(5)));

    assertThat(Reading.file(four).board().height()).isEqualTo(256);
    for (Path map : List.of(five, map(1, packed("gzip", new int[5_000_000])))) {
      assertThat(Reading.errors(map))
          .singleElement()
          .asString()
          .endsWith("decompressed: the limit is 1 MiB");
    }
  }
}
