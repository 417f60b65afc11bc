package ruleboard.analysis.robots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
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
 * <p>A register is learnt a {@link Stretch} at a time.
 */
final class LoneRobot {
  /** Everything is forgotten when this many cases are known, which bounds the memory. */
  private static final int MOST_KNOWN = 600_000;

  private record Where(Pose pose, int register) {}

  private record Case(int stretch, Pose pose, int register, int kind) {}

  private record Result(@Nullable Pose pose, int damage, int flags, boolean won) {}

  private final Game game;
  private final State afterSetup;
  private final List<Card> cards = new ArrayList<>();
  private final Map<String, Integer> kinds = new HashMap<>();
  private final List<Stretch> stretches;
  private final AtomicInteger trials = new AtomicInteger();
  private final Map<Object, World> worlds = new ConcurrentHashMap<>();
  private final Map<Where, Spot> spots = new ConcurrentHashMap<>();
  private final Map<Case, Result> known = new ConcurrentHashMap<>();

  LoneRobot(Game game) {
    this.game = game.quiet();
    stretches = Stretch.allOf(game);
    afterSetup = setUp(1);
    for (Card card : afterSetup.deck()) {
      if (kinds.putIfAbsent(card.kind(), cards.size()) == null) {
        cards.add(card);
      }
    }
  }

  /** Whether the rules give a robot and registers to learn about. */
  boolean exists() {
    return !stretches.isEmpty() && afterSetup.robots().size() == 1;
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

  /** How many cases have been learnt by firing the rules. */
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
    return worlds.computeIfAbsent(Arrangement.worldKey(bare), key -> new World(bare, key));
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
    Result result = new Result(from.pose, 0, from.pose.flags(), false);
    for (int stretch = 0; stretch < stretches.size(); stretch++) {
      Pose reached = result.pose();
      boolean due = register == Program.REGISTERS || !stretches.get(stretch).betweenRounds();
      if (due && reached != null && !result.won()) {
        Result next = through(stretch, reached, register, kind);
        result = new Result(next.pose(), result.damage() + next.damage(), next.flags(), next.won());
      }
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

  private Result through(int index, Pose pose, int register, int kind) {
    Stretch.Reads reads = stretches.get(index).reads();
    Pose read =
        new Pose(
            pose.world(),
            pose.at(),
            pose.facing(),
            reads.flags() ? pose.flags() : 0,
            reads.doneForRound() && pose.doneForRound());
    Result result =
        recall(
            new Case(index, read, reads.register() ? register : 1, reads.card() ? kind : kinds()));
    int flags = reads.flags() ? result.flags() : pose.flags();
    Pose to = result.pose();
    Pose whole =
        to == null
            ? null
            : new Pose(
                to.world(),
                to.at(),
                to.facing(),
                flags,
                (reads.doneForRound() ? to : pose).doneForRound());
    return new Result(whole, result.damage(), flags, result.won());
  }

  private Result recall(Case key) {
    Result result = known.get(key);
    if (result == null) {
      Card card = key.kind() < kinds() ? cards.get(key.kind()) : null;
      result = fire(stretches.get(key.stretch()), key.pose(), key.register(), card);
      if (known.put(key, result) == null) {
        trials.incrementAndGet();
      }
    }
    return result;
  }

  private Result fire(Stretch stretch, Pose pose, int register, @Nullable Card card) {
    Arrangement trial =
        new Arrangement(game, pose.world().state)
            .before(1, stretch.first(), stretch.betweenRounds() ? 0 : register);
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
      playout.runPhases(stretch.phases());
      after = playout.state();
    }
    Robot moved = after.robot(robot.getNumber()).orElse(robot);
    boolean won = Arrangement.isWon(after);
    if (!moved.isOnBoard() || moved.getLives() < robot.getLives() || moved.getAt().isOutside()) {
      return new Result(null, 0, moved.getFlags(), won);
    }
    boolean sameWorld = Arrangement.worldKey(after).equals(pose.world().key);
    World world = sameWorld ? pose.world() : worldOf(after, robot.getNumber());
    Pose to =
        new Pose(world, moved.getAt(), moved.getFacing(), moved.getFlags(), moved.isDoneForRound());
    return new Result(to, moved.getDamage(), moved.getFlags(), won);
  }

  private State setUp(int number) {
    Dock dock = game.board().docks().get(0);
    try (Playout playout =
        game.playout(Arrangement.beforeSetup(game, new TreeMap<>(Map.of(number, dock)), 0))) {
      playout.runPhases(
          (int)
              game.rulebook().phases().stream()
                  .filter(phase -> phase.runs() == PhaseSpec.Runs.ONCE)
                  .count());
      return playout.state();
    }
  }
}
