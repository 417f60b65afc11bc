package ruleboard.studio.edit;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.kit.Terms;
import ruleboard.pack.Pack;
import ruleboard.pack.Rulebook;
import ruleboard.picture.SvgPicture;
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

  /** A board without errors. */
  public record Drawn(
      String name,
      List<String> goal,
      String game,
      String kit,
      Terms words,
      int registers,
      int width,
      int height,
      String svg,
      int flags,
      List<String> players,
      Map<Integer, List<String>> seatings,
      int minPlayers,
      int maxPlayers,
      List<String> packs,
      List<SettingView> settings) {
    public static Drawn of(BoardFile file) {
      Board board = file.board();
      Rulebook rulebook = file.rulebook();
      return new Drawn(
          board.name(),
          Stream.concat(
                  Stream.of(rulebook.ownPack().description(), board.description()),
                  rulebook.addedPacks().stream().map(Pack::description))
              .filter(text -> !text.isEmpty())
              .distinct()
              .toList(),
          board.game(),
          rulebook.kit().name(),
          rulebook.terms(),
          rulebook.registers(),
          board.width(),
          board.height(),
          SvgPicture.of(board, rulebook.elements()).bare(),
          board.flags().size(),
          board.players(),
          IntStream.rangeClosed(rulebook.minPlayersOn(board), rulebook.maxPlayersOn(board))
              .boxed()
              .collect(toMap(count -> count, count -> rulebook.kit().playersOn(board, count))),
          rulebook.minPlayersOn(board),
          rulebook.maxPlayersOn(board),
          board.packs(),
          rulebook.settings().values().stream()
              .map(
                  setting ->
                      new SettingView(setting.name(), setting.description(), setting.value()))
              .toList());
    }
  }

  public record FileText(String file, String text) {}

  public record SettingView(String name, String description, Object value) {}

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
