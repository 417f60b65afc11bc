package ruleboard.studio.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.pages.Drawn;
import ruleboard.worker.Remark;

/**
 * The open board as the page shows it.
 *
 * @param stale whether the picture is of the last good board, since the files have errors
 * @param whyNewFile why it cannot be saved in place, or empty
 * @param toSave the files of a joined course that saving would change
 */
public record BoardView(
    String file,
    String stem,
    String text,
    List<Remark> remarks,
    boolean stale,
    boolean painted,
    boolean changedOnDisk,
    String whyNewFile,
    List<FileText> toSave,
    boolean canUndo,
    boolean canRedo,
    boolean hasDraft,
    String whyNoDraft,
    boolean canRevert,
    String rulesDir,
    @Nullable Drawn drawn) {

  public record FileText(String file, String text) {}

  public static BoardView of(OpenBoard open) {
    Optional<BoardFile> shown = open.shown();
    boolean stale = !open.errors().isEmpty();
    List<Problem> problems =
        stale ? open.errors() : shown.map(BoardFile::warnings).orElse(List.of());
    SavePlan plan = open.savePlan();
    return new BoardView(
        shown.map(BoardFile::file).orElse(open.name()),
        open.stem(),
        open.text(),
        Remark.of(problems),
        stale,
        open.isPainted(),
        open.isChangedOnDisk(),
        plan.whyNewFile(),
        plan.joined().stream()
            .flatMap(editor -> editor.texts().entrySet().stream())
            .map(
                file ->
                    new FileText(
                        open.folder()
                            .toAbsolutePath()
                            .normalize()
                            .relativize(file.getKey().toAbsolutePath().normalize())
                            .toString(),
                        file.getValue()))
            .toList(),
        open.history().canUndo(),
        open.history().canRedo(),
        open.draft().isOffered(),
        open.draft().failure(),
        open.canRevert(),
        Objects.toString(open.options().rulesDir(), ""),
        shown.map(Drawn::of).orElse(null));
  }
}
