package ruleboard.kits.robots.check;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.TrialGames;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.Rule;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Robot;
import ruleboard.formats.BoardFile;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.robots.Docking;
import ruleboard.kits.robots.Robots;
import ruleboard.kits.robots.bot.LoneRobot;
import ruleboard.text.Words;

/**
 * What the rules show to be wrong with a course. It follows a lone robot that has any cards it
 * likes and never falls, and whose damage counts only if a rule lets that change its way.
 */
public final class CourseCheck implements BoardCheck {
  private static final int CHOICES_TO_REFUTE = 2_000;

  private static final int FAIR_SPREAD = 5;
  private static final int MOST_NAMED = 8;

  @Override
  public Result check(BoardFile file, Game game, int mostTrials) {
    Board board = file.board();
    Optional<Rule> otherWin = Docking.winWithoutFlags(game);
    if (Fixtures.flagsOn(board).isEmpty()
        && !Fixtures.docksOn(board).isEmpty()
        && otherWin.isPresent()) {
      String note =
          "this course has no flags, and is won by \"%s\"; there is no route to check"
              .formatted(otherWin.get().name());
      return new Result(List.of(Problem.note(file.places().start(), note)), Optional.empty(), true);
    }
    if (Fixtures.flagsOn(board).isEmpty() || Fixtures.docksOn(board).isEmpty()) {
      String lacks =
          Fixtures.flagsOn(board).isEmpty()
              ? (Fixtures.docksOn(board).isEmpty() ? "flags or docks" : "flags")
              : "docks";
      String note =
          "with no " + lacks + " this is a part, to be joined into a course; no route was checked";
      return new Result(
          List.of(Problem.note(file.places().start(), note)), Optional.of(List.of()), true);
    }
    BlindSpots blind = new BlindSpots(game);
    LoneRobot.Tracking tracking =
        new LoneRobot.Tracking(blind.readingRound().isPresent(), blind.readingDamage().isPresent());
    LoneRobot lone = new LoneRobot(game, tracking);
    if (!lone.exists()) {
      return new Result(
          List.of(
              Problem.error(
                  file.places().start(), "these rules start no robot, or play no register")),
          Optional.of(List.of()),
          true);
    }
    Result routes =
        blind
            .doubt()
            .map(doubt -> undecided(file, doubt))
            .or(() -> search(file, game, lone, tracking.round(), mostTrials))
            // A way that fails in a real game has run out of rounds, or into a rule that counts
            // them.
            .or(
                () ->
                    search(
                        file,
                        game,
                        new LoneRobot(game, new LoneRobot.Tracking(true, tracking.damage())),
                        true,
                        mostTrials))
            .orElseGet(
                () ->
                    undecided(file, "the way that the search found does not win in a whole game"));
    Stream<Problem> all =
        Stream.concat(routes.problems().stream(), exposedDocks(file, game).stream());
    return new Result(
        all.map(file.places()::quote).toList(), routes.fewestRegisters(), routes.decided());
  }

  /** What a search proves; nothing if a way that it found does not hold when it is played whole. */
  private static Optional<Result> search(
      BoardFile file, Game game, LoneRobot lone, boolean byRound, int mostTrials) {
    List<Dock> docks = Fixtures.docksOn(file.board());
    Routes routes = new Routes(lone, mostTrials, byRound);
    if (!lone.otherQuestions().isEmpty()) {
      return Optional.of(
          undecided(
              file,
              "the rules ask \"%s\", and only one answer was tried"
                  .formatted(lone.otherQuestions().first())));
    }
    List<OptionalInt> fewest =
        IntStream.range(0, docks.size()).mapToObj(routes::fewestRegisters).toList();
    if (IntStream.range(0, docks.size())
        .anyMatch(
            dock ->
                fewest.get(dock).isPresent()
                    && !lone.winsWith(docks.get(dock), routes.shortest(dock)))) {
      return Optional.empty();
    }
    boolean allFinish = fewest.stream().allMatch(OptionalInt::isPresent);
    if (routes.isComplete()
        && fewest.stream().allMatch(OptionalInt::isEmpty)
        && TrialGames.findWinner(game, CHOICES_TO_REFUTE)) {
      return Optional.of(
          undecided(
              file, "a robot that is alone and never falls cannot win, but random players did"));
    }
    List<Problem> problems = new ArrayList<>();
    if (allFinish && byRound) {
      problems.add(
          Problem.note(
              file.places().start(),
              "not decided: whether the course has a trap, since that depends on the round"));
    } else if (routes.isComplete()) {
      problems.addAll(
          allFinish ? traps(file, routes) : unreachableFlags(file, game, routes, fewest));
    } else {
      String open = allFinish ? "whether the course has a trap" : "how soon each dock can finish";
      problems.add(
          Problem.warning(
              file.places().start(),
              "not decided: %s; the search stopped at its limit of %s trials, which --limit raises"
                  .formatted(open, Words.number(mostTrials))));
    }
    unevenDocks(file, fewest).ifPresent(problems::add);
    return Optional.of(new Result(problems, Optional.of(fewest), routes.isComplete() || allFinish));
  }

  private static Result undecided(BoardFile file, String why) {
    Problem warning =
        Problem.warning(
            file.places().start(), "not decided: how soon each dock can finish, since " + why);
    return new Result(
        List.of(warning),
        Optional.of(
            Collections.nCopies(Fixtures.docksOn(file.board()).size(), OptionalInt.empty())),
        false);
  }

  private static Problem noWin(BoardFile file, Game game) {
    String fact = "a robot can count every flag, and no rule then names it the winner";
    return new BlindSpots(game)
        .namingWinner()
        .map(
            rule ->
                Problem.warning(
                    file.places().start(),
                    "nobody can win alone: %s; whether the rule %s lets one of several win is not decided"
                        .formatted(fact, rule)))
        .orElseGet(() -> Problem.error(file.places().start(), "nobody can win: " + fact));
  }

  private static List<Problem> unreachableFlags(
      BoardFile file, Game game, Routes routes, List<OptionalInt> fewest) {
    List<Square> flags = Fixtures.flagsOn(file.board());
    SortedMap<Integer, List<Integer>> docksByFlag = new TreeMap<>();
    for (int dock = 0; dock < fewest.size(); dock++) {
      if (fewest.get(dock).isEmpty()) {
        docksByFlag
            .computeIfAbsent(
                Math.min(routes.mostFlags(dock), flags.size()), flag -> new ArrayList<>())
            .add(dock + 1);
      }
    }
    List<Problem> problems = new ArrayList<>();
    if (docksByFlag.remove(flags.size()) != null) {
      problems.add(noWin(file, game));
    }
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
                      file.places().all(Fixtures.FLAG).get(flag),
                      message + (flag == 0 ? "" : " after flag " + flag))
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
            Problem.warning(file.places().all(Fixtures.DOCK).get(far), message)
                .on(Fixtures.docksOn(file.board()).get(far).at()))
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
    for (Robot was : Robots.in(before)) {
      Robot now = Robots.numbered(state, was.getNumber()).orElse(was);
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
            Problem.warning(file.places().all(Fixtures.DOCK).get(was.getNumber() - 1), message)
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
