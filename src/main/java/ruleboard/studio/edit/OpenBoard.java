package ruleboard.studio.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.formats.edit.BoardEditor;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.common.Refusal;
import ruleboard.text.TextFile;

/** The board in the studio: its file, the last good reading of that, and the painting on top. */
public final class OpenBoard {
  private static final Pattern PLAIN_NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .()-]{0,99}");

  private final RuleOptions options;
  private final History history = new History();
  private String name;

  /** The reading that the painting started from. */
  private @Nullable BoardFile saved;

  private @Nullable BoardFile shown;

  /** A newer reading, which would cost the painting. */
  private @Nullable BoardFile newer;

  private List<Problem> errors = List.of();
  private String brokenText = "";
  private String strokeId = "";
  private @Nullable Board beforeStroke;

  /**
   * Opens a file or a shipped board. One with errors opens too, but one that is missing does not.
   */
  public OpenBoard(String name, RuleOptions options) {
    this.name = name;
    this.options = options;
    try {
      saved = Boards.read(name, options);
      shown = saved;
    } catch (BadInputException bad) {
      // No edit of a file can mend an option.
      boolean inOption =
          bad.problems().stream().anyMatch(error -> error.location().file().startsWith("--"));
      if (inOption || bad instanceof UnreadableFileException || !Files.isRegularFile(path())) {
        throw bad;
      }
      noteErrors(bad);
    }
  }

  public String name() {
    return name;
  }

  public Optional<BoardFile> shown() {
    return Optional.ofNullable(shown);
  }

  public BoardFile required() {
    return shown().orElseThrow(() -> new Refusal("Mend the errors in " + name + " first."));
  }

  /** Why the files on disk cannot be read as they are now. */
  public List<Problem> errors() {
    return errors;
  }

  /** The text that the lines of problems refer to. */
  public String text() {
    return errors.isEmpty() || brokenText.isEmpty()
        ? shown().map(BoardFile::text).orElse("")
        : brokenText;
  }

  public History history() {
    return history;
  }

  public boolean isPainted() {
    return saved != null && !saved.board().equals(required().board());
  }

  public boolean isChangedOnDisk() {
    return newer != null;
  }

  /** Why saving needs a new file, if it does. */
  Optional<String> whyNotInPlace() {
    if (saved == null || saved.editableInPlace()) {
      return Optional.empty();
    }
    if (saved.source() == null) {
      return Optional.of(
          "This board comes with Ruleboard, so your version gets a file of its own.");
    }
    return Optional.of(
        saved.kind() == BoardFile.Kind.JOINED_YAML
            ? "This course is joined from parts. They stay as they are, and the whole goes into one new file."
            : "This board is imported. The original stays as it is, and your version is written as YAML.");
  }

  /** Where new files go: beside the board, or for a shipped one in the working directory. */
  public Path folder() {
    return saved != null && saved.source() == null ? Path.of("") : path().resolveSibling("");
  }

  /** The board's file name without folders or extension. */
  public String stem() {
    return String.valueOf(path().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** Every file and rules folder whose change may change the board or its rules. */
  public Set<Path> watched() {
    Set<Path> paths = new HashSet<>(Set.of(path()));
    Stream.of(saved, shown, newer)
        .filter(Objects::nonNull)
        .forEach(
            file -> {
              paths.addAll(file.files());
              file.rulebook().packs().stream()
                  .map(Pack::path)
                  .filter(Objects::nonNull)
                  .forEach(paths::add);
            });
    options.packs().stream().map(TextFile::path).forEach(paths::add);
    Optional.ofNullable(options.rulesDir()).ifPresent(paths::add);
    return paths;
  }

  /** Reads the files again. Painting that is not saved stays in view. */
  public void reload() {
    try {
      BoardFile read = Boards.read(name, options);
      errors = List.of();
      if (saved == null || !isPainted() || read.board().equals(required().board())) {
        adopt(read);
        return;
      }
      boolean same = read.text().equals(saved.text()) && read.board().equals(saved.board());
      newer = same ? null : read;
      saved = same ? read : saved;
      show(required().board());
    } catch (BadInputException bad) {
      noteErrors(bad);
    }
  }

  /** Shows the file as it is on disk. Undo brings the painting back. */
  public void takeDiskVersion() {
    adopt(Boards.read(name, options));
  }

  /** Changes the board. Changes in a row with one id replace each other, and are undone as one. */
  public void change(String id, UnaryOperator<Board> change) {
    Board now = required().board();
    Board start = id.equals(strokeId) ? beforeStroke : null;
    show(change.apply(start == null ? now : start));
    if (start == null && !now.equals(required().board())) {
      history.leave(now);
      strokeId = id;
      beforeStroke = now;
    }
  }

  public void undo() {
    beforeStroke = null;
    history.undo(required().board(), this::show);
  }

  public void redo() {
    beforeStroke = null;
    history.redo(required().board(), this::show);
  }

  public void save() {
    String text = required().text();
    whyNotInPlace()
        .ifPresent(
            why -> {
              throw new Refusal(why);
            });
    Path path = path();
    if (Files.exists(path) && !TextFile.read(path, name).equals(requireNonNull(saved).text())) {
      throw new Refusal(
          name
              + " has changed on disk, and was left as it is. Save your painting as a new file, or load the file.");
    }
    TextFile.rewrite(path, text);
    reload();
  }

  /** Writes a new file beside the board, and goes on with that. */
  public void saveAs(String fileName) {
    if (!PLAIN_NAME.matcher(fileName).matches()) {
      throw new Refusal("Give a file name of letters, digits, spaces and dashes, with no folder.");
    }
    Path path =
        folder()
            .resolve(
                TextFile.path(fileName.matches("(?i).*\\.ya?ml") ? fileName : fileName + ".yaml"));
    TextFile.create(path, required().asOneYaml());
    name = path.toString();
    errors = List.of();
    takeDiskVersion();
  }

  private void adopt(BoardFile read) {
    if (shown != null && !shown.board().equals(read.board())) {
      history.leave(shown.board());
    }
    saved = read;
    shown = read;
    newer = null;
    beforeStroke = null;
  }

  /** Shows a board as it would be saved, which also refuses one that could not be read back. */
  private void show(Board board) {
    BoardFile base = requireNonNull(saved);
    if (board.equals(base.board())) {
      saved = newer == null ? base : newer;
      shown = saved;
      newer = null;
      return;
    }
    String text =
        base.kind() == BoardFile.Kind.YAML
            ? BoardEditor.edit(base, board, options)
            : BoardWriter.write(board, new Library(options).rulebook(board));
    shown = Boards.parse(text, new Location(base.file(), 1, 1), folder(), options);
  }

  private void noteErrors(BadInputException bad) {
    errors = bad.problems();
    try {
      boolean inOwnFile = errors.stream().anyMatch(error -> error.location().file().equals(name));
      brokenText = inOwnFile ? TextFile.read(path(), name) : "";
    } catch (BadInputException unreadable) {
      brokenText = "";
    }
  }

  private Path path() {
    return TextFile.path(name);
  }
}
