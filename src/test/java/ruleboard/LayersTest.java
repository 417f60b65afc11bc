package ruleboard;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final List<String> LAYERS =
      List.of(
          "board",
          "text",
          "pack",
          "formats",
          "facts",
          "rules",
          "game",
          "tictactoe",
          "analysis",
          "picture",
          "scenario",
          "studio",
          "cli");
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
        .dependOnClassesThat()
        .resideInAnyPackage("org.drools..", "org.kie..", "org.mvel2..")
        .check(SOURCE);
  }

  @Test
  void theRulesAreReachedOnlyThroughTheGame() {
    noClasses()
        .that()
        .resideOutsideOfPackages("ruleboard.rules..", "ruleboard.game..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("ruleboard.rules..")
        .check(SOURCE);
  }
}
