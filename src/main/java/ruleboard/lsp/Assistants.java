package ruleboard.lsp;

import java.util.List;
import java.util.Optional;
import ruleboard.board.BadInputException;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.drl.DrlAssistant;
import ruleboard.lsp.gherkin.FeatureAssistant;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Games;
import ruleboard.lsp.project.Project;
import ruleboard.lsp.yaml.Shelves;
import ruleboard.lsp.yaml.YamlAssistant;
import ruleboard.scenario.run.FeatureReader;

/** Asks the assistant for a file's language. */
final class Assistants implements Assistant {
  private final Assistant rules;
  private final YamlAssistant yaml;
  private final Assistant features;

  Assistants(Project project, Games games, FeatureReader reader) {
    Shelves shelves = new Shelves(project);
    rules = new DrlAssistant(games);
    yaml = new YamlAssistant(games, shelves);
    features = new FeatureAssistant(reader, yaml, shelves);
  }

  @Override
  public Offers at(Document document, int offset) {
    try {
      return of(document).map(assistant -> assistant.at(document, offset)).orElse(Offers.NONE);
    } catch (BadInputException toldAsAProblem) {
      return Offers.NONE;
    }
  }

  @Override
  public List<Heading> outline(Document document) {
    return of(document).map(assistant -> assistant.outline(document)).orElse(List.of());
  }

  private Optional<Assistant> of(Document document) {
    return switch (document.kind()) {
      case RULES -> Optional.of(rules);
      case MANIFEST, BOARD, PERHAPS_BOARD -> Optional.of(yaml);
      case FEATURE -> Optional.of(features);
      case OTHER -> Optional.empty();
    };
  }
}
