package ruleboard.formats.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Fixture;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.formats.FixtureList;
import ruleboard.formats.ItemReader;
import ruleboard.formats.ItemWriter;
import ruleboard.formats.OwnSquares;
import ruleboard.formats.YamlBoardReader;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/**
 * Changes a board in its own YAML. The comments, the order of keys, the style of the grid and the
 * legend stay, and so does every line that the change does not concern.
 */
public final class BoardEditor {
  private final BoardFile file;
  private final Board before;
  private final Board after;
  private final Rulebook rulebook;
  private final YamlDocument document;

  private BoardEditor(BoardFile file, String text, Board after, Rulebook rulebook) {
    this.file = file;
    this.after = after;
    this.rulebook = rulebook;
    before = file.board();
    document = new YamlDocument(file.file(), text, YamlBoardReader.KEYS);
  }

  /**
   * The text of a YAML board that joins no others, changed so that it reads as another board. Save
   * it with {@link TextFile#rewrite}.
   *
   * @param options those that the file was read with
   * @throws BadInputException if the changed board has errors, such as a flag on a pit
   */
  public static String edit(BoardFile file, Board changed, RuleOptions options) {
    if (file.kind() != BoardFile.Kind.YAML) {
      throw cannotEdit(file);
    }
    if (changed.equals(file.board())) {
      return file.text();
    }
    Rulebook rulebook = new Library(options).rulebook(changed);
    try {
      return new BoardEditor(file, file.text(), changed, rulebook).edit(options);
    } catch (BadInputException perhapsThroughAlias) {
      BoardEditor editor = new BoardEditor(file, file.text(), changed, rulebook);
      editor.document.expandAliases();
      return editor.edit(options);
    }
  }

  private String edit(RuleOptions options) {
    Optional<OwnSquares> own = OwnSquares.of(rulebook);
    if (own.isEmpty()) {
      new SquaresEditor(document, file, after, rulebook).edit();
    } else {
      editOwnSquares(own.get().write(before), own.get().write(after));
    }
    editHeading();
    editSettings();
    BoardSyntax.of(rulebook).fixtureLists().forEach(this::edit);
    dropUnknownLegend();
    Board read = read(document.text(), options);
    // Reading tidies a little: it trims a name, for one.
    if (!read.equals(after) && !read.equals(read(BoardWriter.write(after, rulebook), options))) {
      throw cannotEdit(file);
    }
    return document.text();
  }

  private void editOwnSquares(Map<String, YamlValue> old, Map<String, YamlValue> wanted) {
    if (!Objects.equals(old.get("grid"), wanted.get("grid"))) {
      document.put("grid", requireNonNull(wanted.get("grid")));
      document.remove("size");
    }
    YamlValue first = wanted.get("first");
    if (first == null) {
      document.remove("first");
    } else if (!first.equals(old.get("first"))) {
      document.put("first", first);
    }
  }

  private void editHeading() {
    editText("game", Board::game);
    editText("name", Board::name);
    editText("description", Board::description);
    if (!before.players().equals(after.players())) {
      names("players").set(after.players());
    }
    if (!before.packs().equals(after.packs())) {
      names("rules").set(after.packs());
    }
  }

  private void editText(String key, Function<Board, String> part) {
    String text = part.apply(after);
    if (text.equals(part.apply(before))) {
      return;
    }
    if (text.isEmpty()) {
      document.remove(key);
    } else {
      document.put(key, YamlValue.prose(text));
    }
  }

  private ListEditor<String> names(String key) {
    return new ListEditor<>(document, key, YamlNode::text, YamlValue::scalar, YamlValue::row);
  }

  private void editSettings() {
    for (String name : before.settings().keySet()) {
      if (!after.settings().containsKey(name)) {
        document.remove("settings", name);
      }
    }
    after.settings().forEach(this::editSetting);
  }

  private void editSetting(String name, String value) {
    if (value.equals(before.settings().get(name))) {
      return;
    }
    Optional<YamlNode> settings = document.root().peek("settings").filter(document::hasOwnMembers);
    if (settings.isEmpty()) {
      document.put("settings", ItemWriter.settings(after.settings()));
    } else {
      YamlValue written = YamlValue.inline(YamlValue.typed(value));
      document.put(settings.get(), name, written, settings.get().entries().size());
    }
  }

  private void edit(FixtureList list) {
    ItemReader items = ItemReader.within(null);
    ListEditor<Fixture> editor =
        new ListEditor<>(
            document,
            list.key(),
            node -> list.reader().apply(items, node),
            Fixture::written,
            list.layout());
    if (list.role() == FixtureList.Role.MOUNTED) {
      editor.setInAnyOrder(after.fixtures(list.noun()), Fixture::at);
    } else {
      editor.set(after.fixtures(list.noun()));
    }
  }

  /** A token for an element goes when the element's pack does. */
  private void dropUnknownLegend() {
    ItemReader items = ItemReader.of(rulebook);
    document.entries("legend").stream()
        .filter(entry -> items.piece(entry.value()).isEmpty())
        .map(YamlNode.Entry::name)
        .toList()
        .forEach(token -> document.remove("legend", token));
  }

  private Board read(String text, RuleOptions options) {
    Path source = file.source();
    return Boards.parse(
            text,
            Location.of(file.file()),
            source == null ? Path.of("") : source.resolveSibling(""),
            options)
        .board();
  }

  private static BadInputException cannotEdit(BoardFile file) {
    return new BadInputException(
        Location.of(file.file()),
        "this file cannot be changed in place; save the board as a new one");
  }

  /** The text of a file that joins parts, with the changes that belong to no part. */
  static String editJoining(BoardFile file, String text, Board changed) {
    BoardEditor editor = new BoardEditor(file, text, changed, file.rulebook());
    editor.editHeading();
    editor.editSettings();
    for (FixtureList list : BoardSyntax.of(file.rulebook()).fixtureLists()) {
      if (list.role() != FixtureList.Role.MOUNTED
          && !changed.fixtures(list.noun()).equals(file.board().fixtures(list.noun()))) {
        editor.edit(list);
      }
    }
    return editor.document.text();
  }
}
