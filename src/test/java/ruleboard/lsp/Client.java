package ruleboard.lsp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import ruleboard.cli.Main;
import ruleboard.text.SourceText;
import ruleboard.worker.Threads;

/** An editor that drives the real process over the protocol. In a text, ‸ marks the cursor. */
final class Client implements LanguageClient, AutoCloseable {
  private static final int PATIENCE_SECONDS = 60;

  final Process process;
  final LanguageServer server;
  final List<String> shown = new CopyOnWriteArrayList<>();
  private final Map<String, List<Diagnostic>> problems = new HashMap<>();
  private final Set<String> open = new HashSet<>();
  private final Path root;

  Client(Path root, boolean isTrusted) throws IOException {
    this(Stream.concat(java().stream(), Stream.of("lsp")).toList(), root, isTrusted);
  }

  /** What stands for the launcher. */
  static List<String> java() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator)),
        Main.class.getName());
  }

  Client(List<String> command, Path root, boolean isTrusted) throws IOException {
    this.root = root;
    process =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            process.getInputStream(),
            process.getOutputStream(),
            Threads.inOrder("client"),
            null);
    launcher.startListening();
    server = launcher.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(root.toUri().toString(), "root")));
    params.setInitializationOptions(Map.of("trusted", isTrusted));
    params.setCapabilities(
        new MessageJsonHandler(Map.of())
            .getGson()
            .fromJson(
                "{textDocument: {completion: {completionItem: {snippetSupport: true}}}, window: {showDocument: {support: true}}}",
                ClientCapabilities.class));
    await(server.initialize(params));
    server.initialized(new InitializedParams());
  }

  static <T> T await(CompletableFuture<T> answer) {
    return answer.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  String uri(String file) {
    return root.resolve(file).toUri().toString();
  }

  TextDocumentIdentifier id(String file) {
    return new TextDocumentIdentifier(uri(file));
  }

  /** Puts a text in the editor without saving it, and gives its cursor. */
  Position type(String file, String marked) {
    String text = marked.replace("‸", "");
    synchronized (this) {
      problems.remove(uri(file));
    }
    if (open.add(file)) {
      server
          .getTextDocumentService()
          .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "text", 1, text)));
    } else {
      server
          .getTextDocumentService()
          .didChange(
              new DidChangeTextDocumentParams(
                  new VersionedTextDocumentIdentifier(uri(file), 2),
                  List.of(new TextDocumentContentChangeEvent(text))));
    }
    String before = StringUtils.substringBefore(marked, "‸");
    return new Position(
        StringUtils.countMatches(before, '\n'), before.length() - before.lastIndexOf('\n') - 1);
  }

  void save(String file) {
    server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(id(file)));
  }

  void close(String file) {
    open.remove(file);
    server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(id(file)));
  }

  List<CompletionItem> completions(String file, Position at) {
    return await(server.getTextDocumentService().completion(new CompletionParams(id(file), at)))
        .getRight()
        .getItems();
  }

  List<String> labels(String file, String marked) {
    return completions(file, type(file, marked)).stream().map(CompletionItem::getLabel).toList();
  }

  String hover(String file, Position at) {
    Hover hover = await(server.getTextDocumentService().hover(new HoverParams(id(file), at)));
    return hover == null ? "" : hover.getContents().getRight().getValue();
  }

  /** The line that a definition leads to. */
  String definition(String file, String marked) throws IOException {
    Location home =
        await(
                server
                    .getTextDocumentService()
                    .definition(new DefinitionParams(id(file), type(file, marked))))
            .getLeft()
            .get(0);
    Path path = Path.of(URI.create(home.getUri()));
    return path.getFileName()
        + ": "
        + Files.readAllLines(path).get(home.getRange().getStart().getLine()).strip();
  }

  String command(String name, Object... arguments) {
    return await(
            server
                .getWorkspaceService()
                .executeCommand(new ExecuteCommandParams(name, List.of(arguments))))
        .toString();
  }

  /** Waits until a file's problems are as wanted. */
  synchronized List<Diagnostic> problems(String file, Predicate<List<Diagnostic>> wanted)
      throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!problems.containsKey(uri(file)) || !wanted.test(problems.get(uri(file)))) {
      assertThat(System.nanoTime() < end).as("%s has %s", file, problems).isTrue();
      wait(1000);
    }
    return problems.get(uri(file));
  }

  Diagnostic problem(String file, String words) throws InterruptedException {
    Predicate<Diagnostic> says = problem -> problem.getMessage().contains(words);
    return problems(file, all -> all.stream().anyMatch(says)).stream()
        .filter(says)
        .findFirst()
        .orElseThrow();
  }

  /** A text after an edit. */
  static String edited(String text, Range range, String replacement) {
    SourceText source = new SourceText("", text);
    return text.substring(
            0, source.lineStart(range.getStart().getLine()) + range.getStart().getCharacter())
        + replacement
        + text.substring(
            source.lineStart(range.getEnd().getLine()) + range.getEnd().getCharacter());
  }

  @Override
  public synchronized void publishDiagnostics(PublishDiagnosticsParams params) {
    problems.put(params.getUri(), params.getDiagnostics());
    notifyAll();
  }

  @Override
  public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params) {
    shown.add(params.getUri());
    return CompletableFuture.completedFuture(new ShowDocumentResult(true));
  }

  @Override
  public void showMessage(MessageParams params) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams params) {}

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    await(server.shutdown());
    server.exit();
    assertThat(await(process.onExit()).exitValue()).isZero();
    children.forEach(child -> await(child.onExit()));
  }
}
