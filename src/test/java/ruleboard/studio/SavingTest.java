package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.formats.Boards;
import ruleboard.formats.edit.Canvas;
import ruleboard.pack.RuleOptions;
import ruleboard.pages.Refusal;
import ruleboard.studio.edit.BoardView;
import ruleboard.studio.edit.OpenBoard;
import ruleboard.studio.edit.Outline;
import ruleboard.studio.edit.Palette;
import ruleboard.text.Editor;
import ruleboard.worker.Remark;

class SavingTest {
  private Workshop shop;
  private OpenBoard open;

  @BeforeEach
  void paintAPit(@TempDir Path folder) {
    shop = new Workshop(folder);
    open = new OpenBoard(shop.board().toString(), RuleOptions.NONE);
    Strokes.paint(open, Strokes.of("pit", "a2"));
  }

  @Test
  void savingChangesNothingButWhatWasPainted() throws IOException {
    assertThat(Workshop.read(shop.board())).isEqualTo(Workshop.COURSE);
    open.save();
    assertThat(Workshop.read(shop.board()))
        .isEqualTo(Workshop.COURSE.replace(".  .  cw", "O  .  cw"));
    assertThat(open.isPainted()).isFalse();
    assertThat(shop.fileNames()).containsExactly("house.drl", "yard.yaml");
  }

  @ParameterizedTest
  @ValueSource(strings = {"# Only a comment.\nflags: [a1]", "flags: [b1]", "flags: [zz1]"})
  void aFileThatChangedOnDiskIsNotOverwritten(String edited) {
    Workshop.edit(shop.board(), "flags: [a1]", edited);
    String theirs = Workshop.read(shop.board());
    assertThatThrownBy(open::save).hasMessageContaining("has changed on disk");
    open.reload();
    assertThatThrownBy(open::save).hasMessageContaining("has changed on disk");
    assertThat(Workshop.read(shop.board())).isEqualTo(theirs);
    assertThat(open.required().board().floor(Square.of("a2"))).isEqualTo(Floor.PIT);
  }

  @Test
  void loadingTheChangedFileCanBeUndone() {
    Board painted = open.required().board();
    Workshop.edit(shop.board(), "[a1]", "[b1]");
    open.reload();
    assertThat(open.isChangedOnDisk()).isTrue();
    open.takeDiskVersion();
    assertThat(Fixtures.flagsOn(open.required().board())).containsExactly(Square.of("b1"));
    open.undo();
    assertThat(open.required().board()).isEqualTo(painted);
  }

  @Test
  void undoAfterSavingMineAsStaysWithTheNewFile() {
    Workshop.edit(shop.board(), "[a1]", "[b1]");
    open.reload();
    open.saveAs("mine");
    open.undo();
    assertThat(open.isChangedOnDisk()).isFalse();
    open.save();
    assertThat(Workshop.read(shop.folder().resolve("mine.yaml"))).isEqualTo(Workshop.COURSE);
  }

  @Test
  void aPackThatWasSavedIntoAPartLeavesItAgain() throws IOException {
    Path course =
        Files.writeString(
            shop.folder().resolve("course.yaml"),
            "game: roborally\nboards:\n  - {file: yard.yaml, at: a1}\n");
    open = new OpenBoard(course.toString(), RuleOptions.NONE);
    open.change(
        "oil",
        board -> {
          Canvas canvas = new Canvas(board);
          canvas.packs.add("oil");
          canvas.elements.add(new Element("oil", Square.of("b2"), Map.of()));
          return canvas.build();
        });
    open.save();
    assertThat(Workshop.read(shop.board())).contains("oil");
    open.undo();
    open.save();
    assertThat(Workshop.read(shop.board()) + Workshop.read(course)).doesNotContain("oil");
  }

  @ParameterizedTest
  @CsvSource({"chess, true", "hex, true", "go, true", "morris, false", "ur, false", "kalah, false"})
  void whatTheOutlineOffersWorks(String game, boolean isResizable) {
    open = new OpenBoard(game, RuleOptions.NONE);
    Board before = open.required().board();
    String text = open.text();
    assertThat(before.shape().isResizable(before)).isEqualTo(isResizable);
    String second = before.players().get(1);
    open.change("first", board -> new Outline(Outline.Part.FIRST, "", second).applyTo(board, null));
    assertThat(open.text()).contains("first: " + second);
    if (isResizable) {
      open.change(
          "height",
          board ->
              new Outline(Outline.Part.HEIGHT, "", "" + (board.height() + 1)).applyTo(board, null));
      assertThat(open.required().board().height()).isEqualTo(before.height() + 1);
      open.undo();
    }
    open.undo();
    assertThat(open.text()).isEqualTo(text);
  }

  @Test
  void savingAsGoesOnWithTheNewFile() {
    open.saveAs("New yard");
    Strokes.paint(open, Strokes.of("pit", "b2"));
    open.save();
    assertThat(Workshop.read(shop.folder().resolve("New yard.yaml")))
        .contains("O  O  cw", "# Do not lose this.");
    assertThat(Workshop.read(shop.board())).isEqualTo(Workshop.COURSE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../up", "sub/x.yaml", "sub\\x", ".hidden", "yard", "yard.yaml"})
  void aNewFileMustBeNewAndBesideTheBoard(String name) throws IOException {
    assertThatThrownBy(() -> open.saveAs(name)).hasMessageFindingMatch("no folder|already exists");
    assertThat(shop.fileNames()).containsExactly("house.drl", "yard.yaml");
    assertThat(Workshop.read(shop.board())).isEqualTo(Workshop.COURSE);
  }

  @Test
  void aNewFileIsAlwaysYaml() throws IOException {
    open.saveAs("code.drl");
    assertThat(shop.fileNames()).containsExactly("code.drl.yaml", "house.drl", "yard.yaml");
  }

  @Test
  void aShippedBoardIsNeverSavedInPlace() {
    OpenBoard shipped = new OpenBoard("first-steps", RuleOptions.NONE);
    assertThatThrownBy(shipped::save).hasMessageContaining("a file of its own");
    assertThat(shipped.folder()).isEqualTo(Path.of(""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"old.txt | 2 2\\n1;1 1;1\\n1;1 1;1\\n0 0\\n0 0"})
  void anImportedBoardIsSavedAsANewFile(String name, String lines) {
    Path original = shop.folder().resolve(name);
    String text = lines.replace("\\n", "\n");
    Editor.save(original, text);
    OpenBoard foreign = new OpenBoard(original.toString(), RuleOptions.NONE);
    Strokes.paint(foreign, Strokes.of("pit", "b2"));
    Board painted = foreign.required().board();
    assertThatThrownBy(foreign::save).isInstanceOf(Refusal.class);
    foreign.saveAs("fresh");
    assertThat(
            Boards.read(shop.folder().resolve("fresh.yaml").toString(), RuleOptions.NONE).board())
        .isEqualTo(painted);
    assertThat(Workshop.read(original)).isEqualTo(text);
  }

  @Test
  void aBoardWithErrorsOpensAndShowsOnceMended() {
    Workshop.edit(shop.board(), "cw", "cx");
    OpenBoard broken = new OpenBoard(shop.board().toString(), RuleOptions.NONE);
    assertThat(broken.shown()).isEmpty();
    assertThat(BoardView.of(broken).remarks())
        .extracting(Remark::line, Remark::square)
        .containsExactly(tuple(7, "c2"));
    Workshop.edit(shop.board(), "cx", "cw");
    broken.reload();
    assertThat(broken.errors()).isEmpty();
    assertThat(broken.required().board().name()).isEqualTo("Yard");
  }

  @Test
  void aSecondStudioLeavesTheFirstOnesUnsavedPaintingAlone(@TempDir Path other) {
    Path file = new Workshop(other).board();
    OpenBoard first = new OpenBoard(file.toString(), RuleOptions.NONE);
    OpenBoard second = new OpenBoard(file.toString(), RuleOptions.NONE);
    first.change(
        "stroke",
        board ->
            new Outline(Outline.Part.NAME, "", "Mine")
                .applyTo(board, new Palette(first.required(), RuleOptions.NONE)));
    first.keepDraft();

    second.keepDraft();
    second.lookForDraft();

    assertThat(second.draft().isOffered()).isFalse();
    first.draft().close();
    assertThat(other.resolve(".yard.yaml.unsaved")).content().contains("Mine");
  }
}
