package ruleboard.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Location;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.text.yaml.YamlValue;

/** A small board that works, with comments that show how to go on from it. */
public final class StarterBoard {

  public static final Location SIZE_OPTION = Location.of("--size");

  private final Rulebook rulebook;
  private final String name;
  private final Library library;

  /** Prepares a board for a game, or refuses a game that the options do not know. */
  public StarterBoard(String name, String game, RuleOptions options) {
    this.name = name;
    library = new Library(options);
    rulebook = library.rulebook(game);
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  /** The board's YAML, in a size such as {@code 12x16} or else the usual one. */
  public String text(@Nullable String writtenSize) {
    return textOf(BoardSyntax.of(rulebook).starter(rulebook, size(writtenSize)).board());
  }

  /** Another board's YAML, with this name and these comments. */
  public String textOf(BoardBuilder board) {
    Map<String, String> notes = notes();
    notes.putAll(BoardSyntax.of(rulebook).starter(rulebook, Optional.empty()).notes());
    return BoardWriter.write(board.name(name).build(), rulebook, notes);
  }

  public static Optional<Size> size(@Nullable String written) {
    return written == null
        ? Optional.empty()
        : Size.parse(
            written,
            message -> {
              throw new BadInputException(SIZE_OPTION, message);
            });
  }

  private Map<String, String> notes() {
    Map<String, String> notes = new HashMap<>();
    notes.put("description", "# description: A line or two about this board.\n");
    List<String> packs = library.packNames(rulebook.game());
    if (!packs.isEmpty()) {
      notes.put(
          "rules",
          "\n# Packs to add: %s.\n# rules: [%s]\n"
              .formatted(String.join(", ", packs), packs.get(0)));
    }
    if (!rulebook.settings().isEmpty()) {
      notes.put("settings", settingsNote());
    }
    return notes;
  }

  private String settingsNote() {
    StringBuilder note = new StringBuilder("\n# The settings, with their defaults.\n# settings:\n");
    for (Setting setting : rulebook.settings().values()) {
      String entry = setting.name() + ": " + YamlValue.typed(setting.defaultValue().toString());
      String about = setting.description().replaceAll("\\s+", " ");
      note.append("#   ").append(entry).append(about.isEmpty() ? "" : "  # " + about).append('\n');
    }
    return note.toString();
  }
}
