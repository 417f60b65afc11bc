package ruleboard.scenario;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.NearWord;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/** What a scenario says about its board and rules. The board is read at first use. */
public final class Setup {
  public static final long USUAL_SEED = 1;

  private Path folder;
  private RuleOptions options;

  /** For each pack, rule and setting that a step named, where that step is. */
  private final Map<String, Location> namedAt = new LinkedHashMap<>();

  private @Nullable Function<RuleOptions, BoardFile> board;
  private long seed = USUAL_SEED;
  private int players;
  private Function<BoardFile, Game> loader = Game::of;
  private @Nullable Inquest inquest;

  /** Starts from the command's options; paths are relative to the folder. */
  Setup(Path folder, RuleOptions options) {
    this.folder = folder;
    this.options = options;
  }

  public Path folder() {
    return folder;
  }

  /** Says what the paths of the next steps are relative to. */
  public void readFrom(Path other) {
    folder = other;
  }

  public void board(String nameOrPath, Location step) {
    checkUnused();
    Path from = folder;
    board =
        rules -> {
          try {
            return Boards.read(nameOrPath, from, rules);
          } catch (UnreadableFileException missing) {
            throw new BadInputException(step, String.valueOf(missing.getMessage()));
          }
        };
  }

  void boardText(String yaml, Location start) {
    checkUnused();
    Path from = folder;
    board = rules -> Boards.parse(yaml, start, from, rules);
  }

  void addRules(String nameOrPath, Location step) {
    checkUnused();
    boolean isHere = nameOrPath.matches("\\./?") && !folder.toString().isEmpty();
    Path path = isHere ? folder : folder.resolve(TextFile.path(nameOrPath));
    boolean couldBeName = nameOrPath.matches("[^./\\\\]+");
    if (!couldBeName && !UnsavedText.exists(path)) {
      throw new StepFailure("there is no file or folder " + path);
    }
    boolean byName = couldBeName && !holdsPack(path);
    String pack = byName ? nameOrPath : path.toString();
    options = byName ? options.withPackNamed(pack) : options.withPack(pack);
    namedAt.put(pack, step);
  }

  void switchOff(String rule, Location step) {
    checkUnused();
    options = options.withoutRule(rule);
    namedAt.put(rule, step);
  }

  void set(String setting, String value, Location step) {
    checkUnused();
    options = options.withSetting(setting, value);
    namedAt.put(setting, step);
  }

  /** Checks that the rules refuse a value for a setting that they know. */
  void expectRefused(String setting, String value) {
    Set<String> known = game().rulebook().settings().keySet();
    if (!known.contains(setting)) {
      throw new StepFailure(
          "there is no setting \"" + setting + "\"" + NearWord.hint(setting, known));
    }
    Rulebook changed;
    try {
      changed = requireNonNull(board).apply(options.withSetting(setting, value)).rulebook();
    } catch (BadInputException refused) {
      return;
    }
    throw new StepFailure(
        "the setting \"%s\" can be \"%s\""
            .formatted(setting, requireNonNull(changed.settings().get(setting)).value()));
  }

  public void seed(long value) {
    checkUnused();
    seed = value;
  }

  public long seed() {
    return seed;
  }

  void seat(int count) {
    checkUnused();
    players = count;
  }

  /** How many play a game of turns: as few as can, unless a step says otherwise. */
  public int players() {
    return players == 0 ? game().minPlayers() : players;
  }

  public boolean hasBoard() {
    return board != null;
  }

  /** Whether steps named packs, rules or settings, which only a board can check. */
  boolean changesRules() {
    return !namedAt.isEmpty();
  }

  public Optional<Game> loaded() {
    return Optional.ofNullable(inquest).map(Inquest::game);
  }

  /** Says what makes the game of the board. */
  public void loadWith(Function<BoardFile, Game> other) {
    loader = other;
  }

  Game game() {
    return inquest().game();
  }

  /** Reads the board and its packs, and compiles nothing. */
  public BoardFile read() {
    return blamingSteps(() -> requireNonNull(board).apply(options));
  }

  private <T> T blamingSteps(Supplier<T> work) {
    try {
      return work.get();
    } catch (UnaskedPacksException unasked) {
      throw unasked;
    } catch (BadInputException bad) {
      throw new BadInputException(bad.problems().stream().map(this::atItsStep).toList());
    }
  }

  /** What keeps the scenario's game. */
  public Inquest inquest() {
    if (board == null) {
      throw new StepFailure("no board is given yet; begin with: Given the board \"tic-tac-toe\"");
    }
    if (inquest == null) {
      inquest = blamingSteps(() -> new Inquest(loader.apply(read())));
    }
    return inquest;
  }

  /** The engine blames an option such as --set for what a step asked for. */
  private Problem atItsStep(Problem problem) {
    if (!problem.location().file().startsWith("--")) {
      return problem;
    }
    String complaint = problem.message().replaceFirst("; (did you mean|known:).*", "");
    return namedAt.entrySet().stream()
        .filter(named -> complaint.contains('"' + named.getKey() + '"'))
        .findFirst()
        .map(named -> Problem.error(named.getValue(), problem.message()))
        .orElse(problem);
  }

  private void checkUnused() {
    if (inquest != null) {
      throw new StepFailure(
          "the game has begun; give the board, rules, settings and seed before any other step");
    }
  }

  private static boolean holdsPack(Path path) {
    try (Stream<Path> files = Files.list(path)) {
      return files.anyMatch(file -> file.toString().matches("(?i).*(\\.drl|pack\\.yaml)"));
    } catch (IOException noFolder) {
      return false;
    }
  }
}
