package ruleboard.lsp;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import ruleboard.board.Problem;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.check.Underline;
import ruleboard.lsp.project.Document;

/** What can be done from the lines of a file: quick fixes, and our commands. */
record Actions(Workspace workspace, Document document) {
  List<CodeLens> lenses() {
    String uri = workspace.places.uri(document.path());
    List<Heading> headings = workspace.assistant.outline(document);
    Command coverage =
        new Command("Show the rules that no scenario fires", Commands.COVERAGE, List.of(uri));
    return switch (document.kind()) {
      case BOARD ->
          List.of(
              lens(
                  0,
                  document.text().length(),
                  new Command("Open in the studio", Commands.STUDIO, List.of(uri))));
      case RULES ->
          headings.stream()
              .limit(1)
              .map(first -> lens(first.start(), document.text().length(), coverage))
              .toList();
      case FEATURE ->
          headings.stream()
              .flatMap(
                  feature ->
                      Stream.concat(
                          feature.parts().stream()
                              .filter(part -> part.kind() == Offer.Kind.STEP)
                              .map(
                                  scenario ->
                                      lens(
                                          scenario.start(),
                                          scenario.end(),
                                          new Command(
                                              "Run this scenario",
                                              Commands.TEST,
                                              List.of(
                                                  uri,
                                                  document.source().lineAt(scenario.start())
                                                      + 1)))),
                          Stream.of(
                              lens(
                                  feature.start(),
                                  feature.end(),
                                  new Command("Run this feature", Commands.TEST, List.of(uri))),
                              lens(feature.start(), feature.end(), coverage))))
              .toList();
      default -> List.of();
    };
  }

  /** Not every editor shows lenses, so their commands are among these too. */
  Stream<CodeAction> on(Range range) {
    Stream<CodeAction> commands =
        lenses().stream()
            .filter(lens -> sharesLine(reach(lens), range))
            .map(
                lens -> {
                  CodeAction action = new CodeAction(lens.getCommand().getTitle());
                  action.setCommand(lens.getCommand());
                  action.setKind(CodeActionKind.Source);
                  return action;
                });
    return Stream.concat(
        workspace.standing.in(document.path()).stream().flatMap(problem -> fixes(problem, range)),
        commands);
  }

  private Stream<CodeAction> fixes(Problem problem, Range range) {
    Diagnostic diagnostic = Wording.diagnostic(document, problem);
    return Underline.of(problem, document).fixes().stream()
        .filter(fix -> sharesLine(diagnostic.getRange(), range))
        .map(
            fix -> {
              CodeAction action = new CodeAction("Change to " + fix);
              action.setKind(CodeActionKind.QuickFix);
              action.setDiagnostics(List.of(diagnostic));
              action.setEdit(
                  new WorkspaceEdit(
                      Map.of(
                          workspace.places.uri(document.path()),
                          List.of(new TextEdit(diagnostic.getRange(), fix)))));
              return action;
            });
  }

  /** A lens lies on one line, and keeps the lines that it is about as its data. */
  private CodeLens lens(int from, int to, Command command) {
    return new CodeLens(
        Addresses.range(document, from, from), command, Addresses.range(document, from, to));
  }

  private static Range reach(CodeLens lens) {
    return (Range) lens.getData();
  }

  private static boolean sharesLine(Range one, Range other) {
    return one.getStart().getLine() <= other.getEnd().getLine()
        && other.getStart().getLine() <= one.getEnd().getLine();
  }
}
