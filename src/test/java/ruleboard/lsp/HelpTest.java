package ruleboard.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.scenario.Scenarios;

/** Completion, hover, definitions and renaming. None of it needs trust. */
class HelpTest {
  private static final String RULE = "rule \"r\" agenda-group \"fans\"\nwhen\n";
  private static final String SCENARIO =
      "Feature: f\nScenario: s\n  Given the board \"windy.yaml\"\n  And the rules \".\"\n";

  @TempDir static Path folder;
  private static Path root;
  private static Client editor;

  @BeforeAll
  static void start() throws IOException {
    root = Fan.saveIn(folder);
    Scenarios.write(
        root,
        "fan/words.feature",
        "Feature: w\n@step\nScenario: <rule> kicks in\n  Then the rule \"<rule>\" has fired\n");
    Scenarios.write(root, "big.yaml", "game: chess\nrules: [knights]\n");
    Scenarios.write(root, "knights.drl", "");
    editor = new Client(root, false);
  }

  @AfterAll
  static void end() {
    editor.close();
  }

  @AfterEach
  void closeAll() {
    Stream.of(
            "fan/fan.drl",
            "fan/pack.yaml",
            "fan/windy.yaml",
            "fan/fan.feature",
            "knights.drl",
            "fan/new.feature")
        .forEach(editor::close);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      Ro‸                                                          ¦ Robot, Stride, not, then       ¦ Position
      Robot( da‸                                                   ¦ damage, at, board, Direction   ¦ getDamage, setDamage
      Robot( at.‸ )                                                ¦ pit, has, element              ¦ damage
      $r : Robot( $at : at )  Flag( at == $at.next( $r.‸           ¦ facing                         ¦ pit
      Robot( $n : number )  Robot( number > $‸                     ¦ $n                             ¦ $r
      Robot( at.has( "‸                                            ¦ fan                            ¦ gust
      Phase( settings.number( "‸" ) > 1 )                          ¦ gust, lives                    ¦ fan
      Damage( cause == "‸                                          ¦ board laser, robot laser       ¦ belt
      Stride( $why : cause, $why in ( "card", "‸                   ¦ belt, push, pusher             ¦ board laser
      Play( kind == "‸                                             ¦ move1, u-turn                  ¦ belt
      Stride( stage == Stage.‸                                     ¦ AIMING, ENTERED                ¦ left
      $r : Robot() then $r.getAt().element( "fan" ).‸              ¦ direction, number              ¦ pit
      $r : Robot() then $r.getAt().element( "fan" ).direction( "‸  ¦ blows, registers               ¦ fan
      $r : Robot() then modify( $r ) { setDamage( 1 ), ‸           ¦ setLives, setDown              ¦ setNumber
      $r : Robot() then for ( Element e : board.elements( "fan" ) ) { e.‸ ¦ at, lists                ¦ pit
      $r : Robot() then $r.getAt().getBeams().get( 0 ).‸           ¦ count, source                  ¦ size
      $r : Robot() then insert( new ‸                              ¦ Stride, Damage                 ¦ Tile
      Robot() // Ro‸                                               ¦                                ¦ Robot
      then end declare Fuel litres : int end rule "s" when Fuel( ‸ ¦ litres                         ¦ damage
      then end rule "s" agenda-group "‸                            ¦ fans, belts, never             ¦ offer
      then end rule "s" salience ( ‸                               ¦ LAST                           ¦ Robot
      """)
  void rulesAreCompleted(String code, String wanted, String unwanted) {
    expect(editor.labels("fan/fan.drl", RULE + code), wanted, unwanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
      $p.moves( $who, "‸                  ¦ knight, pawn ¦ north
      $p.moves( $who, "rook", "ahead f‸   ¦ far, diagonal ¦ rook
      $p.moves( $who, "rook", "any" ).endingIn( "‸ ¦ promotion, pawns ¦ far
      $p.counter( "‸                      ¦ quiet ¦ pawn
      """)
  void aLoneFileGetsTheGameOfTheBoardThatNamesIt(String code, String wanted, String unwanted) {
    expect(
        editor.labels(
            "knights.drl",
            "rule \"r\" when Turn( $who : player, $p : position ) Move() from " + code),
        wanted,
        unwanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      windy.yaml ¦ game: ‸                                                  ¦ roborally, chess   ¦ oil
      windy.yaml ¦ game: roborally / fl‸                                    ¦ flags, lasers      ¦ zones, game
      windy.yaml ¦ game: roborally / rules: [oil, ‸ / size: 3x3             ¦ fan, portal        ¦ gravity
      windy.yaml ¦ game: roborally / rules: /   - fan / settings: /   ‸     ¦ gust, lives        ¦ flags
      windy.yaml ¦ game: roborally / settings: {power-down: ‸               ¦ true, false        ¦ lives
      windy.yaml ¦ game: roborally / rules: [fan] / elements: [{type: ‸     ¦ fan                ¦ oil
      windy.yaml ¦ game: roborally / rules: [fan] / elements: /   - type: fan /     ‸ ¦ at, blows ¦ type
      windy.yaml ¦ game: roborally / rules: [fan] / elements: [{type: fan, blows: ‸}] ¦ west     ¦ fan
      windy.yaml ¦ game: roborally / rules: [fan] / grid: | /   . ‸         ¦ W, O, >>           ¦ X
      windy.yaml ¦ game: chess / grid: | /   . ‸                            ¦ K, p               ¦ O
      pack.yaml  ¦ ‸                                                        ¦ phases, elements   ¦ pieces
      pack.yaml  ¦ phases: [{name: fans, after: ‸                           ¦ belts, gears       ¦ never
      pack.yaml  ¦ settings: /   gust: {default: 2, ‸                       ¦ min, max           ¦ default
      pack.yaml  ¦ elements: /   fan: /     look: {‸}                       ¦ glyph, colour      ¦ token
      pack.yaml  ¦ without: /   - a belt‸                                   ¦ a belt carries its robot ¦ belts
      """)
  void yamlIsCompleted(String file, String text, String wanted, String unwanted) {
    expect(editor.labels("fan/" + file, text.replace(" / ", "\r\n")), wanted, unwanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      When ‸                                           ¦ the round is finished, <rule> kicks in ¦ runden
      Then the rule "a f‸                              ¦ a fan blows its robot away ¦ gust
      Then the rule "‸" has fired                      ¦ a belt carries its robot   ¦ belts
      And the setting "‸                               ¦ gust                       ¦ fan
      And the setting "gust" is "‸"                    ¦ 1, 5                       ¦ 6
      And the board "‸                                 ¦ windy.yaml, first-lap      ¦ pack.yaml
      And the rules "‸                                 ¦ ., oil                     ¦ gravity
      And these robots: / | robot | ‸ |                ¦ facing, program            ¦ pile
      Then the "Flag" facts are: / | ‸                 ¦ number, at                 ¦ facing
      Then the rule "<r>" has fired / Examples: / | r | / | a‸ | ¦ a fan blows its robot away ¦ r
      And the board: / \"\"\" / game: lines / rules: [‸] / \"\"\" ¦ misere          ¦ oil
      """)
  void featuresAreCompleted(String steps, String wanted, String unwanted) {
    expect(
        editor.labels("fan/new.feature", SCENARIO + steps.replace(" / ", "\n")), wanted, unwanted);
  }

  @Test
  void stepsComeInTheLanguageOfTheFile() {
    String norwegian =
        "# language: no\r\nEgenskap: Blåst\r\nScenario: Ærlig\r\n  Gitt brettet \"first-steps\"\r\n";
    String chinese = "# language: zh-CN\n功能: 棋\n场景: 😀\n  假如";

    assertThat(editor.labels("fan/new.feature", norwegian + "  Og disse robotene:\r\n | rute | ‸"))
        .contains("retning", "strøm");
    assertThat(editor.labels("fan/new.feature", norwegian + "  Nå‸")).contains("Når ");
    assertThat(editor.labels("fan/new.feature", chinese + "‸"))
        .anyMatch(step -> step.startsWith("棋盘是"))
        .noneMatch(step -> step.startsWith("the "));
    assertThat(editor.labels("fan/new.feature", chinese + "棋盘是\"ti‸\"")).contains("tic-tac-toe");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      fan.drl     ¦ Rob‸ot( at        ¦ A robot, on the board or not.
      fan.drl     ¦ get‸At()          ¦ Its tile.
      fan.drl     ¦ "gu‸st"           ¦ How far a fan blows. It takes 1 to 5, and is 2 by default.
      fan.drl     ¦ open‸ing          ¦ simultaneous
      fan.drl     ¦ new Str‸ide       ¦ Stride( robot, direction, squares, cause )
      windy.yaml  ¦ ‸W . .            ¦ The element fan. In its registers, blows
      windy.yaml  ¦ doc‸ks            ¦ Where the robots start
      pack.yaml   ¦ tok‸en            ¦ One to three characters
      fan.feature ¦ 1 regis‸ter is    ¦ Playing robots
      """)
  void whatIsWrittenIsExplained(String file, String place, String meaning) throws IOException {
    assertThat(
            editor.hover(
                "fan/" + file,
                editor.type("fan/" + file, Fan.text(file).replace(place.replace("‸", ""), place))))
        .contains(meaning);
  }

  @Test
  void definitionsAreFoundInTheJarToo() throws IOException {
    assertThat(
            editor.definition(
                "fan/fan.feature",
                Fan.text("fan.feature").replace("a fan blows its", "a f‸an blows its")))
        .isEqualTo("fan.drl: rule \"" + Fan.RULE + "\"");
    assertThat(
            editor.definition(
                "fan/fan.feature", Fan.text("fan.feature").replace("windy", "wi‸ndy")))
        .startsWith("windy.yaml");
    assertThat(editor.definition("fan/new.feature", SCENARIO + "Then x ki‸cks in"))
        .isEqualTo("words.feature: Scenario: <rule> kicks in");
    assertThat(editor.definition("fan/windy.yaml", "game: roborally\nrules: [f‸an]"))
        .isEqualTo("pack.yaml: description: Fans blow the robot on them away.");
    assertThat(editor.definition("fan/fan.drl", "rule \"a belt car‸ries its robot\" when then end"))
        .isEqualTo("belts.drl: rule \"a belt carries its robot\"");
    assertThat(editor.definition("fan/fan.drl", RULE + "Phase( settings.isOn( \"gu‸st\" ) )"))
        .startsWith("pack.yaml: gust:");
  }

  @Test
  void aHalfWrittenManifestCostsTheRulesNothing() {
    editor.labels("fan/fan.drl", RULE + "‸");
    editor.type("fan/pack.yaml", "settings: {gust: [");

    assertThat(editor.labels("fan/fan.drl", RULE + "Robot( at.has( \"‸")).contains("fan");
  }

  @Test
  void aHalfWrittenFileHasAnOutline() {
    editor.type(
        "fan/fan.drl",
        "declare Fuel\n litres : int\nend\nrule \"one\" when Robot( \nrule \"two\" when");

    assertThat(
            Client.await(
                editor
                    .server
                    .getTextDocumentService()
                    .documentSymbol(new DocumentSymbolParams(editor.id("fan/fan.drl")))))
        .map(symbol -> symbol.getRight().getName())
        .containsExactly("Fuel", "one", "two");
  }

  @Test
  void aRuleIsRenamedWhereverItIsMeantAndNowhereElse() throws IOException {
    Scenarios.write(root, "off/pack.yaml", "needs: [fan]\nwithout: [" + Fan.RULE + "]\n");
    Scenarios.write(root, "other/other.drl", "rule \"" + Fan.RULE + "\" when Line() then end\n");
    Position name = editor.type("fan/fan.drl", Fan.text("fan.drl").replace("a fan", "a f‸an"));

    Map<String, List<TextEdit>> edits =
        Client.await(
                editor
                    .server
                    .getTextDocumentService()
                    .rename(new RenameParams(editor.id("fan/fan.drl"), name, "wind, at last")))
            .getChanges();

    assertThat(edits)
        .containsOnlyKeys(
            editor.uri("fan/fan.drl"), editor.uri("fan/fan.feature"), editor.uri("off/pack.yaml"));
    assertThat(edits.get(editor.uri("off/pack.yaml")).get(0).getNewText())
        .isEqualTo("\"wind, at last\"");
    TextEdit step = edits.get(editor.uri("fan/fan.feature")).get(0);
    assertThat(Client.edited(Fan.text("fan.feature"), step.getRange(), step.getNewText()))
        .contains("the rule \"wind, at last\" has fired");
    assertThat(
            Client.await(
                    editor
                        .server
                        .getTextDocumentService()
                        .references(
                            new ReferenceParams(
                                editor.id("fan/fan.drl"), name, new ReferenceContext(true))))
                .stream()
                .map(Location::getUri))
        .containsExactlyInAnyOrderElementsOf(edits.keySet());
  }

  @ParameterizedTest
  @CsvSource({
    "a belt carries its robot, mine, would no longer replace it",
    "mine, a belt carries its robot, would replace the other"
  })
  void aRenameThatWouldChangeTheGameIsRefused(String old, String name, String why) {
    Position at = editor.type("fan/fan.drl", "rule \"‸" + old + "\" when then end");

    assertThatThrownBy(
            () ->
                Client.await(
                    editor
                        .server
                        .getTextDocumentService()
                        .rename(new RenameParams(editor.id("fan/fan.drl"), at, name))))
        .hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pack.yaml", "fan.drl", "windy.yaml", "fan.feature"})
  void everyBeginningOfAFileGetsAnAnswer(String file) throws IOException {
    String text = Fan.text(file);
    int offered = 0;
    for (int end = 0; end <= text.length(); end += 3) {
      Position at = editor.type("fan/" + file, text.substring(0, end) + "‸");
      offered += editor.completions("fan/" + file, at).size();
      editor.hover("fan/" + file, at);
    }

    assertThat(offered).isPositive();
  }

  private static void expect(List<String> labels, String wanted, String unwanted) {
    assertThat(labels)
        .containsAll(wanted == null ? List.of() : List.of(wanted.split(", ")))
        .doesNotContain(unwanted.split(", "));
  }
}
