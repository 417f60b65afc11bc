package ruleboard.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.text.Editor;
import ruleboard.text.OutputFile;

class LibraryTest {
  private static final String RULE = "rule \"blå\"\nwhen\nthen\nend\n";

  @TempDir Path folder;

  private Path save(String name, String text) {
    Path path = folder.resolve(name);
    OutputFile.createFolder(path.getParent());
    Editor.save(path, text);
    return path;
  }

  private RuleOptions pack(String manifest) {
    return RuleOptions.NONE.withPack(save("mine/pack.yaml", manifest).getParent().toString());
  }

  private static Rulebook rulebook(RuleOptions options) {
    return new Library(options).rulebook("roborally");
  }

  private static List<String> errors(RuleOptions options) {
    return catchThrowableOfType(BadInputException.class, () -> rulebook(options))
        .problems()
        .stream()
        .map(p -> p.location().line() + ":" + p.location().column() + ": " + p.message())
        .toList();
  }

  @Test
  void aPackAddsPhasesSettingsAndElements() {
    Rulebook rulebook =
        rulebook(
            pack(
                """
                phases:
                  - {name: wind, after: gears}
                  - {name: rain, after: gears}
                  - {name: dawn, before: deal}
                settings:
                  force: {default: 2, range: [1, 3]}
                  lives: 5
                elements:
                  fan: {token: f, attributes: {blows: north, registers: [4, 2], lit: false}, look: {color: red}}
                without: [a gear turns its robot]
                """));

    assertThat(rulebook.phases())
        .extracting(PhaseSpec::name)
        .containsSequence("gears", "wind", "rain", "lasers")
        .containsSequence("dawn", "deal");
    assertThat(rulebook.phases())
        .filteredOn(phase -> phase.name().equals("wind"))
        .extracting(PhaseSpec::runs)
        .containsExactly(PhaseSpec.Runs.EACH_REGISTER);
    assertThat(rulebook.settings().get("force"))
        .returns(2, Setting::value)
        .returns("1 to 3", Setting::range);
    assertThat(rulebook.settings().get("lives").value()).isEqualTo(5);
    assertThat(rulebook.elements().get("fan"))
        .returns("#c62828", ElementType::colour)
        .returns(
            Map.of("blows", Direction.NORTH, "registers", List.of(2, 4), "lit", false),
            ElementType::attributes);
    assertThat(rulebook.without()).containsOnlyKeys("a gear turns its robot");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          phase: [] => 1:1: unknown key "phase"; did you mean "phases"?
          model: marks => 1:1: only a game has a "model"
          phases: [wind] => 1:10: say where this phase goes
          phases: [{name: wind, after: geers}] => 1:30: unknown phase "geers"; did you mean "gears"?
          phases: [{name: gears, after: belts}] => 1:10: there is already a phase "gears"
          phases: [{name: wind, after: gears, before: flags}] => 1:10: a phase has "after" or "before", not both
          phases: [{name: wind, after: gears, runs: once}] => 1:10: the phases that run once must come before
          phases: [{name: wind, after: gears, runs: each-round}] => 1:10: the phases that run each register must follow
          players: {min: 9} => 1:10: the fewest players, 9, are more than the most, 8
          settings: {hand: 99} => 1:18: the setting "hand" takes 5 to 10, not "99"
          settings: {force: {min: 1}} => 1:19: the key "default" is missing
          settings: {mood: {default: calm, min: 1}} => 1:39: only a setting whose default is a number has a range
          settings: {mood: {default: clam, choices: [calm, wild]}} => 1:28: the setting "mood" takes
          elements: {fan: {token: o}} => 1:25: the token "o" already means pit
          elements: {fan: {token: wind}} => 1:25: a token has one to three characters
          elements: {fan: {attributes: {at: 1}}} => 1:31: every element has "at"
          elements: {fan: {look: {colour: rde}}} => 1:33: a colour is "#rgb", "#rrggbb" or a name, not "rde"; did you mean "red"?
          elements: {a fan: {}} => 1:12: an element's name is one word
          """)
  void oneSlipInAManifestGivesOneError(String manifest, String error) {
    assertThat(errors(pack(manifest))).singleElement().asString().startsWith(error);
  }

  @Test
  void allErrorsOfAManifestAndOfTheOptionsComeInOneRun() {
    assertThat(
            errors(
                pack("descripton: x\nphases: [wind]\n")
                    .withPack("crushr")
                    .withSetting("livs", "1")))
        .hasSize(4)
        .anyMatch(error -> error.endsWith("did you mean \"crusher\"?"))
        .anyMatch(error -> error.endsWith("did you mean \"lives\"?"));
  }

  @Test
  void twoPacksCannotShareAToken() {
    assertThat(errors(pack("elements: {fan: {token: x}}").withPack("crusher")))
        .singleElement()
        .asString()
        .endsWith("the token \"X\" already means the element fan");
  }

  @Test
  void anOptionWinsOverTheBoardWhichWinsOverThePack() {
    Board board =
        new BoardBuilder("roborally", 1, 1).setting("lives", "6").setting("hand", "6").build();
    RuleOptions options =
        pack("settings: {lives: 5, hand: 5, max-rounds: 5}").withSetting("HAND", "7");

    Map<String, Setting> settings = new Library(options).rulebook(board).settings();

    assertThat(Stream.of("max-rounds", "lives", "hand").map(name -> settings.get(name).value()))
        .containsExactly(5, 6, 7);
  }

  @Test
  void aPackGivenByPathAnswersToItsNameAndIsAddedOnce() {
    RuleOptions options = RuleOptions.NONE.withPack(save("house.drl", RULE).toString());

    assertThat(
            new Library(options)
                .rulebook(new BoardBuilder("roborally", 1, 1).pack("house").build())
                .packs())
        .extracting(Pack::name)
        .containsExactly("roborally", "house");
  }

  @Test
  void aRulesFolderAddsPacksAndReplacesAGameOnlyWithAManifest() {
    save("roborally/stray.drl", RULE);
    save("roborally/house/house.drl", RULE);
    RuleOptions options = RuleOptions.NONE.withRulesDir(folder).withPack("house").withPack("oil");

    assertThat(rulebook(options).packs())
        .extracting(Pack::name)
        .containsExactly("roborally", "house", "oil");
    assertThat(rulebook(options).packs().get(0).path()).isNull();

    save("roborally/pack.yaml", "model: robots\nphases: [only]\n");

    assertThat(rulebook(options).phases()).extracting(PhaseSpec::name).containsExactly("only");
    assertThat(rulebook(options).packs().get(0).files())
        .extracting(RuleFile::text)
        .containsExactly(RULE);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, \\r\\n", "UTF-8, \\r", "UTF-16LE, \\r\\n", "UTF-16BE, \\n"})
  void aPackIsTheSameHoweverItIsSaved(Charset charset, String lineEnd) throws IOException {
    String manifest = "description: Blå\nsettings: {lives: 5}\n";
    RuleOptions options = pack(manifest);
    save("mine/mine.drl", RULE);
    Rulebook clean = rulebook(options);

    for (Map.Entry<String, String> file :
        Map.of("pack.yaml", manifest, "mine.drl", RULE).entrySet()) {
      String text = "\uFEFF" + file.getValue().replace("\n", lineEnd.translateEscapes());
      Files.writeString(folder.resolve("mine").resolve(file.getKey()), text, charset);
    }

    assertThat(rulebook(options))
        .extracting(Rulebook::packs, Rulebook::settings)
        .containsExactly(clean.packs(), clean.settings());
    save("mine/mine.drl", RULE + "// changed\n");
    assertThat(rulebook(options).packs().get(1).hash()).isNotEqualTo(clean.packs().get(1).hash());
  }

  @Test
  void whatIsNoPackIsRefused() {
    assertThat(errors(RuleOptions.NONE.withPack(folder.toString())))
        .containsExactly("0:0: this folder is no pack: it holds no .drl file and no pack.yaml");
    assertThat(errors(RuleOptions.NONE.withPack(folder.resolve("gone.drl").toString())))
        .containsExactly("0:0: no such file or folder");
    assertThat(errors(RuleOptions.NONE.withPack(save("big.drl", " ".repeat(1 << 21)).toString())))
        .containsExactly("1:1: the file is too large: the limit is 1 MiB");
  }

  @Test
  void aManifestCutOffAnywhereGivesALocatedErrorOrAPack() {
    String manifest =
        Folder.shipped("rules").folder("roborally").folder("crusher").read("pack.yaml");
    int refused = 0;
    for (int length = 0; length < manifest.length(); length++) {
      try {
        assertThat(rulebook(pack(manifest.substring(0, length))).packs()).hasSize(2);
      } catch (BadInputException error) {
        assertThat(error.problems()).allMatch(problem -> problem.location().line() > 0);
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
