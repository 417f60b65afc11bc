package ruleboard.pack;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.text.Texts;

/** A board needs packs that lie beside it. They are code, so none is run until the user says so. */
public final class UnaskedPacksException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final transient List<Path> packs;

  UnaskedPacksException(Location asked, List<Path> packs) {
    super(
        asked,
        "this needs rules that lie beside it. Rules are code: if you trust them, add"
            + packs.stream()
                .map(pack -> " --rules " + Texts.forShell(typed(pack)))
                .collect(joining()));
    this.packs = List.copyOf(packs);
  }

  /** Each as {@code --rules} takes it. */
  public List<String> packs() {
    return packs.stream().map(UnaskedPacksException::typed).toList();
  }

  private static String typed(Path pack) {
    return pack.toString().isEmpty()
        ? "./"
        : Files.isDirectory(pack) ? pack + "/" : pack.toString();
  }

  /**
   * Does some work, and again with the packs that it lacks, for as long as all of them are allowed.
   */
  public static <T> T allowing(
      Predicate<Path> isAllowed, RuleOptions options, Function<RuleOptions, T> work) {
    try {
      return work.apply(options);
    } catch (UnaskedPacksException unasked) {
      if (!unasked.packs.stream().allMatch(isAllowed)
          || options.packs().containsAll(unasked.packs())) {
        throw unasked;
      }
      RuleOptions more = options;
      for (String pack : unasked.packs()) {
        more = more.withPack(pack);
      }
      return allowing(isAllowed, more, work);
    }
  }
}
