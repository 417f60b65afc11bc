package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cards, piles and games without a board, as their authors and players meet them. */
class CardGamesTest {
  private static final String PILE = "piles: {deck: {starts: set, seen-by: all}}\n";

  @TempDir Path folder;

  private static String ok(Object... args) {
    Cli run = Cli.typing("", args);
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run.out();
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).resolveSibling(""));
    return Files.writeString(folder.resolve(name), text);
  }

  private Cli renderPack(String keys, String csv) throws IOException {
    write("mine/pack.yaml", "model: pieces\nboard: {cells: none}\n" + keys);
    write("mine/set.csv", csv);
    return Cli.typing(
        "", "render", write("b.yaml", "game: mine\n"), "--rules", folder.resolve("mine"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kuhn", "pig", "goofspiel", "liars-dice", "hearts", "sortie"})
  void bothEnginesAgreeAndTheSavedGameReplays(String game) {
    Path save = folder.resolve("game.yaml");
    String seats = game.equals("hearts") ? "random,random,random,random" : "random,random";
    List<String> played =
        ok("play", game, "--players", seats, "--seed", 5, "--engine", "both", "--save", save)
            .lines()
            .toList();
    assertThat(played.get(played.size() - 1)).containsPattern("won after|draw after");
    assertThat(ok("replay", save)).contains(played.get(played.size() - 1));
  }

  private Cli withRules(String typed, String csv, String drl, Object... call) throws IOException {
    write(
        "mine/pack.yaml",
        """
        model: pieces
        board: {cells: none}
        cards: {set: set.csv}
        piles: {hand: {of: player, starts: set, seen-by: owner}, down: {of: player, seen-by: owner}}
        """);
    write("mine/set.csv", csv);
    write(
        "mine/mine.drl",
        """
        rule "offer" agenda-group "offer" when $turn : Turn( $player : player ) Cards( $hand : pile( "hand", $player ) )
        then modify( $turn ) { offer( Move.playing( $player, $hand ) ) } end
        """
            + drl);
    return Cli.typing(
        typed,
        Stream.concat(
                Stream.of(call),
                Stream.of(write("b.yaml", "game: mine\n"), "--rules", folder.resolve("mine")))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,5", "2.5", "4.0", "1O", "−2"})
  void whatOnlyLooksLikeANumberIsNeverTakenForOne(String points) throws IOException {
    String drl =
        "rule \"sum\" when Cards( pile( \"hand\" ).sum( \"points\" ) > 0 ) then insert( Outcome.draw() ); end";

    assertThat(withRules("", "name;points\nten;10\nodd;" + points, drl, "play").err())
        .contains("mine.drl:3", "the card odd has \"" + points + "\" as its points");
  }

  @Test
  void aSpreadsheetsTotalIsNoCardAndItsAccentsAreJoined() throws IOException {
    String keys = "cards: {set: set.csv}\n" + PILE;

    assertThat(renderPack(keys, "name,count\na,2\nb,1\nTotal,3").err())
        .contains("set.csv:4", "is no card");
    assertThat(renderPack(keys, "name\na\u030Al").out()).contains("[ål]");
  }

  @Test
  void aMoveCannotLayItsCardFaceDown() throws IOException {
    String drl =
        """
        rule "lay" agenda-group "move" when Move( $player : player, $card : card ) $cards : Cards()
        then modify( $cards ) { %s move( $player, $card, "hand", "down" ) } end
        """;

    assertThat(withRules("", "name\nrock", drl.formatted(""), "play").err())
        .contains("mine.drl:3", "Question.pickOne");
    assertThat(
            withRules(
                    "", "name\nrock", drl.formatted("reveal( $player, $card, \"hand\" ),"), "play")
                .status())
        .isZero();
  }

  @Test
  void checkKnowsTheNamesOfCards() throws IOException {
    String drl =
        """
        rule "ends" agenda-group "judge" when Move( card.name != "priest" ) Cards( pile( "hand" ).has( "Priest" ), pile( "hand" ).count( "name", "Priest" ) == 2 )
        then insert( Outcome.draw() ); end
        """;
    Cli check = withRules("", "name\nPriest", drl, "check");

    assertThat(check.out() + check.err())
        .contains("card or element \"priest\"")
        .doesNotContain("element \"Priest\"");
  }

  @Test
  void aCardThatIsNamedLikeACommandIsPlayed() throws IOException {
    assertThat(
            withRules("quit\n", "name\nHelp\nQuit", "", "play", "--players", "human,random").out())
        .containsIgnoringCase("North plays Quit");
  }

  @Test
  void aRefusedMoveDoesNotShowABotsHand() throws IOException {
    assertThat(
            withRules("", "name\nrock", "", "play", "--players", "bot,human", "--moves", "zz")
                .err())
        .contains("refused")
        .doesNotContain("rock");
  }

  @Test
  void aTableSeatsAsManyAsItsPackAllows() {
    assertThat(ok("play", "pig", "--players", "random,random,random,random", "--set", "goal=9"))
        .contains("North random, East random, South random, West random", "West:");
    assertThat(Cli.typing("", "play", "pig", "--players", 7).err()).contains("2 to 6 players");
  }

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t"})
  void aSpreadsheetsFileIsRead(String between) throws IOException {
    String csv =
        "\uFEFFName|Count|Text|\r\nFire ball|2|\"Burns, \"\"all\"\";\r\nof it\"|\r\n|||\r\nShield|||\r\n"
            .replace("|", between);
    assertThat(renderPack("cards: {set: set.csv}\n" + PILE, csv).out())
        .contains("[Shield] [Fire-ball] [Fire-ball]", "Burns, \"all\";");
  }

  static Stream<Arguments> mistakes() {
    String file = "cards: {set: set.csv}\n" + PILE;
    String digits = "0 1 2 3 4 5 6 7 8 9";
    return Stream.of(
        Arguments.of(
            file, "name,count\na,1\nb,many\n", "set.csv:3:1", "count needs a whole number"),
        Arguments.of(file, "name\na\nA\n", "set.csv:3:1", "listed twice"),
        Arguments.of(file, "title\na\n", "set.csv:2:1", "needs a \"name\""),
        Arguments.of(file, "name\na\n\"b\n", "set.csv:3:1", "quotation mark"),
        Arguments.of(file, "name\na,b\n", "set.csv:2:1", "no heading"),
        Arguments.of(file, "name,count\na,600\nb,600\n", "set.csv:3:1", "at most 1000 cards"),
        Arguments.of(file, "name\n", "pack.yaml:3", "has no cards"),
        Arguments.of(
            "cards: {set: other.csv}\n" + PILE, "", "pack.yaml:3", "cannot read \"other.csv\""),
        Arguments.of("cards: {set: ../set.csv}\n" + PILE, "", "pack.yaml:3", "in this folder"),
        Arguments.of(
            "cards: {set: {a: %1$s, b: %1$s, c: %1$s, d: %1$s}}\n".formatted(digits) + PILE,
            "",
            "pack.yaml:3",
            "at most 1000 cards"),
        Arguments.of(
            "cards: {set: [{name: a, colour: red}]}\n" + PILE, "", "pack.yaml:3", "a colour is"),
        Arguments.of("cards: {sett: [a]}\n" + PILE, "", "pack.yaml:4", "did you mean \"sett\""),
        Arguments.of("cards: {set: [a]}\n", "", "pack.yaml:3", "need \"piles\""),
        Arguments.of("piles: {deck: {seen-by: owner}}\n", "", "pack.yaml:3", "has an owner"),
        Arguments.of("piles: {deck: {of: player}}\n", "", "pack.yaml:3", "\"seen-by\" is missing"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsToldAtItsLine(String keys, String csv, String place, String cause)
      throws IOException {
    Cli run = renderPack(keys, csv);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(place, cause);
  }

  @Test
  void aSavedGameKeepsTheCardsThatItsBoardTookFromAFile() throws IOException {
    Path csv = write("own.csv", "name,rank,text\nlow,1,\"One: \"\"low\"\"\"\nhigh,2,\n");
    Path board = write("b.yaml", "game: kuhn\ncards: {court: own.csv}\n");
    Path save = folder.resolve("game.yaml");
    ok("play", board, "--players", "random,random", "--save", save);
    Files.delete(csv);
    assertThat(ok("replay", save)).contains("[low]", "[high]");
  }

  @Test
  void aCardsWordsStayTextInAPicture() throws IOException {
    Path board = write("b.yaml", "game: kuhn\ncards: {court: [{name: <b>, text: <i>}]}\n");
    Path picture = folder.resolve("b.svg");
    ok("render", board, "-o", picture);
    assertThat(picture).content().contains("&lt;b&gt;", "&lt;i&gt;").doesNotContain("<b>", "<i>");
  }

  @Test
  void anAuthorsOwnCardWinsOverTheBuiltInOne() throws IOException {
    Path rules =
        write(
            "own.drl",
            """
        declare Card @lasting @label( "a card of {worth}" ) worth : int end
        rule "mine" agenda-group "setup" when then insert( new Card( 7 ) ); end
        """);
    assertThat(ok("play", "liars-dice", "--rules", rules, "--players", "random,random"))
        .contains("a card of 7", "won after");
  }

  @Test
  void cardsAreChangedOnlyInsideModify() throws IOException {
    Path rules =
        write(
            "own.drl",
            "rule \"mine\" agenda-group \"turn\" when $all : Cards() then $all.reveal( \"hand\" ); end\n");
    assertThat(Cli.typing("", "play", "kuhn", "--rules", rules).err())
        .contains("own.drl:1", "modify( $all ) { reveal( ... ) }");
  }

  @ParameterizedTest
  @CsvSource({"tic-tac-toe, judge", "first-steps, repair"})
  void botsOfOtherKitsPlayWithHiddenCards(String board, String phase) throws IOException {
    write(
        "loot/pack.yaml",
        """
        cards: {gems: {worth: 1 2 3 4}}
        piles:
          bag: {starts: gems, seen-by: nobody}
          purse: {of: player, seen-by: owner}
        """);
    write(
        "loot/loot.drl",
        """
        rule "gems are dealt" agenda-group "setup" when $cards : Cards()
        then modify( $cards ) { shuffle( "bag", chance ), deal( 1, "bag", "purse" ) } end
        rule "the bag is read" agenda-group "%s" when Cards( pile( "bag" ).sum( "worth" ) > 10 )
        then insert( Outcome.unfinished() ); end
        """
            .formatted(phase));
    Cli run =
        Cli.typing(
            "",
            "play",
            board,
            "--rules",
            folder.resolve("loot"),
            "--players",
            "strong,random",
            "--seed",
            1);
    assertThat(run.out()).contains("purse of ").containsPattern("won after|draw after");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void theStoryTellsEachListenerWhatTheyMayKnow() {
    String told =
        Cli.typing(
                "1 2 3\nquit\n",
                "play",
                "hearts",
                "--seed",
                2,
                "--players",
                "human,random,random,random")
            .out();
    assertThat(told)
        .contains(
            "West moves 3 cards from their gift to North's hand", "North sees ", "10 face down")
        .doesNotContain("East sees", "South sees");
  }
}
