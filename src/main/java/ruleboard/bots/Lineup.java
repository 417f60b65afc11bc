package ruleboard.bots;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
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
 * The bots and random players of a game. What one picks depends only on the game's seed and on how
 * many choices came before, so a game is the same in a playtest, in {@code play} and when resumed.
 */
public final class Lineup {
  private static final int USUAL_PLAYERS = 4;

  private static final int MOST_CHOICES = 1_000_000;

  private final Game game;
  private final List<Seat> seats;
  private final int mostRounds;
  private final Set<String> doubts = new ConcurrentSkipListSet<>();
  private @Nullable Map<Seat, LongFunction<Player>> bots;

  public Lineup(Game game, List<Seat> seats) {
    this.game = game;
    mostRounds = game.kit().port(Bots.class).mostRounds(game);
    this.seats = List.copyOf(seats);
  }

  /** Four bots, or as near to that as the game allows. */
  public static List<Seat> usualSeats(Game game) {
    int count = Math.max(game.minPlayers(), Math.min(USUAL_PLAYERS, game.maxPlayers()));
    return Collections.nCopies(count, Seat.BOT);
  }

  /** Whether to stop a game as unfinished, since rules that an author wrote may never end it. */
  public boolean givesUp(int round, int choices) {

    return round > mostRounds || choices > MOST_CHOICES;
  }

  /** Why bots have so far had to choose with less than their usual care, if they have. */
  public List<String> doubts() {
    return List.copyOf(doubts);
  }

  public List<Seat> seats() {
    return seats;
  }

  /** The seats by how they play: a strong one is a bot where the game has just one. */
  public List<Seat> levels() {
    boolean oneBot =
        seats.contains(Seat.STRONG)
            && Objects.equals(bots().get(Seat.STRONG), bots().get(Seat.BOT));
    return seats.stream().map(seat -> oneBot && seat == Seat.STRONG ? Seat.BOT : seat).toList();
  }

  public Seat seatOf(Question question, List<String> players) {
    return seatOf(question.getPlayer(), players, seats);
  }

  /**
   * Who answers for a player. A question that is put to no player of the game goes to the first.
   */
  public static Seat seatOf(String player, List<String> players, List<Seat> seats) {
    return seats.get(Math.max(0, players.indexOf(player)));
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
            : requireNonNull(bots().get(seat == Seat.STRONG ? seat : Seat.BOT)).apply(seed);
    return player.pick(question, () -> state.get().viewOf(question.getPlayer()));
  }

  /** The choice that a recording's next question gets from whoever sits there. */
  public Choice choose(Recording recording, Question question) {
    State state = recording.state();
    Seat seat = seatOf(question, state.players());
    return Choice.of(
        question, pick(seat, question, recording.seed(), recording.choices().size(), () -> state));
  }

  private synchronized Map<Seat, LongFunction<Player>> bots() {
    if (bots == null) {
      bots = game.kit().port(Bots.class).allFor(game, doubts::add);
    }
    return bots;
  }
}
