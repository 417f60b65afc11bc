package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.Modifies;
import ruleboard.board.PublicApi;
import ruleboard.facts.Chance;
import ruleboard.facts.Deferring;
import ruleboard.facts.InTurn;
import ruleboard.facts.Lasting;

/**
 * Whose turn it is, how the pieces stand, and the moves that rules have offered and banned. There
 * is always just one.
 */
@PublicApi
public final class Turn implements Lasting, InTurn, Deferring {
  /** With more offers than this, one is found by its hash. */
  private static final int FEW = 48;

  private static final @Nullable String[] NO_REASONS = {};

  private String player;
  private Position position;
  private @Nullable Move move;
  private @Nullable Move previousMove;
  private int roll;
  private boolean again;

  private Moves offered = Moves.NONE;
  private @Nullable String[] reasons = NO_REASONS;
  private @Nullable Ruling bans;
  private @Nullable Ruling ratings;
  private @Nullable LegalMoves legal;

  /** Whether the array of the offers is this turn's alone. */
  private boolean ownsOffers;

  /** The same for the reasons. */
  private boolean ownsReasons;

  /** The place of each of the first offers, once it has been worth making. */
  private @Nullable Map<Move, Integer> places;

  private int lastFound;

  /** Not public API. */
  public Turn(String player, Position position) {
    this.player = position.field.nameOf(position.field.seatOf(player));
    this.position = position;
  }

  private Turn(Turn other) {
    player = other.player;
    position = other.position;
    move = other.move;
    previousMove = other.previousMove;
    roll = other.roll;
    again = other.again;
    offered = other.offered;
    legal = other.getLegal();
    reasons = other.reasons;
    bans = other.bans;
    ratings = other.ratings;
  }

  @Override
  public String getPlayer() {
    return player;
  }

  /** The player who sits next. */
  public String getRival() {
    return position.field.playerAfter(player);
  }

  public Position getPosition() {
    return position;
  }

  public void setPosition(Position position) {
    this.position = requireNonNull(position, "position");
  }

  /** The move that has been made in this turn, or null. */
  public @Nullable Move getMove() {
    return move;
  }

  public void setMove(@Nullable Move move) {
    this.move = move;
  }

  /** What the dice show in this turn. */
  public int getRoll() {
    return roll;
  }

  public void setRoll(int roll) {
    this.roll = roll;
  }

  /** Whether the same player has the next turn too. */
  public boolean isAgain() {
    return again;
  }

  public void setAgain(boolean again) {
    this.again = again;
  }

  /** The move of the turn before, or null. Only a phase that runs in a search may ask. */
  public @Nullable Move getPreviousMove() {
    return previousMove;
  }

  /** Every move that has been offered, banned or not. */
  public Moves getOffered() {
    return offered;
  }

  public LegalMoves getLegal() {
    if (legal == null) {
      legal = new LegalMoves(position, offered, reasons, bans, ratings);
      ownsReasons = false;
    }
    return legal;
  }

  /** Offers a move, unless it has been offered already. */
  @Modifies({"offered", "legal"})
  public void offer(Move offer) {
    if (!offered.mayHold(offer) || placeOf(offer) < 0) {
      offered = offered.toGrow(ownsOffers, 1);
      offered.append(offer);
      ownsOffers = true;
      legal = null;
    }
  }

  @Modifies({"offered", "legal"})
  public void offer(List<Move> several) {
    if (!(several instanceof Moves moves) || !moves.isDistinct() || moves.mayShareWith(offered)) {
      several.forEach(this::offer);
    } else if (offered.size() == 0) {
      offered = moves;
      ownsOffers = false;
      legal = null;
    } else if (moves.size() > 0) {
      offered = offered.and(moves, ownsOffers);
      ownsOffers = true;
      legal = null;
    }
  }

  /**
   * Bans a move that has been offered. The reason completes the sentence "c3-d4 cannot be played:
   * ...".
   */
  @Modifies("legal")
  public void ban(Move offer, String reason) {
    ban(placeOf(offer, "bans"), reason);
  }

  @Modifies("legal")
  public void ban(List<Move> several, String reason) {
    int shared = several instanceof Moves moves ? moves.sharedWith(offered) : 0;
    for (int at = 0; at < several.size(); at++) {
      ban(at < shared ? at : placeOf(several.get(at), "bans"), reason);
    }
  }

  private void ban(int at, String reason) {
    // A list of legal moves that was handed out keeps the old reasons.
    if (!ownsReasons || reasons.length < offered.size()) {
      reasons = Arrays.copyOf(reasons, offered.size());
      ownsReasons = true;
    }
    if (reasons[at] == null) {
      reasons[at] =
          requireNonNullElse(
              bans == null ? null : Ruling.reasonOf(bans, at, offered.get(at)), reason);
    }
    legal = null;
  }

  /** Adds to how good a bot should guess an offered move to be. Each begins at 0. */
  @Modifies("legal")
  public void rate(Move offer, int points) {
    ratings = new Ruling(null, placeOf(offer, "rates"), "", points, ratings);
    legal = null;
  }

  @Modifies("legal")
  public void rate(List<Move> several, int points) {
    for (int at = 0; at < several.size(); at++) {
      rate(several.get(at), points);
    }
  }

  /** Not public API. */
  @Override
  @SuppressWarnings("ReferenceEquality") // Other lists may hold moves that are not on offer.
  public boolean defer(String method, List<?> items, Predicate<Object> test, Object argument) {
    if (items == offered && argument instanceof String reason && method.equals("ban")) {
      bans = new Ruling(test, offered.size(), reason, 0, bans);
    } else if (items == offered && argument instanceof Integer points && points < 0) {
      // A playout must know the good moves before it draws, but not the bad ones.
      ratings = new Ruling(test, offered.size(), "", points, ratings);
    } else {
      return false;
    }
    legal = null;
    return true;
  }

  /** Begins a player's turn, with no move, roll or offer. */
  @Modifies({"player", "rival", "move", "previousMove", "roll", "again", "offered", "legal"})
  public void passTo(String next) {
    player = position.field.nameOf(position.field.seatOf(next));
    previousMove = move == null ? previousMove : move;
    move = null;
    roll = 0;
    again = false;
    offered = Moves.NONE;
    reasons = NO_REASONS;
    bans = null;
    ratings = null;
    legal = null;
    ownsOffers = false;
    ownsReasons = false;
    places = null;
  }

  private int placeOf(Move offer, String verb) {
    int at = placeOf(offer);
    if (at < 0) {
      throw new IllegalArgumentException(
          "it %s %s, which has not been offered".formatted(verb, offer));
    }
    return at;
  }

  private int placeOf(Move offer) {
    if (offered.sizeMade() <= FEW) {
      lastFound = offered.find(offer, lastFound);
      return lastFound;
    }
    Map<Move, Integer> known = places == null ? new HashMap<>(4 * offered.size()) : places;
    places = known;
    for (int at = known.size(); at < offered.size(); at++) {
      known.putIfAbsent(offered.get(at), at);
    }
    return known.getOrDefault(offer, -1);
  }

  @Override
  public Turn copy() {
    return new Turn(this);
  }

  @Override
  public Turn withoutOffers() {
    Turn bare = new Turn(player, position);
    bare.move = move;
    bare.previousMove = previousMove;
    bare.roll = roll;
    bare.again = again;
    return bare;
  }

  @Override
  public int rank() {
    return 0;
  }

  private record Key(
      String player, Position position, int roll, boolean again, @Nullable Move move) {}

  @Override
  public Object key() {
    return new Key(player, position, roll, again, move);
  }

  private record Likeness(String player, long position, int roll) {}

  @Override
  public Object likeness() {
    return new Likeness(player, position.likeness(), roll);
  }

  @Override
  public long fingerprint() {
    long hash =
        Chance.folded(position.likeness(), player.hashCode() + (long) roll * Integer.MAX_VALUE);
    return move == null ? hash : Chance.folded(hash, 2L * move.hashCode() + (again ? 1 : 0));
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("player", player);
    fields.put("position", position);
    fields.put("roll", roll);
    fields.put("again", again);
    fields.put("legal", getLegal());
    return fields;
  }

  @Override
  public Map<String, Object> fields() {
    Map<String, Object> fields = describe();
    fields.remove("legal");
    return fields;
  }

  /** Not public API. */
  @Override
  public LegalMoves onOffer() {
    return getLegal();
  }

  @Override
  public Map<String, String> picture() {
    return position.inWords();
  }

  @Override
  public String toString() {
    return "the turn";
  }
}
