package ruleboard.bots;

import static java.util.Objects.requireNonNullElseGet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.save.Recording;

/**
 * The bots and random players of a game. What one picks depends only on the game's seed and on the
 * choices before, so a game is the same in a playtest and in {@code play}.
 */
public final class Lineup implements Bots.Notes {
  private static final int USUAL_PLAYERS = 4;

  private static final int MOST_CHOICES = 1_000_000;

  private final List<Seat> seats;

  /** Who sits in every seat, if they are all alike. */
  private final @Nullable Seat alike;

  private final int mostRounds;
  private final Shared shared;

  /** By player and level. */
  private @Nullable Map<List<Object>, LongFunction<Player>> members;

  private Map<String, Integer> doubts = Map.of();
  private long spent;

  /** What the lineups of all the games of a playtest have in common. */
  private static final class Shared {
    private final Game game;

    private Bots.@Nullable Family family;

    Shared(Game game) {
      this.game = game;
    }

    synchronized Bots.Family family() {
      if (family == null) {
        family = game.kit().port(Bots.class).forGame(game.imagined());
      }
      return family;
    }
  }

  public Lineup(Game game, List<Seat> seats) {
    this(new Shared(game), game.kit().port(Bots.class).mostRounds(game), seats);
  }

  private Lineup(Shared shared, int mostRounds, List<Seat> seats) {
    this.shared = shared;
    this.mostRounds = mostRounds;
    this.seats = List.copyOf(seats);
    alike = Set.copyOf(seats).size() == 1 ? seats.get(0) : null;
  }

  private Lineup(Lineup other) {
    shared = other.shared;
    mostRounds = other.mostRounds;
    seats = other.seats;
    alike = other.alike;
  }

  /** The same seats for another game, with no memory of this one. */
  public Lineup anew() {
    return new Lineup(this);
  }

  /** Other players, who know what these have learnt of the rules. */
  public Lineup seating(List<Seat> others) {
    return new Lineup(shared, mostRounds, others);
  }

  /** Four bots, or as near to that as the game allows. */
  public static List<Seat> usualSeats(Game game) {
    return bots(game, USUAL_PLAYERS);
  }

  /** So many bots, or as near to that as the game allows. */
  public static List<Seat> bots(Game game, int wanted) {
    int count = Math.max(game.minPlayers(), Math.min(wanted, game.maxPlayers()));
    return Collections.nCopies(count, Seat.BOT);
  }

  /** Whether to stop a game as unfinished, since rules that an author wrote may never end it. */
  public boolean givesUp(int round, int choices) {

    return round > mostRounds || choices > MOST_CHOICES;
  }

  /** Why bots have so far had to choose with less than their usual care, and how often. */
  public synchronized Map<String, Integer> doubts() {
    return doubts;
  }

  @Override
  public synchronized void doubt(String why) {
    doubts = new TreeMap<>(doubts);
    doubts.merge(why, 1, Integer::sum);
  }

  @Override
  public synchronized void spent(long moves) {
    spent += moves;
  }

  /** What the bots' choices have cost so far, in moves of a playout. */
  public synchronized long spent() {
    return spent;
  }

  public List<Seat> seats() {
    return seats;
  }

  public Seat seatOf(Question question, List<String> players) {
    return alike != null ? alike : seatOf(question.getPlayer(), players, seats);
  }

  /**
   * Who answers for a player. A question that is put to no player of the game goes to the first.
   */
  public static Seat seatOf(String player, List<String> players, List<Seat> seats) {
    for (int seat = 1; seat < players.size(); seat++) {
      if (players.get(seat).equals(player)) {
        return seats.get(seat);
      }
    }
    return seats.get(0);
  }

  /**
   * What a seat picks; a human's gives the bot's advice.
   *
   * @param number how many choices have been made in the game so far
   * @param state gives the whole state, of which a bot sees only its own player's view
   */
  public List<?> pick(
      Seat seat, Question question, long gameSeed, int number, Supplier<State> state) {
    long seed = Chance.derive(gameSeed, number);
    Player player =
        seat == Seat.RANDOM
            ? Player.random(seed)
            : member(question.getPlayer(), seat == Seat.HUMAN ? Seat.BOT : seat).apply(seed);
    return player.pick(question, () -> state.get().viewOf(question.getPlayer()));
  }

  /** The choice that a recording's next question gets from whoever sits there. */
  public Choice choose(Recording recording, Question question) {
    State state = recording.state();
    Seat seat = seatOf(question, state.players());
    return Choice.of(
        question, pick(seat, question, recording.seed(), recording.choices().size(), () -> state));
  }

  private synchronized LongFunction<Player> member(String player, Seat level) {
    members = requireNonNullElseGet(members, HashMap::new);
    return members.computeIfAbsent(
        List.of(player, level), key -> shared.family().member(level, this));
  }
}
