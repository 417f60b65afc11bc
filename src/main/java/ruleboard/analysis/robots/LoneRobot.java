package ruleboard.analysis.robots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.robots.Spot.Leg;
import ruleboard.analysis.robots.Spot.Pose;
import ruleboard.analysis.robots.Spot.World;
import ruleboard.board.Board;
import ruleboard.board.Dock;
import ruleboard.board.Square;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.pack.PhaseSpec;

/**
 * Where each card takes a robot that is alone on a course. It is learnt by firing the rules, once
 * for each case and only when asked. Threads may share one.
 *
 * <p>A register is learnt in two parts, since the second is the same for every card: up to the last
 * phase whose rules read the program, and from there on.
 */
final class LoneRobot {
  /** Everything is forgotten when this many cases are known, which bounds the memory. */
  private static final int MOST_KNOWN = 600_000;

  private static final Pattern READS_PROGRAM = Pattern.compile("\\bprogram\\b|Program");
  private static final Pattern READS_FLAGS = Pattern.compile("\\bflags\\b|Flags|oneForRound");

  private record Where(Pose pose, int register) {}

  private record Case(Pose pose, int register, int kind) {}

  private record Result(@Nullable Pose pose, int damage, int flags, boolean won) {}

  private final Game game;
  private final State afterSetup;
  private final List<Card> cards = new ArrayList<>();
  private final Map<String, Integer> kinds = new HashMap<>();
  private final List<String> phases;
  private final int cardPhases;
  private final boolean cardsReadFlags;
  private final AtomicInteger trials = new AtomicInteger();
  private final Map<Object, World> worlds = new ConcurrentHashMap<>();
  private final Map<Where, Spot> spots = new ConcurrentHashMap<>();
  private final Map<Case, Result> known = new ConcurrentHashMap<>();

  LoneRobot(Game game) {
    this.game = game.quiet();
    phases =
        game.rulebook().phases().stream()
            .filter(phase -> phase.runs() == PhaseSpec.Runs.EACH_REGISTER)
            .map(PhaseSpec::name)
            .toList();
    afterSetup = setUp(1);
    for (Card card : afterSetup.deck()) {
      if (kinds.putIfAbsent(card.kind(), cards.size()) == null) {
        cards.add(card);
      }
    }
    int reading = phases.size();
    while (reading > 1 && !game.mayRead(phases.get(reading - 1), READS_PROGRAM)) {
      reading--;
    }
    cardPhases = reading;
    cardsReadFlags =
        phases.subList(0, cardPhases).stream().anyMatch(phase -> game.mayRead(phase, READS_FLAGS));
  }

  /** Whether the rules give a robot and registers to learn about. */
  boolean exists() {
    return !phases.isEmpty() && afterSetup.robots().size() == 1;
  }

  Board board() {
    return game.board();
  }

  /** How many kinds of card there are. That number itself stands for an empty register. */
  int kinds() {
    return cards.size();
  }

  int kindOf(@Nullable Card card) {
    return card == null ? kinds() : kinds.getOrDefault(card.kind(), kinds());
  }

  /** The share of the deck that is of a kind. */
  double shareOf(int kind) {
    List<Card> deck = afterSetup.deck();
    return deck.stream().filter(card -> kindOf(card) == kind).count() / (double) deck.size();
  }

  /** How often the rules have been fired to learn something. */
  int trials() {
    return trials.get();
  }

  Tile tile(Square square) {
    return new Arrangement(game, afterSetup).tile(square);
  }

  /** The world as a game begins. */
  World firstWorld() {
    return worldOf(afterSetup, 1);
  }

  /** The world of a game in progress, as it would be with only that robot in it. */
  World worldOf(State state, int number) {
    Arrangement alone = new Arrangement(game, state.reseeded(0));
    Robot robot = alone.robot(number);
    alone.robots().stream().filter(other -> other.getNumber() != number).forEach(alone::remove);
    // A fresh robot and deck, so that what is learnt does not depend on which game asked first.
    if (alone.hasFactsAbout(robot)) {
      alone.replace(robot, setUp(number).robots().get(0));
    } else {
      alone.remove(robot).add(afterSetup.robots().get(0));
    }
    alone.deck().ifPresent(deck -> deck.setCards(Pile.EMPTY.plus(afterSetup.deck())));
    State bare = alone.beforeRegister(1, 1).state();
    return worlds.computeIfAbsent(Arrangement.worldKey(bare), key -> new World(bare));
  }

  Spot spot(Pose pose, int register) {
    return spots.computeIfAbsent(
        new Where(pose, register), where -> new Spot(pose, register, kinds() + 1));
  }

  Leg leg(Spot from, int kind) {
    Leg leg = from.legs[kind];
    if (leg == null) {
      leg = learn(from, kind);
      from.legs[kind] = leg;
    }
    return leg;
  }

  private Leg learn(Spot from, int kind) {
    if (known.size() + spots.size() > MOST_KNOWN) {
      known.clear();
      spots.clear();
      worlds.clear();
    }
    int register = from.register;
    Result result = afterCard(from.pose, register, kind);
    if (cardPhases < phases.size()) {
      result =
          then(
              result,
              pose ->
                  recall(
                      new Case(pose, register, -1),
                      () -> fire(pose, phases.get(cardPhases), register, null, phases.size())));
    }
    Pose pose = result.pose();
    boolean finished =
        result.won()
            || (pose != null
                && !pose.world().flags.isEmpty()
                && pose.flags() >= pose.world().flags.size());
    Spot to = pose == null || finished ? null : spot(pose, register % Program.REGISTERS + 1);
    return new Leg(to, result.damage(), result.flags(), finished);
  }

  private Result afterCard(Pose pose, int register, int kind) {
    Card card = kind < kinds() ? cards.get(kind) : null;
    if (cardsReadFlags) {
      return recall(
          new Case(pose, register, kind),
          () -> fire(pose, phases.get(0), register, card, cardPhases));
    }
    Pose plain = new Pose(pose.world(), pose.at(), pose.facing(), 0, false);
    Result result =
        recall(
            new Case(plain, register, kind),
            () -> fire(plain, phases.get(0), register, card, cardPhases));
    Pose to = result.pose();
    Pose counted =
        to == null
            ? null
            : new Pose(to.world(), to.at(), to.facing(), pose.flags(), pose.doneForRound());
    return new Result(counted, result.damage(), pose.flags(), result.won());
  }

  private static Result then(Result first, Function<Pose, Result> rest) {
    if (first.pose() == null || first.won()) {
      return first;
    }
    Result second = rest.apply(first.pose());
    return new Result(
        second.pose(), first.damage() + second.damage(), second.flags(), second.won());
  }

  private Result recall(Case key, Supplier<Result> trial) {
    Result result = known.get(key);
    if (result == null) {
      result = trial.get();
      known.put(key, result);
    }
    return result;
  }

  /** Fires from a phase up to the one of that index; past the last, up to the next register. */
  private Result fire(Pose pose, String phase, int register, @Nullable Card card, int untilIndex) {
    trials.incrementAndGet();
    Arrangement trial = new Arrangement(game, pose.world().state).before(1, phase, register);
    Robot robot = trial.robots().get(0);
    robot.setAt(pose.at());
    robot.setArchive(pose.at());
    robot.setFacing(pose.facing());
    robot.setFlags(pose.flags());
    robot.setDoneForRound(pose.doneForRound());
    robot.setDamage(0);
    robot.setProgram(Program.EMPTY.with(register, card));
    State after;
    try (Playout playout = game.playout(trial.state())) {
      if (untilIndex < phases.size()) {
        playout.runUntil(phases.get(untilIndex), register);
      } else {
        playout.runUntil(phases.get(0), register % Program.REGISTERS + 1);
      }
      after = playout.state();
    }
    Robot moved = after.robot(robot.getNumber()).orElse(robot);
    boolean won = after.winner().isPresent();
    if (!moved.isOnBoard() || moved.getLives() < robot.getLives() || moved.getAt().isOutside()) {
      return new Result(null, 0, moved.getFlags(), won);
    }
    boolean sameWorld =
        Arrangement.worldKey(after).equals(Arrangement.worldKey(pose.world().state));
    World world = sameWorld ? pose.world() : worldOf(after, robot.getNumber());
    Pose to =
        new Pose(world, moved.getAt(), moved.getFacing(), moved.getFlags(), moved.isDoneForRound());
    return new Result(to, moved.getDamage(), moved.getFlags(), won);
  }

  private State setUp(int number) {
    Dock dock = game.board().docks().get(0);
    try (Playout playout =
        game.playout(Arrangement.beforeSetup(game, new TreeMap<>(Map.of(number, dock)), 0))) {
      game.rulebook().phases().stream()
          .filter(phase -> phase.runs() != PhaseSpec.Runs.ONCE)
          .findFirst()
          .ifPresent(
              first ->
                  playout.runUntil(
                      first.name(), first.runs() == PhaseSpec.Runs.EACH_REGISTER ? 1 : 0));
      return playout.state();
    }
  }
}
