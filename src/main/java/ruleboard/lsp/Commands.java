package ruleboard.lsp;

import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.WorkspaceService;
import ruleboard.board.BadInputException;
import ruleboard.lsp.project.Document;
import ruleboard.worker.Threads;

/** Carries out our commands, and hears of changes outside the open files. */
final class Commands implements WorkspaceService, AutoCloseable {
  static final String TEST = "ruleboard.test";
  static final String COVERAGE = "ruleboard.coverage";
  static final String STUDIO = "ruleboard.studio";

  private final Supplier<Workspace> workspace;
  private final Supplier<LanguageClient> client;
  private final Studios studios;

  Commands(Supplier<Workspace> workspace, Supplier<LanguageClient> client, Studios studios) {
    this.workspace = workspace;
    this.client = client;
    this.studios = studios;
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    List<JsonPrimitive> values =
        Stream.ofNullable(params.getArguments())
            .flatMap(List::stream)
            .filter(JsonPrimitive.class::isInstance)
            .map(JsonPrimitive.class::cast)
            .toList();
    Path file =
        values.stream()
            .findFirst()
            .flatMap(uri -> Addresses.path(uri.getAsString()))
            .orElseThrow(() -> Documents.refusal("The first argument is the address of a file."));
    int line =
        values.stream()
            .filter(JsonPrimitive::isNumber)
            .mapToInt(JsonPrimitive::getAsInt)
            .findFirst()
            .orElse(0);
    Workspace all = workspace.get();
    Supplier<String> work =
        switch (params.getCommand()) {
          case TEST -> () -> all.checks.test(file, line, false);
          case COVERAGE -> () -> all.checks.test(all.project.rootOf(file), 0, true);
          case STUDIO -> () -> openStudio(file);
          default -> throw Documents.refusal("There is no command " + params.getCommand() + ".");
        };
    return CompletableFuture.supplyAsync(
        () -> {
          String result = work.get();
          client.get().showMessage(new MessageParams(MessageType.Info, result));
          return result;
        },
        task -> Threads.start("command", task));
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    Workspace all = workspace.get();
    params.getChanges().stream()
        .flatMap(change -> Addresses.path(change.getUri()).stream())
        .filter(file -> !all.project.unsaved().containsKey(file) && all.project.isSearched(file))
        .forEach(file -> all.checks.changed(Document.read(file), true));
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    workspace
        .get()
        .project
        .changeFolders(paths(params.getEvent().getAdded()), paths(params.getEvent().getRemoved()));
  }

  /** There is nothing to set: trust is given once, at the start. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  static List<Path> paths(List<WorkspaceFolder> folders) {
    return folders.stream().flatMap(folder -> Addresses.path(folder.getUri()).stream()).toList();
  }

  private String openStudio(Path board) {
    try {
      return workspace
          .get()
          .checks
          .trustedOptions(board)
          .map(options -> studios.open(board, options))
          .orElse(
              "The studio runs rules, which are code, so it is not opened until the editor trusts this folder.");
    } catch (BadInputException bad) {
      return "The studio cannot open this board: " + bad.getMessage();
    }
  }

  @Override
  public void close() {
    studios.close();
  }
}
