package ruleboard.kits.robots.bot;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Tile;
import ruleboard.kits.robots.bot.Foothold.Leg;
import ruleboard.kits.robots.bot.Foothold.Pose;
import ruleboard.kits.robots.bot.Foothold.World;

/**
 * About how many registers a robot needs from each square and facing to end one on a target square,
 * with the cards that it is likely to hold. Risks count as extra registers.
 */
final class Distances {
  static final double FAR = 500;
  static final double A_FLAG = 6;
  static final double REGISTERS_A_DAMAGE = 1.2;

  private static final double REGISTERS_A_FALL = 25;

  /** In an average register, a robot chooses among about this many cards. */
  private static final double CHOICES = 4;

  /** So many squares around a target are learnt. Those beyond are measured as the crow walks. */
  private static final int MOST_LEARNT_SQUARES = 600;

  /** Bounds the memory of the distances to all targets. */
  private static final int MOST_KEPT = 4_000_000;

  private static final int MOST_SWEEPS = 400;
  private static final int FALL = -1;

  /** By place and kind of card: the place that it leads to, and the damage on the way. */
  private static final class Moves {
    final int[][] to;
    final int[][] damage;

    Moves(int places) {
      to = new int[places][];
      damage = new int[places][];
    }
  }

  private final LoneRobot lone;
  private final Board board;
  private final double[] held;

  private final Map<Square, float[]> byTarget = new ConcurrentHashMap<>();

  Distances(LoneRobot lone) {
    this.lone = lone;
    board = lone.board();
    held = new double[lone.kinds()];
    Arrays.setAll(held, kind -> 1 - Math.pow(1 - lone.shareOf(kind), CHOICES));
  }

  static int place(Tile at, Direction facing) {
    return at.index() * 4 + facing.index();
  }

  /** The distance from each {@link #place} to a square. */
  float[] to(Square target) {
    float[] field = byTarget.get(target);
    if (field == null) {
      field = measure(target);
      if ((long) byTarget.size() * field.length >= MOST_KEPT) {
        byTarget.clear();
      }
      byTarget.put(target, field);
    }
    return field;
  }

  /** The registers from a place through some flags, of which the first few are counted already. */
  double through(List<Square> flags, int counted, int from) {
    double cost = 0;
    int place = from;
    for (int next = counted; next < flags.size(); next++) {
      Square flag = flags.get(next);
      cost += A_FLAG + to(flag)[place];
      place = board.contains(flag) ? 4 * board.indexOf(flag) : place;
    }
    return cost;
  }

  double toNearest(List<Square> goals, int place) {
    double least = FAR;
    for (Square goal : goals) {
      least =
          Math.min(
              least,
              board.contains(goal) && board.indexOf(goal) == place / 4 ? 0 : to(goal)[place]);
    }
    return least;
  }

  private float[] measure(Square target) {
    float[] walked = walk(target);
    if (!board.contains(target)) {
      return walked;
    }
    int[] near =
        IntStream.range(0, board.squares().size())
            .boxed()
            .sorted(Comparator.comparingDouble(square -> walked[4 * square]))
            .limit(MOST_LEARNT_SQUARES)
            .sorted()
            .flatMapToInt(square -> IntStream.range(4 * square, 4 * square + 4))
            .toArray();
    // Register 1 stands for all, unless something that acts in another bars the way.
    float[] field = expect(target, near, walked, List.of(learn(1, near)));
    if (Fixtures.docksOn(board).stream()
        .anyMatch(dock -> field[place(lone.tile(dock.at()), dock.facing())] >= FAR)) {
      float[] anyRegister =
          expect(
              target,
              near,
              walked,
              IntStream.rangeClosed(1, lone.registers())
                  .mapToObj(register -> learn(register, near))
                  .toList());
      for (int place = 0; place < field.length; place++) {
        field[place] = anyRegister[place] < FAR ? anyRegister[place] : (float) FAR + walked[place];
      }
    }
    return field;
  }

  private Moves learn(int register, int[] places) {
    Moves moves = new Moves(4 * board.squares().size());
    World world = lone.firstWorld();
    for (int place : places) {
      Foothold spot =
          lone.spot(
              new Pose(
                  world,
                  lone.tile(board.squares().get(place / 4)),
                  Direction.NORTH.turned(place % 4),
                  0,
                  true),
              register);
      moves.to[place] = new int[lone.kinds()];
      moves.damage[place] = new int[lone.kinds()];
      for (int kind = 0; kind < lone.kinds(); kind++) {
        Leg leg = lone.leg(spot, kind);
        Foothold to = leg.to();
        moves.to[place][kind] = to == null ? FALL : place(to.pose.at(), to.pose.facing());
        moves.damage[place][kind] = leg.damage();
      }
    }
    return moves;
  }

  /** Value iteration, from above, so that a place with no way to the target stays far. */
  private float[] expect(Square target, int[] near, float[] walked, List<Moves> registers) {
    float[] field = walked.clone();
    IntStream.of(near).forEach(place -> field[place] = (float) FAR);
    int goal = board.indexOf(target);
    double change = FAR;
    for (int sweep = 0; sweep < MOST_SWEEPS && change > 0.02; sweep++) {
      change = 0;
      for (int step = 0; step < near.length; step++) {
        int place = near[sweep % 2 == 0 ? step : near.length - 1 - step];
        for (Moves moves : registers) {
          double value = expectFrom(place, goal, moves, field);
          if (value < field[place]) {
            change = Math.max(change, field[place] - value);
            field[place] = (float) value;
          }
        }
      }
    }
    return field;
  }

  /** The cost from a place if the robot plays the best of the cards that it happens to hold. */
  private double expectFrom(int place, int goal, Moves moves, float[] field) {
    double[] costs = new double[held.length];
    for (int kind = 0; kind < held.length; kind++) {
      int to = moves.to[place][kind];
      double rest = to == FALL ? field[place] + REGISTERS_A_FALL : to / 4 == goal ? 0 : field[to];
      costs[kind] = 1 + rest + REGISTERS_A_DAMAGE * moves.damage[place][kind];
    }
    double sum = 0;
    double noneYet = 1;
    for (int taken = 0; taken < held.length; taken++) {
      int best = 0;
      for (int kind = 1; kind < held.length; kind++) {
        best = costs[kind] < costs[best] ? kind : best;
      }
      sum += noneYet * held[best] * costs[best];
      noneYet *= 1 - held[best];
      costs[best] = Double.MAX_VALUE;
    }
    return held.length == 0 ? FAR : sum / (1 - noneYet);
  }

  /** The steps to a square around walls and pits. */
  private float[] walk(Square target) {
    float[] field = new float[4 * board.squares().size()];
    Arrays.fill(field, Float.MAX_VALUE / 2);
    Deque<Tile> queue = new ArrayDeque<>();
    if (board.contains(target)) {
      queue.add(lone.tile(target));
      Arrays.fill(field, 4 * board.indexOf(target), 4 * board.indexOf(target) + 4, 0);
    }
    while (!queue.isEmpty()) {
      Tile at = queue.remove();
      float steps = Math.min(field[4 * at.index()], field[4 * at.index() + 1]) + 1;
      for (Direction way : Direction.values()) {
        Tile next = at.next(way);
        if (!at.hasWall(way)
            && !next.isOutside()
            && !next.isPit()
            && field[4 * next.index()] > Float.MAX_VALUE / 4) {
          Arrays.fill(field, 4 * next.index(), 4 * next.index() + 4, steps);
          queue.add(next);
        }
      }
    }
    for (int place = 0; place < field.length; place++) {
      field[place] = Math.min(field[place], board.squares().size());
    }
    return field;
  }
}
