package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import ruleboard.pack.RuleOptions;

class BoardWriterTest {
  private static String rewritten(String yaml) {
    BoardFile file = Reading.file(yaml);
    return BoardWriter.write(file.board(), file.rulebook());
  }

  @Test
  void aCourseIsDrawnWithWallsAndRulers() {
    assertThat(rewritten(Samples.PLAIN))
        .isEqualTo(
            """
            game: roborally
            name: test
            rules: [portal, oil]
            settings: {lives: 5}
            grid: |2
                  a   b   c
                +---+   +   +
              1   .   .   .
                +   +   +   +
              2   ~ | .   .
                +   +---+   +
            flags: [c1, a1]
            lasers:
              - {at: b2, fires: north}
            elements:
              - {type: portal, at: b1, label: red}
              - {type: portal, at: c2, label: red}
            """);
  }

  @Test
  void namesThatOtherReadersWouldMistakeAreQuoted() {
    assertThat(rewritten(Samples.MARKS + "name: on\n"))
        .isEqualTo(
            """
            game: lines
            name: "on"
            players: ["no", "1"]
            grid: |2
                 a  b  c
              1  #  .  no
              2  .  1  .
            """);
  }

  @Test
  void everyShippedBoardIsWrittenAsItself() {
    for (String name : Boards.shippedNames()) {
      BoardFile file = Boards.read(name, RuleOptions.NONE);
      String yaml = BoardWriter.write(file.board(), file.rulebook());

      assertThat(Reading.board(yaml)).isEqualTo(file.board());
      assertThat(yaml.lines()).allMatch(line -> line.length() <= 100 && !line.endsWith(" "));
    }
  }

  @Test
  void theLargestBoardStaysWithinTheLimitOfAFile() {
    String largest = "game: roborally\nsize: 256x256\nwalls: [iv256 east]\n";

    assertThat(Reading.board(rewritten(largest))).isEqualTo(Reading.board(largest));
  }
}
