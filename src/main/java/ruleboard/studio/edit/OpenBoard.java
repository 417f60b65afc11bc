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
import ruleboard.formats.edit.JoinedEditor;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pages.Refusal;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

/** The board in the studio: its file, the last good reading of that, and the painting on top. */
public final class OpenBoard {
  private static final Pattern PLAIN_NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_ .()-]{0,99}");

  private final RuleOptions options;
  private final Versions history = new Versions();
  private String name;

  /** The reading that the painting started from. */
  private @Nullable BoardFile saved;

  private @Nullable BoardFile shown;

  /** The file as it was last read, which is newer than {@code saved} if someone else changed it. */
  private @Nullable BoardFile disk;

  private int savedEdition;
  private int diskEdition;
  private Unsaved draft;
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
      disk = saved;
    } catch (BadInputException bad) {
      // No edit of a file can mend an option.
      boolean inOption =
          bad.problems().stream().anyMatch(error -> error.location().file().startsWith("--"));
      if (inOption || bad instanceof UnreadableFileException || !Files.isRegularFile(path())) {
        throw bad;
      }
      noteErrors(bad);
    }
    draft = newDraft();
  }

  RuleOptions options() {
    return options;
  }

  public Unsaved draft() {
    return draft;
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

  public Versions history() {
    return history;
  }

  public boolean isPainted() {
    return saved != null && !saved.board().equals(required().board());
  }

  public boolean isChangedOnDisk() {
    return savedEdition != diskEdition;
  }

  SavePlan savePlan() {
    if (disk == null) {
      return SavePlan.IN_PLACE;
    }
    return SavePlan.of(disk, isChangedOnDisk() ? disk.board() : required().board(), options);
  }

  /** Where new files go: beside the board, or for a shipped one in the working directory. */
  public Path folder() {
    return disk != null && disk.source() == null ? Path.of("") : path().resolveSibling("");
  }

  /** The board's file name without folders or extension. */
  public String stem() {
    return String.valueOf(path().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** Every file and rules folder whose change may change the board or its rules. */
  public Set<Path> watched() {
    Set<Path> paths = new HashSet<>(Set.of(path()));
    Stream.of(saved, shown, disk)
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

  /** Reads the files again. Painting that is not saved stays on view. */
  public void reload() {
    try {
      BoardFile read = Boards.read(name, options);
      errors = List.of();
      if (disk != null && read.text().equals(disk.text()) && read.board().equals(disk.board())) {
        // Only its rules can have changed.
        disk = read;
        show(new Versions.Version(required().board(), requireNonNull(saved), savedEdition));
      } else if (saved == null || !isPainted() || read.board().equals(required().board())) {
        adopt(read);
      } else {
        disk = read;
        diskEdition++;
      }
    } catch (BadInputException bad) {
      noteErrors(bad);
    }
  }

  /** Shows the file as it is on disk. Undo brings the painting back. */
  public void takeDiskVersion() {
    adopt(Boards.read(name, options));
  }

  /** Changes the board. Changes of one id are one step: each starts from before the first. */
  public void change(String id, UnaryOperator<Board> change) {
    if (draft.isOffered()) {
      throw new Refusal("Restore or discard the unsaved painting first.");
    }
    Versions.Version now = version();
    Board start = id.equals(strokeId) ? beforeStroke : null;
    try {
      show(change.apply(start == null ? now.board() : start));
    } catch (BadInputException | Refusal refused) {
      // The first dab of a drag has lifted what it carries.
      if (start != null) {
        show(start);
        history.forget();
        beforeStroke = null;
      }
      throw refused;
    }
    if (start == null && !now.board().equals(required().board())) {
      history.leave(now);
      strokeId = id;
      beforeStroke = now.board();
    }
  }

  public void undo() {
    beforeStroke = null;
    history.undo(version(), this::show);
  }

  public void redo() {
    beforeStroke = null;
    history.redo(version(), this::show);
  }

  public void save() {
    SavePlan plan = savePlan();
    if (!plan.whyNewFile().isEmpty()) {
      throw new Refusal(plan.whyNewFile());
    }
    BoardFile painted = required();
    BoardFile base = requireNonNull(saved);
    Path path = path();
    boolean joined = requireNonNull(disk).kind() == BoardFile.Kind.JOINED_YAML;
    if (isChangedOnDisk()
        || (Files.exists(path) && !TextFile.read(path, name).equals(base.text()))
        || (joined && !Boards.read(name, options).board().equals(base.board()))) {
      throw new Refusal(
          name
              + " has changed on disk, and was left as it is. Save your painting as a new file, or load the file.");
    }
    if (joined) {
      plan.joined().ifPresent(JoinedEditor::write);
    } else {
      OutputFile.edit(path, base.text(), painted.text());
    }
    reload();
  }

  boolean canRevert() {
    return !errors.isEmpty() && !brokenText.isEmpty() && disk != null && disk.source() != null;
  }

  /** Puts the last good text back into a file with errors, and keeps the faulty text beside it. */
  public void revert() {
    reload();
    if (!canRevert()) {
      throw new Refusal("There is no good version to go back to.");
    }
    Path copy = TextFile.path(name + ".broken");
    for (int number = 2; Files.exists(copy); number++) {
      copy = TextFile.path(name + ".broken-" + number);
    }
    OutputFile.create(copy, brokenText);
    OutputFile.edit(path(), brokenText, requireNonNull(disk).text());
    reload();
  }

  /**
   * Shows what an earlier studio left unsaved. If the file has changed since, it cannot replace
   * that.
   */
  public void restoreDraft() {
    Unsaved.Painting painting = draft.read();
    Versions.Version now = version();
    Board painted = parse(painting.painted()).board();
    show(
        painting.base().equals(requireNonNull(disk).asOneYaml())
            ? new Versions.Version(painted, disk, diskEdition)
            : new Versions.Version(painted, parse(painting.base()), -1));
    history.leave(now);
    draft.discard();
  }

  /** Offers the unsaved painting that lies beside the board now, if one does. */
  public void lookForDraft() {
    draft.close();
    draft = newDraft();
  }

  /** Brings the hidden copy of the painting up to date. */
  public void keepDraft() {
    if (isPainted()) {
      draft.keep(new Unsaved.Painting(requireNonNull(saved).asOneYaml(), required().asOneYaml()));
    } else if (!draft.isOffered()) {
      draft.discard();
    }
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
    OutputFile.create(path, required().asOneYaml());
    name = path.toString();
    errors = List.of();
    if (!draft.isOffered()) {
      draft.discard();
    }
    takeDiskVersion();
    history.moveTo(requireNonNull(disk), diskEdition);
    lookForDraft();
  }

  private void adopt(BoardFile read) {
    if (shown != null && !shown.board().equals(read.board())) {
      history.leave(version());
      diskEdition++;
    }
    savedEdition = diskEdition;
    disk = read;
    saved = read;
    shown = read;
    beforeStroke = null;
  }

  private Versions.Version version() {
    return new Versions.Version(required().board(), requireNonNull(saved), savedEdition);
  }

  private Unsaved newDraft() {
    return new Unsaved(folder(), String.valueOf(path().getFileName()));
  }

  private BoardFile parse(String text) {
    return Boards.parse(text, new Location(requireNonNull(disk).file(), 1, 1), folder(), options);
  }

  private void show(Board board) {
    show(new Versions.Version(board, requireNonNull(saved), savedEdition));
  }

  /** Shows a board as its file would read once saved, so that it gets the same errors. */
  private void show(Versions.Version version) {
    Board board = version.board();
    BoardFile base = version.edition() == diskEdition ? requireNonNull(disk) : version.base();
    shown =
        board.equals(base.board())
            ? base
            : parse(
                base.kind() == BoardFile.Kind.YAML
                    ? BoardEditor.edit(base, board, options)
                    : BoardWriter.write(board, new Library(options).rulebook(board)));
    saved = base;
    savedEdition = version.edition();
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
