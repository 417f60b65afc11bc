package ruleboard.formats.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.Boards;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.text.OutputFile;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;

/** Saves a changed course into the file that joins it and the files of its parts. */
public final class JoinedEditor {
  private final BoardFile whole;
  private final Board after;
  private final RuleOptions options;
  private final Path own;
  private final Map<Path, String> texts = new LinkedHashMap<>();
  private final Map<Path, String> originals = new HashMap<>();

  /** What each part is to be, by its file, which a course may use twice. */
  private final Map<String, Board> wanted = new HashMap<>();

  private JoinedEditor(BoardFile whole, Board after, RuleOptions options) {
    this.whole = whole;
    this.after = after;
    this.options = options;
    own = requireNonNull(whole.source());
  }

  /**
   * Works out the edit, and writes nothing yet.
   *
   * @throws BadInputException if the change cannot go into the course's files
   */
  public static JoinedEditor plan(BoardFile whole, Board after, RuleOptions options) {
    JoinedEditor editor = new JoinedEditor(whole, after, options);
    if (!Size.of(after).equals(Size.of(whole.board()))) {
      throw editor.cannot("its size is that of its parts");
    }
    List<YamlNode> parts =
        YamlReader.read(new SourceText(whole.file(), whole.text()))
            .peek("boards")
            .orElseThrow()
            .items();
    parts.forEach(editor::editPart);
    editor.editOwn(parts);
    return editor;
  }

  /** The new text of each file that changes. */
  public Map<Path, String> texts() {
    return Collections.unmodifiableMap(texts);
  }

  private void editPart(YamlNode entry) {
    String name = entry.peek("file").flatMap(YamlNode::text).orElseThrow();
    Square topLeft =
        entry.peek("at").flatMap(YamlNode::text).flatMap(Square::parse).orElse(new Square(0, 0));
    int quarters =
        (entry.peek("turn").flatMap(YamlNode::text).flatMap(Scalars::number).orElse(0) / 90) & 3;
    BoardFile part =
        Boards.read(
            name,
            own.resolveSibling(""),
            new RuleOptions(options.packs(), List.of(), Map.of(), options.rulesDir()));
    int back = (4 - quarters) & 3;
    // Turned back, the course has the part upright, so that only squares need translating.
    UnaryOperator<Square> inCourse =
        square -> {
          Square turned = part.board().afterTurning(square, quarters);
          return after.afterTurning(
              new Square(turned.column() + topLeft.column(), turned.row() + topLeft.row()), back);
        };
    Board changed =
        new PartChange(whole.board().turned(back), after.turned(back), inCourse)
            .appliedTo(
                part.board(),
                type ->
                    part.rulebook().elements().containsKey(type) ? Optional.empty() : packOf(type));
    if (!wanted.computeIfAbsent(part.file(), unused -> changed).equals(changed)) {
      throw cannot("the part " + name + " is used twice");
    }
    if (changed.equals(part.board())) {
      return;
    }
    if (!part.editableInPlace()) {
      throw cannot("the part " + name + " is shipped, imported or joined itself");
    }
    change(part, BoardEditor.edit(part, changed, options));
  }

  /** The first of the course's packs that brings an element. */
  private Optional<String> packOf(String element) {
    Library library =
        new Library(new RuleOptions(options.packs(), List.of(), Map.of(), options.rulesDir()));
    return after.packs().stream()
        .filter(
            pack ->
                library
                    .rulebook(new BoardBuilder(after.game(), 1, 1).pack(pack).build())
                    .elements()
                    .containsKey(element))
        .findFirst();
  }

  private void change(BoardFile file, String text) {
    if (!text.equals(file.text())) {
      Path path = requireNonNull(file.source());
      originals.put(path, file.text());
      texts.put(path, text);
    }
  }

  private void editOwn(List<YamlNode> parts) {
    StringBuilder text = new StringBuilder(whole.text());
    // Once those of a list change, the course lists them all itself, in their order.
    BoardSyntax.of(whole.rulebook()).fixtureLists().stream()
        .filter(list -> !after.fixtures(list.noun()).equals(whole.board().fixtures(list.noun())))
        .flatMap(list -> parts.stream().flatMap(part -> part.peek(list.key()).stream()))
        .sorted(Comparator.comparingInt(YamlNode::start).reversed())
        .forEach(
            old ->
                text.replace(
                    old.start(),
                    old.end(),
                    old.form() == YamlNode.Form.BLOCK_LIST ? "  []" : "[]"));
    change(whole, BoardEditor.editJoining(whole, text.toString(), after));
  }

  /** Changes every file that needs it, or none. */
  public void write() {
    List<Path> written = new ArrayList<>();
    boolean readsRight = false;
    try {
      texts.forEach(
          (path, text) -> {
            OutputFile.edit(path, requireNonNull(originals.get(path)), text);
            written.add(path);
          });
      readsRight = Boards.read(own.toString(), options).board().equals(after);
    } finally {
      if (!readsRight) {
        written.forEach(
            path ->
                OutputFile.edit(
                    path, requireNonNull(texts.get(path)), requireNonNull(originals.get(path))));
      }
    }
    if (!readsRight) {
      throw cannot("the change lies outside them");
    }
  }

  private BadInputException cannot(String why) {
    return new BadInputException(
        Location.of(whole.file()),
        "this course cannot be saved as its parts: " + why + "; save it as one new file");
  }
}
