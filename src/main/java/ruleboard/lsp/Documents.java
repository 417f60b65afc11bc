package ruleboard.lsp;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.project.Document;
import ruleboard.text.TextFile;

/** Answers the editor's questions about one file. */
final class Documents implements TextDocumentService {
  private final Supplier<Workspace> workspace;

  Documents(Supplier<Workspace> workspace) {
    this.workspace = workspace;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    hold(params.getTextDocument().getUri(), params.getTextDocument().getText())
        .ifPresent(
            document -> {
              if (document.text().equals(savedText(document.path()))) {
                workspace.get().checks.opened(document);
              } else {
                workspace.get().checks.changed(document, true);
              }
            });
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params.getContentChanges().stream()
        .reduce((earlier, later) -> later)
        .flatMap(change -> hold(params.getTextDocument().getUri(), change.getText()))
        .ifPresent(document -> workspace.get().checks.changed(document, false));
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    workspace
        .get()
        .document(params.getTextDocument())
        .ifPresent(document -> workspace.get().checks.changed(document, true));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    Workspace all = workspace.get();
    all.document(params.getTextDocument())
        .ifPresent(
            document -> {
              all.project.release(document.path());
              Document saved = Document.read(document.path());
              if (!saved.text().equals(document.text())) {
                all.checks.changed(saved, true);
              }
            });
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return CompletableFuture.completedFuture(
        Either.forRight(
            ask(params, workspace.get().wording::completions).orElseGet(CompletionList::new)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return CompletableFuture.completedFuture(ask(params, Wording::hover).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    Workspace all = workspace.get();
    List<Location> homes =
        ask(params, (document, offers) -> offers.written(document.text()))
            .orElse(List.of())
            .stream()
            .flatMap(offer -> Stream.ofNullable(offer.home()))
            .limit(1)
            .map(
                home -> {
                  Position start =
                      new Position(Math.max(0, home.line() - 1), Math.max(0, home.column() - 1));
                  return new Location(
                      all.places.uri(all.shipped.fileOf(home.file())), new Range(start, start));
                })
            .toList();
    return CompletableFuture.completedFuture(Either.forLeft(homes));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return CompletableFuture.completedFuture(
        workspace.get().document(params.getTextDocument()).stream()
            .flatMap(
                document ->
                    workspace.get().assistant.outline(document).stream()
                        .map(
                            heading ->
                                Either.<SymbolInformation, DocumentSymbol>forRight(
                                    Wording.symbol(document, heading))))
            .toList());
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    Workspace all = workspace.get();
    boolean takesRules = params.getContext() == null || params.getContext().isIncludeDeclaration();
    return CompletableFuture.supplyAsync(
        () ->
            ruleAt(params).stream()
                .flatMap(rule -> rule.mentions(all.project, all.assistant).stream())
                .filter(
                    mention ->
                        takesRules
                            || !mention.origin().equals(Optional.of(mention.document().path())))
                .map(
                    mention ->
                        new Location(all.places.uri(mention.document().path()), mention.range()))
                .toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return CompletableFuture.completedFuture(Either3.forFirst(renamable(params).range()));
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    Workspace all = workspace.get();
    String name = params.getNewName().strip();
    List<RuleName> mentions = renamable(params).mentions(all.project, all.assistant);
    if (!name.matches("[^\"\\\\|<>\\p{Cc}]+")) {
      throw refusal("A rule's name is one line, with none of \" \\ | < >.");
    }
    if (mentions.stream().anyMatch(mention -> mention.clashesWith(name))) {
      throw refusal(
          "There is a rule \"" + name + "\" already, and one of the two would replace the other.");
    }
    return CompletableFuture.completedFuture(
        new WorkspaceEdit(
            mentions.stream()
                .collect(
                    groupingBy(
                        mention -> all.places.uri(mention.document().path()),
                        Collectors.mapping(
                            mention -> new TextEdit(mention.range(), mention.spelling(name)),
                            Collectors.toList())))));
  }

  @Override
  public CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
    return CompletableFuture.completedFuture(
        workspace
            .get()
            .document(params.getTextDocument())
            .map(document -> new Actions(workspace.get(), document).lenses())
            .orElse(List.of()));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return CompletableFuture.completedFuture(
        workspace.get().document(params.getTextDocument()).stream()
            .flatMap(document -> new Actions(workspace.get(), document).on(params.getRange()))
            .map(Either::<Command, CodeAction>forRight)
            .toList());
  }

  private Optional<Document> hold(String uri, String text) {
    return Addresses.path(uri)
        .map(
            path -> {
              Document document = Document.of(path, TextFile.normalise(text));
              workspace.get().places.note(path, uri);
              workspace.get().project.hold(document);
              return document;
            });
  }

  private static String savedText(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return TextFile.read(in, file.toString());
    } catch (IOException | BadInputException notSaved) {
      return "";
    }
  }

  private <T> Optional<T> ask(
      TextDocumentPositionParams params, BiFunction<Document, Offers, @Nullable T> answer) {
    return workspace
        .get()
        .document(params.getTextDocument())
        .map(
            document ->
                answer.apply(
                    document,
                    workspace
                        .get()
                        .assistant
                        .at(document, Addresses.offset(document, params.getPosition()))));
  }

  private Optional<RuleName> ruleAt(TextDocumentPositionParams params) {
    return workspace
        .get()
        .document(params.getTextDocument())
        .flatMap(
            document ->
                RuleName.at(
                    document,
                    Addresses.offset(document, params.getPosition()),
                    workspace.get().assistant));
  }

  private RuleName renamable(TextDocumentPositionParams params) {
    RuleName rule =
        ruleAt(params).orElseThrow(() -> refusal("Only the name of a rule can be renamed."));
    rule.obstacle(workspace.get().project)
        .ifPresent(
            why -> {
              throw refusal(why);
            });
    return rule;
  }

  static ResponseErrorException refusal(String why) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, why, null));
  }
}
