package ruleboard.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.scenario.Language;

class LanguageTest {
  @Test
  void eachExampleIsAnExampleOfItsOwnStep() {
    for (Language language : Language.ALL) {
      for (Language.Phrase phrase : language.phrases()) {
        assertThat(Phrasings.matching(phrase.sentence())).as(phrase.example()).contains(phrase);
      }
    }
  }

  @Test
  void everyStepIsListedInEachOfItsLanguages() {
    for (Language language : Language.ALL) {
      assertThat(
              Phrasings.ALL.stream()
                  .filter(each -> each.language().equals(language))
                  .map(Phrasings.Phrasing::step)
                  .distinct())
          .containsExactlyInAnyOrderElementsOf(steps(language));
    }
  }

  @Test
  void norwegianSaysAllThatEnglishDoes() {
    assertThat(steps(Language.of("no"))).isEqualTo(steps(Language.of("en")));
  }

  @ParameterizedTest
  @CsvSource({
    "en, When robot 1 announces a power down",
    "no, Når 5 faser spilles",
    "nb_NO, helomvending",
    "da, Når spillet nulstilles",
    "zh, 那么 轮到 O 落子",
    "zh-CN, 假如 新开一局棋"
  })
  void stepsListsALanguage(String language, String example) {
    assertThat(Cli.run("steps", "--language", language).out()).contains(example);
  }

  @Test
  void anUnknownLanguageIsABadCall() {
    Cli run = Cli.run("steps", "--language", "fr");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("en, no, da, zh-CN");
  }

  private static List<String> steps(Language language) {
    return language.phrases().stream().map(Language.Phrase::step).toList();
  }
}
