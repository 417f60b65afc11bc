package ruleboard.analysis.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.UnreadableFileException;
import ruleboard.game.RuleText;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.seam.Kit;
import ruleboard.seam.Kits;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/**
 * A game that a pack may be for, with the options that put the two together.
 *
 * @param isGuessed whether nothing but what the pack says points to that game
 */
public record PackHome(RuleOptions options, String game, boolean isGuessed) {
  private static final Pattern MODEL_KEY = Pattern.compile("(?im)^model\\s*:");

  public PackHome(RuleOptions options, String game) {
    this(options, game, false);
  }

  public Rulebook rulebook() {
    return new Library(options).rulebook(game);
  }

  /**
   * A pack does not say which game it is for, so there may be several, the likeliest first.
   *
   * @param game the one that the user has named, if any
   */
  public static List<PackHome> of(Path pack, RuleOptions options, @Nullable String game) {
    if (!UnsavedText.exists(pack)) {
      throw new UnreadableFileException(pack.toString(), "no such file");
    }
    Path whole = pack.toAbsolutePath().normalize();
    Path parent = whole.getParent();
    for (Kit kit : Kits.all()) {
      // The rules that a kit's games share make sense only under one of those games.
      if (kit.basePack()
          .filter(
              base ->
                  whole.endsWith("base/" + base)
                      || (parent != null && parent.endsWith("base/" + base)))
          .isPresent()) {
        Path folder =
            requireNonNull(Files.isDirectory(whole) ? whole : parent).resolve("../..").normalize();
        Library library = new Library(RuleOptions.NONE);
        return library.gameNames().stream()
            .filter(name -> library.rulebook(name).kit().name().equals(kit.name()))
            .limit(1)
            .map(name -> new PackHome(options.withRulesDir(folder), name))
            .toList();
      }
    }
    if (parent != null && isGame(pack)) {
      return List.of(new PackHome(options.withRulesDir(parent), nameOf(whole)));
    }
    RuleOptions added = options.withPack(Files.isDirectory(pack) ? pack + "/" : pack.toString());
    Optional<String> given =
        Optional.ofNullable(game)
            .or(
                () ->
                    options.packs().stream()
                        .map(TextFile::path)
                        .filter(PackHome::isGame)
                        .findFirst()
                        .map(own -> nameOf(own.toAbsolutePath().normalize())));
    if (given.isPresent()) {
      return List.of(new PackHome(added, given.get()));
    }
    if (parent != null && parent.getParent() != null && isGame(parent)) {
      return List.of(new PackHome(added.withRulesDir(parent.getParent()), nameOf(parent)));
    }
    return byFit(pack, added);
  }

  /** A game that lacks a phase or a setting that its {@code pack.yaml} names comes last. */
  private static List<PackHome> byFit(Path pack, RuleOptions added) {
    List<Path> files = Files.isDirectory(pack) ? CheckTargets.entries(pack) : List.of(pack);
    String text =
        files.stream()
            .filter(CheckTargets::isRules)
            .map(CheckTargets::textOf)
            .collect(joining("\n"));
    Library library =
        new Library(new RuleOptions(List.of(), List.of(), Map.of(), added.rulesDir()));
    List<Rulebook> games =
        library.gameNames().stream().flatMap(name -> readable(library, name)).toList();
    Map<Boolean, List<PackHome>> homes =
        RuleText.gamesFor(text, games).stream()
            .map(name -> new PackHome(added, name, true))
            .collect(
                Collectors.partitioningBy(
                    home -> readable(new Library(added), home.game).findAny().isPresent()));
    return Stream.of(true, false)
        .flatMap(fits -> requireNonNull(homes.get(fits)).stream())
        .toList();
  }

  private static Stream<Rulebook> readable(Library library, String game) {
    try {
      return Stream.of(library.rulebook(game));
    } catch (BadInputException toldWhenItIsChecked) {
      return Stream.empty();
    }
  }

  public static boolean isGame(Path folder) {
    return MODEL_KEY.matcher(CheckTargets.textOf(folder.resolve(CheckTargets.MANIFEST))).find();
  }

  private static String nameOf(Path folder) {
    return String.valueOf(folder.getFileName());
  }
}
