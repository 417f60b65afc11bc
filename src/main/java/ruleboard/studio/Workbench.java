package ruleboard.studio;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.tune.Edit;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;
import ruleboard.pages.Feed;
import ruleboard.pages.Refusal;
import ruleboard.studio.edit.BoardView;
import ruleboard.studio.edit.OpenBoard;
import ruleboard.studio.edit.Outline;
import ruleboard.studio.edit.Palette;
import ruleboard.studio.edit.Stroke;
import ruleboard.studio.play.LiveChecks;
import ruleboard.studio.play.LiveGame;
import ruleboard.studio.play.LivePlaytest;
import ruleboard.studio.play.ValidBoard;
import ruleboard.studio.worker.BoardVersion;
import ruleboard.studio.worker.PrintOrder;
import ruleboard.studio.worker.StudioRules;
import ruleboard.text.FileWatch;
import ruleboard.text.OutputFile;
import ruleboard.worker.Threads;

/**
 * Keeps the open board, its checks, the game and the playtest in step with each other and the disk.
 */
public final class Workbench implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofMillis(150);
  private static final int LOOKS_A_RETRY = 4;

  /** The boards that the page may open. */
  record Shelf(List<String> beside, List<String> shipped) {}

  private final RuleOptions options;
  private final Feed feed = new Feed();
  private final FileWatch files = new FileWatch();
  private final StudioRules rules;
  private final LiveChecks checks;
  private final LiveGame match;
  private final LivePlaytest playtest;
  private final ExecutorService watcher;
  private OpenBoard board;
  private @Nullable ValidBoard subject;
  private @Nullable Palette palette;
  private @Nullable Object paletteBasis;
  private int looksWithErrors;

  public Workbench(OpenBoard board, RuleOptions options) {
    this.board = board;
    this.options = options;
    rules = new StudioRules();
    checks = new LiveChecks(rules, feed);
    match = new LiveGame(rules, feed);
    playtest = new LivePlaytest(rules, feed);
    publish();
    watcher = Threads.every(LOOK_EVERY, "files", this::look);
  }

  public Feed feed() {
    return feed;
  }

  public LiveGame match() {
    return match;
  }

  public LiveChecks checks() {
    return checks;
  }

  public LivePlaytest playtest() {
    return playtest;
  }

  public synchronized ValidBoard subject() {
    board.required();
    return requireNonNull(subject);
  }

  /** Does something to the open board, and tells the page and the others what came of it. */
  public synchronized void edit(Consumer<OpenBoard> action) {
    try {
      action.accept(board);
    } finally {
      board.keepDraft();
      publish();
    }
  }

  public void paint(Stroke stroke) {
    edit(open -> open.change(stroke.id(), now -> requireNonNull(palette).paint(now, stroke)));
  }

  public void reshape(Outline outline) {
    edit(
        open ->
            open.change(
                UUID.randomUUID().toString(),
                now -> outline.applyTo(now, requireNonNull(palette))));
  }

  /** Paints some of a search's changes onto the board, as one step. */
  public void takeChanges(List<Integer> taken) {
    edit(
        open ->
            open.change(
                UUID.randomUUID().toString(),
                now -> Edit.apply(playtest.edits(taken), now, open.required().rulebook())));
  }

  /** Writes a round of the game as a new file beside the board, and gives its name. */
  public String saveScenario(int round) {
    Path folder;
    String stem;
    synchronized (this) {
      folder = board.folder();
      stem =
          board.stem()
              + "-"
              + board.required().rulebook().terms().turn().replaceAll("\\P{L}", "")
              + "-"
              + round;
    }
    String gherkin = match.scenario(round, folder);
    Path path = folder.resolve(stem + ".feature");
    for (int copy = 2; Files.exists(path); copy++) {
      path = folder.resolve(stem + "-" + copy + ".feature");
    }
    OutputFile.create(path, gherkin);
    return path.toString();
  }

  /** The PDF of the board as it is painted. */
  public JsonNode print(PrintOrder order) {
    return rules.call(StudioRules.Task.PRINT, subject().edition(), order, JsonNode.class);
  }

  public synchronized Shelf shelf() {
    Path folder = board.folder();
    try (Stream<Path> listed = Files.list(folder)) {
      return new Shelf(
          listed
              .filter(Files::isRegularFile)
              .map(Path::toString)
              .filter(name -> name.matches("(?i).*\\.(ya?ml|tm[xj]|txt)"))
              .sorted()
              .toList(),
          Boards.shippedNames());
    } catch (IOException closedFolder) {
      return new Shelf(List.of(), Boards.shippedNames());
    }
  }

  /** Opens a board from the shelf in place of this one. */
  public void open(String name) {
    Shelf shelf = shelf();
    if (!shelf.beside().contains(name) && !shelf.shipped().contains(name)) {
      throw new Refusal("The studio opens only shipped boards, and those beside the open one.");
    }
    OpenBoard other = new OpenBoard(name, options);
    match.end();
    playtest.clear();
    synchronized (this) {
      if (!board.draft().isOffered()) {
        board.draft().discard();
      }
      board.draft().close();
      board = other;
      // If it is the same file, the board before it held its draft.
      other.lookForDraft();
      subject = null;
      checks.clear();
      publish();
    }
  }

  @Override
  public void close() {
    watcher.shutdownNow();
    feed.close();
    checks.close();
    match.close();
    rules.close();
    synchronized (this) {
      board.draft().close();
    }
  }

  private synchronized void look() {
    // What an error lacks may be any file, such as a part that is yet to be written.
    boolean retry = !board.errors().isEmpty() && ++looksWithErrors % LOOKS_A_RETRY == 0;
    if (files.hasChanged(board.watched()) || retry) {
      paletteBasis = retry ? paletteBasis : null;
      edit(OpenBoard::reload);
    }
  }

  private void publish() {
    feed.publish("board", BoardView.of(board));
    board.shown().ifPresent(this::follow);
  }

  private void follow(BoardFile file) {
    ValidBoard now = new ValidBoard(file, BoardVersion.of(file, board.name(), options));
    if (subject == null || !subject.edition().equals(now.edition())) {
      subject = now;
      checks.start(now);
      match.follow(now);
      playtest.follow(now);
    }
    if (!Palette.basis(file).equals(paletteBasis)) {
      palette = new Palette(file, options);
      paletteBasis = Palette.basis(file);
      feed.publish("palette", palette.view());
    }
  }
}
