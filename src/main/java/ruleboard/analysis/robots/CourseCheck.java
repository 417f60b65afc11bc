package ruleboard.analysis.robots;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Robot;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Places;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * What the rules show to be wrong with a course.
 *
 * @param fewestRegisters by dock, how soon a lone robot with any cards it likes can finish,
 *     ignoring damage and never falling; empty if never, or if the search was not decided
 */
public record CourseCheck(
    List<Problem> problems, List<OptionalInt> fewestRegisters, boolean decided) {
  public static final int MOST_TRIALS = 200_000;

  private static final int FAIR_SPREAD = 5;
  private static final int MOST_NAMED = 8;

  /** Checks a course, firing the rules at most about so many times. */
  public static CourseCheck of(BoardFile file, Game game, int mostTrials) {
    Board board = file.board();
    Places places = file.places();
    if (board.flags().isEmpty() || board.docks().isEmpty()) {
      String lacks =
          board.flags().isEmpty()
              ? (board.docks().isEmpty() ? "flags or docks" : "flags")
              : "docks";
      String note =
          "with no " + lacks + " this is a part, to be joined into a course; no route was checked";
      return new CourseCheck(List.of(Problem.note(places.start(), note)), List.of(), true);
    }
    LoneRobot lone = new LoneRobot(game);
    if (!lone.exists()) {
      return new CourseCheck(
          List.of(Problem.error(places.start(), "these rules start no robot, or play no register")),
          List.of(),
          true);
    }
    Routes routes = new Routes(lone, mostTrials);
    List<OptionalInt> fewest =
        IntStream.range(0, board.docks().size()).mapToObj(routes::fewestRegisters).toList();
    boolean allFinish = fewest.stream().allMatch(OptionalInt::isPresent);
    List<Problem> problems = new ArrayList<>();
    if (routes.isComplete()) {
      problems.addAll(allFinish ? traps(file, routes) : unreachableFlags(file, routes, fewest));
    } else {
      String open = allFinish ? "whether the course has a trap" : "how soon each dock can finish";
      String message =
          String.format(
              Locale.ROOT,
              "not decided: %s; the search stopped at its limit of %,d trials, which --limit raises",
              open,
              mostTrials);
      problems.add(Problem.warning(places.start(), message));
    }
    unevenDocks(file, fewest).ifPresent(problems::add);
    problems.addAll(exposedDocks(file, game));
    return new CourseCheck(
        problems.stream().map(places::quote).toList(), fewest, routes.isComplete() || allFinish);
  }

  private static List<Problem> unreachableFlags(
      BoardFile file, Routes routes, List<OptionalInt> fewest) {
    List<Square> flags = file.board().flags();
    SortedMap<Integer, List<Integer>> docksByFlag = new TreeMap<>();
    for (int dock = 0; dock < fewest.size(); dock++) {
      if (fewest.get(dock).isEmpty()) {
        docksByFlag
            .computeIfAbsent(
                Math.min(routes.mostFlags(dock), flags.size() - 1), flag -> new ArrayList<>())
            .add(dock + 1);
      }
    }
    List<Problem> problems = new ArrayList<>();
    docksByFlag.forEach(
        (flag, docks) -> {
          String from =
              docks.size() == fewest.size()
                  ? "any dock"
                  : (docks.size() == 1 ? "dock " : "docks ") + listed(docks);
          String message =
              "flag %d on %s cannot be reached from %s".formatted(flag + 1, flags.get(flag), from);
          problems.add(
              Problem.error(
                      file.places().flag(flag), message + (flag == 0 ? "" : " after flag " + flag))
                  .on(flags.get(flag)));
        });
    return problems;
  }

  private static List<Problem> traps(BoardFile file, Routes routes) {
    SortedSet<Square> traps = routes.traps();
    if (traps.isEmpty()) {
      return List.of();
    }
    String message =
        "a trap with no way out: a robot can get to " + listed(traps) + " and then never finish";
    return List.of(Problem.warning(file.places().square(traps.first()), message).on(traps.first()));
  }

  private static Optional<Problem> unevenDocks(BoardFile file, List<OptionalInt> fewest) {
    List<Integer> docks =
        IntStream.range(0, fewest.size())
            .filter(dock -> fewest.get(dock).isPresent())
            .boxed()
            .sorted(Comparator.comparingInt(dock -> fewest.get(dock).orElseThrow()))
            .toList();
    if (docks.isEmpty()) {
      return Optional.empty();
    }
    int near = docks.get(0);
    int far = docks.get(docks.size() - 1);
    int least = fewest.get(near).orElseThrow();
    int most = fewest.get(far).orElseThrow();
    String message =
        "the docks are uneven: dock %d needs %d registers to finish, and dock %d only %d"
            .formatted(far + 1, most, near + 1, least);
    return most - least > FAIR_SPREAD
        ? Optional.of(
            Problem.warning(file.places().dock(far), message)
                .on(file.board().docks().get(far).at()))
        : Optional.empty();
  }

  /** Plays one register with a robot on every dock and no cards, and sees who suffers. */
  private static List<Problem> exposedDocks(BoardFile file, Game game) {
    State start = game.quiet().start(game.maxPlayers(), 0).state();
    State state = new Arrangement(game, start).beforeRegister(1, 1).state();
    State before = state;
    while (state.register() == 1 && !state.isOver() && state.questions().isEmpty()) {
      state = game.quiet().nextPhase(state).state();
    }
    List<Problem> problems = new ArrayList<>();
    for (Robot was : before.robots()) {
      Robot now = state.robot(was.getNumber()).orElse(was);
      String fate = "";
      if (!now.isOnBoard()) {
        fate = "is destroyed";
      } else if (!now.getAt().equals(was.getAt())) {
        fate = "is carried off to " + now.getAt();
      } else if (now.getDamage() > was.getDamage()) {
        fate = "is hit";
      }
      if (!fate.isEmpty()) {
        String message =
            "a robot that stays on dock %d at %s %s in the very first register"
                .formatted(was.getNumber(), was.getAt(), fate);
        problems.add(
            Problem.warning(file.places().dock(was.getNumber() - 1), message)
                .on(was.getAt().getSquare()));
      }
    }
    return problems;
  }

  private static String listed(Collection<?> items) {
    String named = items.stream().limit(MOST_NAMED).map(String::valueOf).collect(joining(", "));
    return items.size() > MOST_NAMED
        ? named + " and " + (items.size() - MOST_NAMED) + " more"
        : named;
  }
}
