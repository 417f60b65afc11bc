package ruleboard.lsp;

import java.util.Optional;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.LanguageClient;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.check.Checks;
import ruleboard.lsp.check.ShownProblems;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Games;
import ruleboard.lsp.project.Project;
import ruleboard.lsp.project.ShippedCopy;
import ruleboard.scenario.run.FeatureReader;

/** All that one editor's server works with, once the editor has said who it is. */
final class Workspace implements AutoCloseable {
  final Addresses places = new Addresses();
  final ShippedCopy shipped = new ShippedCopy();
  final Project project;
  final Assistant assistant;
  final ShownProblems standing;
  final Checks checks;
  final Wording wording;

  Workspace(Project project, boolean hasSnippets, LanguageClient client) {
    this.project = project;
    Games games = new Games(project);
    FeatureReader features = new FeatureReader(project.options());
    assistant = new Assistants(project, games, features);
    wording = new Wording(hasSnippets);
    standing =
        new ShownProblems(
            (file, problems) -> {
              Document document = project.document(file);
              client.publishDiagnostics(
                  new PublishDiagnosticsParams(
                      places.uri(file),
                      problems.stream()
                          .map(problem -> Wording.diagnostic(document, problem))
                          .toList()));
            });
    checks = new Checks(project, games, standing, features);
  }

  Optional<Document> document(TextDocumentIdentifier identifier) {
    return Addresses.path(identifier.getUri()).map(project::document);
  }

  @Override
  public void close() {
    checks.close();
    shipped.close();
  }
}
