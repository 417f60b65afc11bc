package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.Modifies;
import ruleboard.board.PublicApi;
import ruleboard.facts.InTurn;
import ruleboard.facts.Lasting;

/**
 * Whose turn it is, how the pieces stand, and the moves that rules have offered and banned. There
 * is always just one.
 */
@PublicApi
public final class Turn implements Lasting, InTurn {
  private static final int BITS_AN_OFFER = 4;
  private static final Move[] NO_MOVES = {};
  private static final @Nullable String[] NO_REASONS = {};

  private String player;
  private Position position;
  private @Nullable Move move;
  private int roll;
  private boolean again;
  private Move[] offered = NO_MOVES;
  private int offers;
  private @Nullable String[] reasons = NO_REASONS;
  private @Nullable LegalMoves legal;

  /** Whether another turn may have the array of offers too. */
  private boolean shared;

  /** A bit for the hash of each offer, so that a repeated one is found without a search. */
  private long[] hashes = new long[8];

  private int lastBanned;

  /** Not public API. */
  public Turn(String player, Position position) {
    this.player = player.intern();
    this.position = position;
  }

  private Turn(Turn other) {
    player = other.player;
    position = other.position;
    move = other.move;
    roll = other.roll;
    again = other.again;
    offered = other.offered;
    offers = other.offers;
    legal = other.getLegal();
    reasons = other.reasons;
    shared = true;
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

  /** Every move that has been offered, banned or not. */
  public Moves getOffered() {
    return new Moves(offered, offers);
  }

  public LegalMoves getLegal() {
    if (legal == null) {
      legal = new LegalMoves(getOffered(), reasons);
    }
    return legal;
  }

  /** Offers a move, unless it has been offered already. */
  @Modifies({"offered", "legal"})
  public void offer(Move offer) {
    makeRoom(1);
    add(offer);
  }

  @Modifies({"offered", "legal"})
  public void offer(List<Move> several) {
    makeRoom(several.size());
    for (int at = 0; at < several.size(); at++) {
      add(several.get(at));
    }
  }

  /**
   * Bans a move that has been offered. The reason completes the sentence "c3-d4 cannot be played:
   * ...".
   */
  @Modifies("legal")
  public void ban(Move offer, String reason) {
    int at = placeOf(offer, lastBanned);
    if (at < 0) {
      throw new IllegalArgumentException("it bans " + offer + ", which has not been offered");
    }
    // A list of legal moves that was handed out keeps the old reasons.
    if (legal != null || reasons.length < offers) {
      reasons = Arrays.copyOf(reasons, offers);
    }
    reasons[at] = reasons[at] == null ? reason : reasons[at];
    lastBanned = at;
    legal = null;
  }

  @Modifies("legal")
  public void ban(List<Move> several, String reason) {
    several.forEach(offer -> ban(offer, reason));
  }

  /** Begins a player's turn, with no move, roll or offer. */
  @Modifies({"player", "rival", "move", "roll", "again", "offered", "legal"})
  public void passTo(String next) {
    player = position.field.nameOf(position.field.seatOf(next));
    move = null;
    roll = 0;
    again = false;
    offered = NO_MOVES;
    offers = 0;
    reasons = NO_REASONS;
    legal = null;
    shared = false;
    lastBanned = 0;
    Arrays.fill(hashes, 0);
  }

  private void makeRoom(int more) {
    boolean crowded = offers + more > Long.SIZE * hashes.length / BITS_AN_OFFER;
    if (crowded) {
      hashes = new long[Integer.highestOneBit(4 * BITS_AN_OFFER * (offers + more) / Long.SIZE)];
    }
    if (shared || crowded) {
      getOffered().forEach(this::noteHash);
    }
    if (shared || offers + more > offered.length) {
      offered = Arrays.copyOf(offered, Math.max(offers + more, 2 * offers + 16));
    }
    reasons = legal == null || reasons.length == 0 ? reasons : reasons.clone();
    shared = false;
    legal = null;
  }

  private void add(Move offer) {
    if (noteHash(offer) || placeOf(offer, 0) < 0) {
      offered[offers++] = offer;
    }
  }

  /** Tells whether the hash is new. */
  private boolean noteHash(Move offer) {
    int hash = offer.hashCode();
    int word = (hash >> 6) & (hashes.length - 1);
    long before = hashes[word];
    hashes[word] = before | 1L << hash;
    return (before & 1L << hash) == 0;
  }

  private int placeOf(Move offer, int from) {
    for (int tried = 0, at = from; tried < offers; tried++, at = at + 1 == offers ? 0 : at + 1) {
      if (offered[at].equals(offer)) {
        return at;
      }
    }
    return -1;
  }

  @Override
  public Turn copy() {
    return new Turn(this);
  }

  @Override
  public Turn withoutOffers() {
    Turn bare = new Turn(player, position);
    bare.move = move;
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

  @Override
  public Object picture() {
    return position;
  }

  @Override
  public String toString() {
    return "the turn";
  }
}
