package ruleboard.formats.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.grid.Size;
import ruleboard.pack.RuleOptions;
import ruleboard.text.OutputFile;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;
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

  private JoinedEditor(BoardFile whole, Board after, RuleOptions options) {
    this.whole = whole;
    this.after = after;
    this.options = options;
    own = requireNonNull(whole.source());
  }

  /** Changes every file that needs it, or none. */
  public static void save(BoardFile whole, Board after, RuleOptions options) {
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
    editor.write();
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
            .appliedTo(part.board());
    if (changed.equals(part.board())) {
      return;
    }
    if (!part.editableInPlace()) {
      throw cannot("the part " + name + " is shipped, imported or joined itself");
    }
    texts.put(requireNonNull(part.source()), BoardEditor.edit(part, changed, options));
  }

  private void editOwn(List<YamlNode> parts) {
    StringBuilder text = new StringBuilder(whole.text());
    // Once the flags change, the course lists them all itself, in their order.
    for (int at = parts.size() - 1; at >= 0 && !after.flags().equals(whole.board().flags()); at--) {
      parts
          .get(at)
          .peek("flags")
          .ifPresent(
              flags ->
                  text.replace(
                      flags.start(),
                      flags.end(),
                      flags.form() == YamlNode.Form.BLOCK_LIST ? "  []" : "[]"));
    }
    texts.put(own, BoardEditor.editJoining(whole, text.toString(), after));
  }

  private void write() {
    Map<Path, String> old = new LinkedHashMap<>();
    boolean readsRight = false;
    try {
      texts.forEach(
          (path, text) -> {
            String was = TextFile.read(path, path.toString());
            if (!was.equals(text)) {
              OutputFile.edit(path, was, text);
              old.put(path, was);
            }
          });
      readsRight = Boards.read(own.toString(), options).board().equals(after);
    } finally {
      if (!readsRight) {
        old.forEach((path, was) -> OutputFile.edit(path, requireNonNull(texts.get(path)), was));
      }
    }
    if (!readsRight) {
      throw cannot("the change lies outside them, or in one that is used twice");
    }
  }

  private BadInputException cannot(String why) {
    return new BadInputException(
        Location.of(whole.file()),
        "this course cannot be saved as its parts: " + why + "; save it as one new file");
  }
}
