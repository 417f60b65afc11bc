package ruleboard;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kie.api.definition.type.Modifies;
import ruleboard.game.State;

class LayersTest {
  private static final List<String> LAYERS =
      List.of(
          "board",
          "text",
          "seam",
          "pack",
          "formats",
          "facts",
          "rules",
          "game",
          "worker",
          "story",
          "tictactoe",
          "search",
          "bots",
          "analysis",
          "picture",
          "print",
          "scenario",
          "pages",
          "lsp",
          "studio",
          "host",
          "cli",
          "kits");
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-test/"))
          .importPackages("ruleboard");

  @Test
  void everyPackageIsALayer() {
    assertThat(SOURCE.stream().map(type -> type.getPackageName().split("\\.")[1]).collect(toSet()))
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void aLayerUsesOnlyThoseAboveIt() {
    for (int index = 0; index < LAYERS.size() - 1; index++) {
      noClasses()
          .that()
          .resideInAPackage("ruleboard." + LAYERS.get(index) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              LAYERS.stream()
                  .skip(index + 1)
                  .map(name -> "ruleboard." + name + "..")
                  .toArray(String[]::new))
          .check(SOURCE);
    }
  }

  @Test
  void onlyRulesUsesDrools() {
    noClasses()
        .that()
        .resideOutsideOfPackage("ruleboard.rules..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("org.drools..", "org.kie..", "org.mvel2..")
                .and(not(equivalentTo(Modifies.class))))
        .check(SOURCE);
  }

  @Test
  void theRulesAreReachedOnlyThroughTheGame() {
    noClasses()
        .that()
        .resideOutsideOfPackages("ruleboard.rules..", "ruleboard.game..", "ruleboard.kits..")
        .should()
        .dependOnClassesThat(resideInAnyPackage("ruleboard.rules.."))
        .check(SOURCE.that(not(resideInAnyPackage("ruleboard.lsp.drl"))));
    // The editor reads DRL as text, and fires none.
    noClasses()
        .that()
        .resideInAPackage("ruleboard.lsp.drl")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("ruleboard.rules..")
                .and(not(resideInAnyPackage("ruleboard.rules.drl"))))
        .check(SOURCE);
  }

  @Test
  void noOtherPackageKnowsTheFactsOfAKit() {
    // State and the story classes were released with methods for marks and robots.
    noClasses()
        .that()
        .resideOutsideOfPackages("ruleboard.kits..", "ruleboard.facts.*..", "ruleboard.tictactoe..")
        .and()
        .doNotBelongToAnyOf(State.class)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "ruleboard.facts.marks..", "ruleboard.facts.pieces..", "ruleboard.facts.robots..")
        .check(SOURCE);
  }

  @Test
  void noKitKnowsAnother() {
    slices().matching("ruleboard.kits.(*)..").should().notDependOnEachOther().check(SOURCE);
  }
}
