package ruleboard.kits.robots.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Outcome;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Course;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.GameSetup;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.kits.robots.Docking;
import ruleboard.kits.robots.RobotArrangement;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;
import ruleboard.kits.robots.bot.Foothold.Leg;
import ruleboard.kits.robots.bot.Foothold.Pose;
import ruleboard.kits.robots.bot.Foothold.World;
import ruleboard.pack.PhaseSpec;

/**
 * Where each card takes a robot that is alone on a course. It is learnt by firing the rules, a
 * {@link PhaseGroup} at a time, once for each case and only when asked. Threads may share one.
 */
public final class LoneRobot {
  /** Everything is forgotten when this many cases are known, which bounds the memory. */
  private static final int MOST_KNOWN = 600_000;

  /** What is not tracked is the same in every trial: the first round, and no damage. */
  public record Tracking(boolean round, boolean damage, boolean declaredFacts) {
    public static final Tracking NOTHING = new Tracking(false, false);

    public Tracking(boolean round, boolean damage) {
      this(round, damage, true);
    }
  }

  private record Where(Pose pose, int register) {}

  private record Case(int group, Pose pose, int register, int kind) {}

  private record Result(@Nullable Pose pose, int damage, int flags, boolean won) {}

  private final Game game;
  private final Tracking tracking;
  private final int registers;
  private final State afterSetup;
  private final List<Card> cards = new ArrayList<>();
  private final Map<String, Integer> kinds = new HashMap<>();
  private final List<PhaseGroup> groups;
  private final AtomicInteger trials = new AtomicInteger();
  private final Set<String> otherQuestions = ConcurrentHashMap.newKeySet();
  private final Map<Object, World> worlds = new ConcurrentHashMap<>();
  private final Map<Where, Foothold> spots = new ConcurrentHashMap<>();
  private final Map<Case, Result> known = new ConcurrentHashMap<>();

  public LoneRobot(Game game, Tracking tracking) {
    this.game = game.quiet();
    this.tracking = tracking;
    registers = game.rulebook().registers();
    groups = PhaseGroup.allOf(game);
    afterSetup = setUp(1);
    for (Card card : Robots.deckIn(afterSetup)) {
      if (kinds.putIfAbsent(card.kind(), cards.size()) == null) {
        cards.add(card);
      }
    }
  }

  /** Whether the rules give a robot and registers to learn about. */
  public boolean exists() {
    return !groups.isEmpty() && Robots.in(afterSetup).size() == 1;
  }

  public Board board() {
    return game.board();
  }

  /** Every card. */
  List<Card> deck() {
    return Robots.deckIn(afterSetup);
  }

  int registers() {
    return registers;
  }

  /** How many kinds of card there are. That number itself stands for an empty register. */
  public int kinds() {
    return cards.size();
  }

  int kindOf(@Nullable Card card) {
    return card == null ? kinds() : kinds.getOrDefault(card.kind(), kinds());
  }

  /** The share of the deck that is of a kind. */
  double shareOf(int kind) {
    List<Card> deck = Robots.deckIn(afterSetup);
    return deck.stream().filter(card -> kindOf(card) == kind).count() / (double) deck.size();
  }

  /** How many cases have been learnt by firing the rules. */
  public int trials() {
    return trials.get();
  }

  /**
   * The kinds of question, other than the kit's own, to which trials have given just one answer.
   */
  public SortedSet<String> otherQuestions() {
    return new TreeSet<>(otherQuestions);
  }

  Tile tile(Square square) {
    return game.boardOfRules(Course.class).tile(square);
  }

  /** The world as a game begins. */
  World firstWorld() {
    return worldOf(afterSetup, 1);
  }

  /** A robot on a dock, before the first register. */
  public Foothold start(Dock dock) {
    int damage = tracking.damage() ? Robots.in(afterSetup).get(0).getDamage() : 0;
    return spot(
        new Pose(
            firstWorld(),
            tile(dock.at()),
            dock.facing(),
            0,
            false,
            tracking.round() ? 1 : 0,
            damage),
        1);
  }

  /** The world of a game in progress, as it would be with only that robot in it. */
  World worldOf(State state, int number) {
    RobotArrangement alone =
        new RobotArrangement(
            game, Arrangement.withPlayers(state.reseeded(0), afterSetup.players()));
    if (!tracking.declaredFacts()) {
      alone.removeDeclared();
    }
    Robot robot = alone.robot(number);
    alone.robots().stream().filter(other -> other.getNumber() != number).forEach(alone::remove);
    // A fresh robot and deck, so that what is learnt does not depend on which game asked first.
    if (alone.hasFactsAbout(robot)) {
      alone.put(Robots.in(setUp(number)).get(0));
    } else {
      alone.remove(robot);
      alone.put(Robots.in(afterSetup).get(0));
    }
    alone.deck().ifPresent(deck -> deck.setCards(Pile.EMPTY.plus(Robots.deckIn(afterSetup))));
    afterSetup.builtIn(Cards.class).forEach(alone::put);
    State bare = alone.beforeRegister(1, 1).state();
    return worlds.computeIfAbsent(worldKey(bare), key -> new World(bare, key));
  }

  Foothold spot(Pose pose, int register) {
    return spots.computeIfAbsent(
        new Where(pose, register), where -> new Foothold(pose, register, kinds() + 1));
  }

  public Leg leg(Foothold from, int kind) {
    Leg leg = from.legs[kind];
    if (leg == null) {
      leg = learn(from, kind);
      from.legs[kind] = leg;
    }
    return leg;
  }

  /** The least damage with which a robot does not survive a register on its dock, up to a limit. */
  int lethalDamage(int limit) {
    Dock dock = Fixtures.docksOn(board()).get(0);
    for (int damage = 1; damage < limit; damage++) {
      Pose pose = new Pose(firstWorld(), tile(dock.at()), dock.facing(), 0, false, 0, damage);
      if (groups.stream()
          .anyMatch(
              group ->
                  !group.betweenRounds()
                      && fire(group, pose, 1, null).pose() == null
                      && fire(group, start(dock).pose, 1, null).pose() != null)) {
        return damage;
      }
    }
    return limit;
  }

  /** Whether some cards win when they are played in one game from a dock, round after round. */
  public boolean winsWith(Dock dock, List<Integer> route) {
    Pose pose = start(dock).pose;
    for (int played = 0; played < route.size(); played++) {
      int register = played % registers + 1;
      for (PhaseGroup group : groupsOf(register)) {
        Pose inRound =
            new Pose(
                pose.world(),
                pose.at(),
                pose.facing(),
                pose.flags(),
                pose.doneForRound(),
                played / registers + 1,
                pose.damage());
        Result result = fire(group, inRound, register, cards.get(route.get(played)));
        if (result.won() || result.pose() == null) {
          return result.won();
        }
        pose = result.pose();
      }
    }
    return false;
  }

  private List<PhaseGroup> groupsOf(int register) {
    return register == registers || !groups.get(groups.size() - 1).betweenRounds()
        ? groups
        : groups.subList(0, groups.size() - 1);
  }

  private Leg learn(Foothold from, int kind) {
    if (known.size() + spots.size() > MOST_KNOWN) {
      known.clear();
      spots.clear();
      worlds.clear();
    }
    int register = from.register;
    Result result = new Result(from.pose, 0, from.pose.flags(), false);
    for (int group = 0; group < groupsOf(register).size(); group++) {
      Pose reached = result.pose();
      if (reached != null && !result.won()) {
        Result next = through(group, reached, register, kind);
        result = new Result(next.pose(), result.damage() + next.damage(), next.flags(), next.won());
      }
    }
    Pose pose = result.pose();
    if (pose != null && tracking.round() && register == registers) {
      pose =
          new Pose(
              pose.world(),
              pose.at(),
              pose.facing(),
              pose.flags(),
              pose.doneForRound(),
              pose.round() + 1,
              pose.damage());
    }
    return new Leg(
        pose == null || result.won() ? null : spot(pose, register % registers + 1),
        result.damage(),
        result.flags(),
        result.won());
  }

  private Result through(int index, Pose pose, int register, int kind) {
    PhaseGroup.Reads reads = groups.get(index).reads();
    Pose read =
        new Pose(
            pose.world(),
            pose.at(),
            pose.facing(),
            reads.flags() ? pose.flags() : 0,
            reads.doneForRound() && pose.doneForRound(),
            reads.round() ? pose.round() : 0,
            pose.damage());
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
                (reads.doneForRound() ? to : pose).doneForRound(),
                pose.round(),
                to.damage());
    return new Result(whole, result.damage(), flags, result.won());
  }

  private Result recall(Case key) {
    Result result = known.get(key);
    if (result == null) {
      result =
          fire(
              groups.get(key.group()),
              key.pose(),
              key.register(),
              key.kind() < kinds() ? cards.get(key.kind()) : null);
      if (known.put(key, result) == null) {
        trials.incrementAndGet();
      }
    }
    return result;
  }

  private Result fire(PhaseGroup group, Pose pose, int register, @Nullable Card card) {
    RobotArrangement trial = new RobotArrangement(game, pose.world().state);
    trial.before(Math.max(1, pose.round()), group.first(), group.betweenRounds() ? 0 : register);
    Robot robot = trial.robots().get(0);
    robot.setAt(pose.at());
    robot.setArchive(pose.at());
    robot.setFacing(pose.facing());
    robot.setFlags(pose.flags());
    robot.setDoneForRound(pose.doneForRound());
    robot.setDamage(pose.damage());
    robot.setProgram(
        Program.empty(Math.max(registers, robot.getProgram().size()))
            .with(register, group.betweenRounds() ? null : card));
    // No card may be in two places, since a rule may count them.
    trial
        .deck()
        .ifPresent(deck -> deck.setCards(deck.getCards().minus(robot.getProgram().cards())));
    State after = run(trial.state(), group.phases());
    Robot moved = Robots.numbered(after, robot.getNumber()).orElse(robot);
    Optional<Outcome> end = Arrangement.outcomeNamed(after);
    boolean won = end.filter(outcome -> outcome.winners().contains(robot.getPlayer())).isPresent();
    // Where the round is not known, the last one is not either.
    boolean over =
        end.filter(outcome -> pose.round() > 0 || outcome.result() != Outcome.Result.UNFINISHED)
            .isPresent();
    if (over
        || !moved.isOnBoard()
        || moved.getLives() < robot.getLives()
        || moved.getAt().isOutside()) {
      return new Result(null, 0, moved.getFlags(), won);
    }
    World world =
        worldKey(after).equals(pose.world().key) ? pose.world() : worldOf(after, robot.getNumber());
    Pose to =
        new Pose(
            world,
            moved.getAt(),
            moved.getFacing(),
            moved.getFlags(),
            moved.isDoneForRound(),
            pose.round(),
            tracking.damage() ? moved.getDamage() : 0);
    return new Result(to, moved.getDamage() - pose.damage(), moved.getFlags(), won);
  }

  private State setUp(int number) {
    GameSetup.Beginning alone =
        Docking.on(game, new TreeMap<>(Map.of(number, Fixtures.docksOn(game.board()).get(0))));
    // A rule may name a winner who is not in the trial, such as a robot's mate.
    List<String> players =
        IntStream.rangeClosed(1, game.rulebook().maxPlayers()).mapToObj(Integer::toString).toList();
    long once =
        game.rulebook().phases().stream()
            .filter(phase -> phase.runs() == PhaseSpec.Runs.ONCE)
            .count();
    return run(game.beforeSetup(new GameSetup.Beginning(players, alone.facts()), 0), (int) once);
  }

  private State run(State from, int phases) {
    try (Playout playout = game.playout(from)) {
      playout.runPhases(
          phases,
          question -> {
            if (!RobotWords.QUESTIONS.contains(question.getKind())) {
              otherQuestions.add(question.getKind());
            }
          });
      return playout.state();
    }
  }

  private static Object worldKey(State state) {
    return Arrangement.keyWithout(
        state, fact -> fact instanceof Robot || fact instanceof Deck || fact instanceof Cards);
  }
}
