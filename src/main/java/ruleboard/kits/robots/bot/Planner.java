package ruleboard.kits.robots.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.State;
import ruleboard.kits.robots.bot.Foothold.Leg;
import ruleboard.kits.robots.bot.Foothold.Pose;
import ruleboard.kits.robots.bot.Foothold.World;

/** Finds one robot's best programs for one round, by trying every order of its cards. */
final class Planner {
  private static final double FINISH = -10_000;

  private static final double A_LIFE = 45;
  private static final double THE_LAST_LIFE = 600;

  private final LoneRobot lone;
  private final Distances distances;
  private final Robot robot;
  private final World world;
  private final boolean restsNext;
  private final int[] inHand;
  private final int[] order;

  /** By register, the kind of its card if the player does not pick that, and else -1. */
  private final int[] locked;

  private final int lethalDamage;
  private final IdentityHashMap<Foothold, Double> remaining = new IdentityHashMap<>();
  private final Map<Integer, Double> falls = new HashMap<>();
  private final List<Square> goals;

  /** The best so far first, and no two that end alike. */
  private final List<Found> best = new ArrayList<>();

  private int wanted = 1;
  private double worstKept = Double.POSITIVE_INFINITY;

  /** Some cards, and what they are taken to cost. */
  record Candidate(List<Card> cards, double cost) {}

  private record Found(List<Integer> kinds, double cost, @Nullable Foothold end) {}

  /** Takes the squares that the rules say to make for. With none, it makes for the flags. */
  Planner(
      LoneRobot lone,
      Distances distances,
      int lethalDamage,
      State view,
      Robot robot,
      List<Square> goals) {
    this.goals = goals;
    this.lethalDamage = lethalDamage;
    order = new int[lone.registers()];
    locked = order.clone();
    this.lone = lone;
    this.distances = distances;
    this.robot = robot;
    world = lone.worldOf(view, robot.getNumber());
    restsNext = robot.getDownInRound() > view.round();
    inHand = new int[lone.kinds() + 1];
  }

  /** The best few ways to fill the empty registers, the best first. */
  List<Candidate> programs(List<Card> hand, int count, int most) {
    wanted = most;
    int open = count;
    for (int register = 0; register < locked.length; register++) {
      Card card = robot.getProgram().card(register + 1);
      locked[register] = card == null && open-- > 0 ? -1 : lone.kindOf(card);
    }
    hand.forEach(card -> inHand[lone.kindOf(card)]++);
    search(start(robot.getAt(), robot.getFacing()), 0, 0);
    return best.stream()
        .map(found -> new Candidate(cards(hand, count, found.kinds()), found.cost()))
        .toList();
  }

  /**
   * Of one kind, the highest priority goes first. After a fall or a win the plan ends, and any card
   * will do.
   */
  private List<Card> cards(List<Card> hand, int count, List<Integer> kinds) {
    List<Card> left = new ArrayList<>(hand);
    left.sort(Comparator.reverseOrder());
    List<Card> picks = new ArrayList<>();
    while (picks.size() < count) {
      int kind = picks.size() < kinds.size() ? kinds.get(picks.size()) : -1;
      Card card =
          left.stream().filter(each -> lone.kindOf(each) == kind).findFirst().orElse(left.get(0));
      left.remove(card);
      picks.add(card);
    }
    return picks;
  }

  /** The registers still to go from a place, to the last flag. */
  double costFrom(Tile at, Direction facing) {
    return toGo(world, at, facing, robot.getFlags());
  }

  /** Whether the robot can sit out a round where it stands, unharmed. */
  boolean canRest() {
    Leg rest = rest(start(robot.getAt(), robot.getFacing()));
    return !rest.destroyed() && rest.damage() == 0;
  }

  private Foothold start(Tile at, Direction facing) {
    return lone.spot(new Pose(world, at, facing, robot.getFlags(), robot.isDoneForRound()), 1);
  }

  private void search(Foothold spot, int played, int damage) {
    if (played == order.length) {
      consider(
          (restsNext ? remaining.computeIfAbsent(spot, this::afterRest) : toGo(spot))
              + harm(damage),
          played,
          spot);
    } else if (locked[played] >= 0) {
      play(spot, locked[played], played, damage);
    } else {
      for (int kind = 0; kind < inHand.length; kind++) {
        if (inHand[kind] > 0) {
          inHand[kind]--;
          play(spot, kind, played, damage);
          inHand[kind]++;
        }
      }
    }
  }

  private void play(Foothold spot, int kind, int played, int damage) {
    order[played] = kind;
    Leg leg = lone.leg(spot, kind);
    Foothold to = leg.to();
    if (to != null && !goals.isEmpty() && goals.contains(to.pose.at().getSquare())) {
      // What comes of reaching it is for the rules to say, so this only brings the program forward.
      consider(harm(damage + leg.damage()) - Distances.A_FLAG + played, played + 1, to);
    }
    if (leg.finished() && goals.isEmpty()) {
      consider(FINISH + played, played + 1, null);
    } else if (to == null || robot.getDamage() + damage + leg.damage() >= lethalDamage) {
      // Later is better, since someone may yet push the robot out of harm's way.
      consider(
          falls.computeIfAbsent(leg.flags(), this::afterFall) - 0.1 * played, played + 1, null);
    } else {
      search(to, played + 1, damage + leg.damage());
    }
  }

  private void consider(double cost, int played, @Nullable Foothold end) {
    if (cost >= worstKept
        || best.stream()
            .anyMatch(found -> found.cost() <= cost && Objects.equals(found.end(), end))) {
      return;
    }
    best.removeIf(found -> Objects.equals(found.end(), end));
    best.add(
        new Found(
            IntStream.range(0, played)
                .filter(register -> locked[register] < 0)
                .mapToObj(register -> order[register])
                .toList(),
            cost,
            end));
    best.sort(Comparator.comparingDouble(Found::cost));
    if (best.size() > wanted) {
      best.remove(wanted);
    }
    worstKept = best.size() == wanted ? best.get(wanted - 1).cost() : Double.POSITIVE_INFINITY;
  }

  private double afterRest(Foothold spot) {
    Leg rest = rest(spot);
    Foothold end = rest.to();
    if (rest.finished()) {
      return FINISH / 2;
    }
    return end == null || rest.damage() >= lethalDamage
        ? afterFall(rest.flags())
        : 2 * Distances.REGISTERS_A_DAMAGE * rest.damage() + toGo(end);
  }

  private double toGo(Foothold spot) {
    if (!goals.isEmpty()) {
      return toGo(world, spot.pose.at(), spot.pose.facing(), 0);
    }
    if (Double.isNaN(spot.toGo)) {
      spot.toGo = toGo(spot.pose.world(), spot.pose.at(), spot.pose.facing(), spot.pose.flags());
    }
    return spot.toGo;
  }

  /** A whole round with no cards, as one leg. */
  private Leg rest(Foothold from) {
    Leg leg = new Leg(from, 0, from.pose.flags(), false);
    int damage = 0;
    for (int played = 0; played < order.length; played++) {
      Foothold spot = leg.to();
      if (spot != null) {
        leg = lone.leg(spot, lone.kinds());
        damage += leg.damage();
      }
    }
    return new Leg(leg.to(), damage, leg.flags(), leg.finished());
  }

  private double afterFall(int flags) {
    boolean counted = flags > robot.getFlags() && flags <= world.flags.size();
    Square flag = counted ? world.flags.get(flags - 1) : null;
    Tile archive =
        Heuristics.placeOfReturn(
            robot, Optional.ofNullable(flag).filter(lone.board()::contains).map(lone::tile));
    return toGo(world, archive, robot.getStartFacing(), flags)
        + (robot.getLives() > 1 ? A_LIFE : THE_LAST_LIFE);
  }

  private double harm(int damage) {
    return damage
        * Distances.REGISTERS_A_DAMAGE
        * Heuristics.weightOfDamage(robot.getDamage() + damage, restsNext);
  }

  private double toGo(World in, Tile from, Direction facing, int counted) {
    int place = from.isOutside() ? 0 : Distances.place(from, facing);
    if (!goals.isEmpty()) {
      return distances.toNearest(goals, place);
    }
    return distances.through(in.flags, counted, place);
  }
}
