package ruleboard.lsp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Problem;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.check.Underline;
import ruleboard.lsp.project.Document;

/** Puts offers, headings and problems into the protocol's forms. */
record Wording(boolean hasSnippets) {
  CompletionList completions(Document document, Offers offers) {
    Range range = Addresses.range(document, offers.from(), offers.to());
    List<CompletionItem> items = new ArrayList<>();
    for (Offer offer : offers.all()) {
      CompletionItem item = new CompletionItem(offer.label());
      boolean isSnippet = hasSnippets && !offer.snippet().isEmpty();
      item.setKind(kindOf(offer.kind()));
      item.setDetail(offer.detail().lines().findFirst().orElse(null));
      item.setDocumentation(offer.meaning());
      item.setSortText("%04d".formatted(items.size()));
      item.setInsertTextFormat(isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      item.setTextEdit(
          Either.forLeft(
              new TextEdit(
                  range,
                  isSnippet
                      ? offer.snippet()
                      : offer.snippet().equals(offer.label() + ": ")
                          ? offer.snippet()
                          : offer.label())));
      items.add(item);
    }
    return new CompletionList(false, items);
  }

  /** What users have written stays text, so a description can hold no link and no picture. */
  static @Nullable Hover hover(Document document, Offers offers) {
    String text =
        offers.written(document.text()).stream()
            .map(
                offer ->
                    (offer.detail().indent(4)
                            + "\n"
                            + offer.meaning().replaceAll("[\\\\`*_\\[\\]<>#&|~]", "\\\\$0"))
                        .stripTrailing())
            .filter(part -> !part.isBlank())
            .distinct()
            .collect(joining("\n\n---\n\n"));
    return text.isEmpty()
        ? null
        : new Hover(
            new MarkupContent(MarkupKind.MARKDOWN, text.replaceFirst("^\\n+", "")),
            Addresses.range(document, offers.from(), offers.to()));
  }

  static DocumentSymbol symbol(Document document, Heading heading) {
    SymbolKind kind =
        switch (heading.kind()) {
          case RULE, STEP -> SymbolKind.Function;
          case TYPE -> SymbolKind.Class;
          case METHOD -> SymbolKind.Method;
          case FILE -> SymbolKind.Module;
          default -> SymbolKind.Field;
        };
    return new DocumentSymbol(
        heading.name(),
        kind,
        Addresses.range(document, heading.start(), heading.end()),
        Addresses.range(document, heading.start(), heading.start()),
        null,
        heading.parts().stream().map(part -> symbol(document, part)).toList());
  }

  static Diagnostic diagnostic(Document document, Problem problem) {
    Underline span = Underline.of(problem, document);
    DiagnosticSeverity severity =
        switch (problem.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(
        Addresses.range(document, span.from(), span.to()),
        problem.message(),
        severity,
        "ruleboard");
  }

  private static CompletionItemKind kindOf(Offer.Kind kind) {
    return switch (kind) {
      case KEYWORD -> CompletionItemKind.Keyword;
      case TYPE -> CompletionItemKind.Class;
      case FIELD -> CompletionItemKind.Field;
      case METHOD -> CompletionItemKind.Method;
      case VARIABLE -> CompletionItemKind.Variable;
      case VALUE -> CompletionItemKind.Value;
      case FILE -> CompletionItemKind.File;
      case STEP -> CompletionItemKind.Function;
      case RULE -> CompletionItemKind.Reference;
    };
  }
}
