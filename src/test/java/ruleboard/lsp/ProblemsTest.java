package ruleboard.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.scenario.Scenarios;

class ProblemsTest {
  @TempDir static Path folder;
  private static Path root;
  private static Client editor;

  @BeforeAll
  static void start() throws IOException {
    root = Fan.saveIn(folder);
    editor = new Client(root, true);
  }

  @AfterAll
  static void end() {
    editor.close();
  }

  @AfterEach
  void closeAll() {
    Stream.of("fan.drl", "pack.yaml", "windy.yaml", "fan.feature")
        .forEach(file -> editor.close("fan/" + file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      fan.drl     ¦ Robot( at        ¦ Robot( att       ¦ att
      fan.drl     ¦ "gust"           ¦ "gusst"          ¦ gusst
      fan.drl     ¦ "fans"           ¦ "fanz"           ¦ fanz
      fan.drl     ¦ new Stride       ¦ new Strid        ¦ Strid
      fan.drl     ¦ .direction(      ¦ .directon(       ¦ directon
      windy.yaml  ¦ flags:           ¦ flgas:           ¦ flgas
      windy.yaml  ¦ type: fan,       ¦ type: fann,      ¦ fann
      pack.yaml   ¦ after: belts     ¦ after: bilts     ¦ bilts
      fan.feature ¦ blows its robot  ¦ blows its robt   ¦ robt
      fan.feature ¦ the rules "."    ¦ the rulez "."    ¦ undefined
      """)
  void aSlipThatIsNotSavedHasItsQuickFix(String file, String right, String wrong, String word)
      throws Exception {
    String text = Fan.text(file).replace("\n", "\r\n");
    String slip = text.replace(right, wrong);
    editor.type("fan/" + file, slip);

    Diagnostic problem = editor.problem("fan/" + file, word);
    CodeAction fix =
        Client.await(
                editor
                    .server
                    .getTextDocumentService()
                    .codeAction(
                        new CodeActionParams(
                            editor.id("fan/" + file),
                            problem.getRange(),
                            new CodeActionContext(List.of(problem)))))
            .get(0)
            .getRight();

    TextEdit edit = fix.getEdit().getChanges().get(editor.uri("fan/" + file)).get(0);
    assertThat(edit.getRange()).isEqualTo(problem.getRange());
    assertThat(Client.edited(slip, edit.getRange(), edit.getNewText())).isEqualTo(text);
    editor.type("fan/" + file, text);
    editor.problems("fan/" + file, List::isEmpty);
  }

  @Test
  void rangesCountAsTheEditorDoes() throws Exception {
    String board = "{game: lines, name: \"😀棋 blå\", size: 3x3, rules: [misre]}";
    editor.type("fan/windy.yaml", board);

    assertThat(Client.edited(board, editor.problem("fan/windy.yaml", "misre").getRange(), "#"))
        .endsWith("rules: [#]}");
  }

  @Test
  void aChangeShowsInTheFilesThatItBreaks() throws Exception {
    editor.type(
        "fan/pack.yaml",
        Fan.text("pack.yaml").replace("token: W", "token: Z").replace("name: fans", "name: wind"));

    editor.problem("fan/windy.yaml", "\"W\"");
    editor.problem("fan/fan.drl", "fans");
    editor.close("fan/pack.yaml");
    editor.problems("fan/windy.yaml", List::isEmpty);
    editor.problems("fan/fan.drl", List::isEmpty);
  }

  @Test
  void aScenarioIsRunFromItsLineAndFailsInPlace() throws Exception {
    editor.type(
        "fan/fan.feature", Fan.text("fan.feature").replace("| 2     | d1 |", "| 2     | a2 |"));
    Command run =
        Client.await(
                editor
                    .server
                    .getTextDocumentService()
                    .codeLens(new CodeLensParams(editor.id("fan/fan.feature"))))
            .get(0)
            .getCommand();

    assertThat(editor.command(run.getCommand(), run.getArguments().toArray()))
        .isEqualTo("0 passed, 1 failed");
    assertThat(editor.problem("fan/fan.feature", "the robots differ").getRange().getStart())
        .isEqualTo(new Position(9, 4));
  }

  @Test
  void aPackMayNeedItsNeighbour() throws Exception {
    Scenarios.write(root, "calm/pack.yaml", "needs: [fan]\n");
    editor.type(
        "calm/calm.drl",
        "rule \"calm\" agenda-group \"fans\" when Robot( att == null ) then end\n");
    editor.problem("calm/calm.drl", "att");
    editor.close("calm/calm.drl");
  }

  @Test
  void aSlipInAnOwnStepOrAColumnIsToldAsItIsTyped() throws Exception {
    editor.type(
        "fan/fan.feature",
        """
        Feature: f
          @step
          Scenario: the fan blows on <square>
            Then the game is running
          Scenario: s
            Given the board "first-lap"
            And these robots:
              | robot | att |
            And the fan blws on a1
        """);
    editor.problem("fan/fan.feature", "did you mean:\n  the fan blows on a1");
    editor.problem("fan/fan.feature", "there is no column \"att\"");
  }

  @Test
  void aRuleThatNoScenarioFiresIsShown() throws Exception {
    editor.type(
        "fan/fan.drl", Fan.text("fan.drl") + "rule \"idle\" when Robot( lives > 9 ) then end\n");

    assertThat(editor.command("ruleboard.coverage", editor.uri("fan/fan.drl")))
        .contains("1 passed", "1 never fired");
    editor.problem("fan/fan.drl", "no scenario fires the rule \"idle\"");
  }

  @ParameterizedTest
  @Tag("deep")
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
      System.exit( 3 );                     ¦ tried to end Java
      while ( board.width() > 0 ) { }       ¦ did not return
      """)
  void aRuleThatExitsOrLoopsCostsOnlyItsCheck(String code, String words) throws Exception {
    editor.type("fan/fan.drl", "rule \"bad\" agenda-group \"setup\" when then " + code + " end\n");
    editor.save("fan/fan.drl");

    editor.problem("fan/fan.drl", words);
    editor.type("fan/fan.drl", Fan.text("fan.drl").replace("Robot( at", "Robot( att"));
    editor.problem("fan/fan.drl", "att");
  }

  @Test
  @Tag("deep")
  void aBoardIsOpenedInTheStudio() throws Exception {
    assertThat(editor.command("ruleboard.studio", editor.uri("fan/windy.yaml")))
        .contains("http://127.0.0.1");
    assertThat(editor.shown).singleElement().asString().startsWith("http://127.0.0.1");
  }

  @Test
  void nothingIsRunWithoutTrustOrOutsideTheTrustedFolder() throws Exception {
    Path mark = folder.resolve("ran");
    String drl =
        "rule \"r\" agenda-group \"setup\" when then new java.io.File( \"%s\" ).mkdir(); end\n"
            .formatted(mark);
    Scenarios.write(folder, "stranger/it.drl", drl);
    editor.type("../stranger/it.drl", drl);
    editor.problem("../stranger/it.drl", "not compiled until");

    Scenarios.write(
        root,
        "reach.feature",
        "Feature: f\n Scenario: s\n  Given the board \"tic-tac-toe\"\n  And the rules \"../stranger/it.drl\"\n  Then the game is running\n");
    assertThat(editor.command("ruleboard.test", editor.uri("reach.feature"))).contains("1 failed");
    editor.problem("reach.feature", "outside the folders that the editor trusts");
    Files.delete(root.resolve("reach.feature"));

    try (Client wary = new Client(root, false)) {
      wary.type("fan/fan.drl", drl);
      wary.problem("fan/fan.drl", "not compiled until");
      wary.type("fan/fan.drl", "rule \"r\" when Robot( then end");
      wary.problem("fan/fan.drl", "syntax error");
      wary.type("fan/windy.yaml", Fan.text("windy.yaml") + "flgas: []");
      wary.problem("fan/windy.yaml", "flgas");
      wary.type("fan/windy.yaml", Fan.text("windy.yaml"));
      wary.save("fan/windy.yaml");

      assertThat(wary.command("ruleboard.test", wary.uri("fan/fan.feature"))).contains("trusts");
      assertThat(wary.command("ruleboard.studio", wary.uri("fan/windy.yaml"))).contains("trusts");
      assertThat(wary.process.descendants()).isEmpty();
    }
    assertThat(mark).doesNotExist();
  }
}
