package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.BySquare;
import ruleboard.facts.Chance;
import ruleboard.facts.Change;
import ruleboard.facts.Options;

/**
 * The moves that were offered and not banned. It keeps the reason for each ban, so that a refusal
 * can quote it.
 */
@PublicApi
public final class LegalMoves extends Options<Move> implements BySquare, RandomAccess {
  /** After so many draws of a move that will not do, all are judged. */
  private static final int DRAWS = 12;

  private final Position position;
  private final Moves offered;

  /** By the place of a move among those offered. It may be shorter than they are. */
  private final @Nullable String[] reasons;

  private final @Nullable Ruling bans;
  private final @Nullable Ruling ratings;
  private volatile @Nullable Moves all;

  /** One that has been found legal. Threads that race here each leave one. */
  private @Nullable Move latest;

  LegalMoves(
      Position position,
      Moves offered,
      @Nullable String[] reasons,
      @Nullable Ruling bans,
      @Nullable Ruling ratings) {
    this.position = position;
    this.offered = offered;
    this.reasons = reasons;
    this.bans = bans;
    this.ratings = ratings;
  }

  @Override
  public Move get(int index) {
    return all().get(index);
  }

  @Override
  public int size() {
    return all().size();
  }

  @Override
  public boolean isEmpty() {
    if (bansNone()) {
      return offered.size() == 0;
    }
    for (int at = offered.size() - 1; latest == null && at >= 0; at--) {
      allowed(at);
    }
    return latest == null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A pick is nearly always the latest to have been judged.
  public boolean contains(@Nullable Object item) {
    if (!(item instanceof Move move)) {
      return false;
    }
    int at = move == latest ? 0 : offered.find(move, 0);
    return move == latest || (at >= 0 && reason(at, move) == null);
  }

  @Override
  public List<Move> candidates() {
    return offered;
  }

  @Override
  public @Nullable Move allowed(int candidate) {
    if (isBannedOutright(candidate)) {
      return null;
    }
    Move move = offered.get(candidate);
    if (Ruling.reasonOf(bans, candidate, move) != null) {
      return null;
    }
    latest = move;
    return move;
  }

  @Override
  public Move drawn(Chance chance) {
    for (int draws = 0; draws < DRAWS; draws++) {
      Move move = allowed(chance.below(offered.size()));
      if (move != null) {
        return move;
      }
    }
    return chance.oneOf(all());
  }

  @Override
  public Map<Object, Integer> ratings() {
    Map<Object, Integer> rated = new HashMap<>();
    for (int at = 0; ratings != null && at < offered.size(); at++) {
      int rating = rating(at);
      if (rating != 0) {
        rated.put(offered.get(at), rating);
      }
    }
    return rated;
  }

  private int rating(int candidate) {
    return ratings == null ? 0 : Ruling.ratingOf(ratings, candidate, offered.get(candidate));
  }

  /** It depends on the ratings alone, and not on whether a rule has left its test for later. */
  @Override
  public Move favourite(Chance chance) {
    if (ratings == null) {
      return drawn(chance);
    }
    Best best = new Best(chance);
    for (Ruling each = ratings; each != null; each = each.earlier()) {
      if (each.rating() > 0) {
        best.consider(each.offers(), 1);
      }
    }
    int count = offered.size();
    int start = best.move == null ? chance.below(count) : 0;
    for (int draws = 0; best.move == null && draws < Math.min(DRAWS, count / 2); draws++) {
      best.consider(draws == 0 ? start : chance.below(count), 0);
    }
    boolean seeksAll = best.move == null;
    for (int at = 0; seeksAll && at < count; at++) {
      best.consider(at, Integer.MIN_VALUE);
    }
    latest = requireNonNull(best.move);
    return best.move;
  }

  /** The legal move with the highest rating so far, and of several any one. */
  private final class Best {
    private final Chance chance;
    private @Nullable Move move;
    private int rating = Integer.MIN_VALUE;
    private int alike;

    Best(Chance chance) {
      this.chance = chance;
    }

    void consider(int candidate, int least) {
      Move next = offered.get(candidate);
      int its = Ruling.ratingOf(ratings, candidate, next);
      if (its >= Math.max(least, rating) && reason(candidate, next) == null) {
        alike = its == rating ? alike + 1 : 1;
        rating = its;
        move = alike == 1 || chance.below(alike) == 0 ? next : move;
      }
    }
  }

  @Override
  public int spoils(int candidate) {
    Move move = offered.get(candidate);
    if (move.isTaking()) {
      return Math.max(1, position.cells.codes[move.takenPlaces()[0].index]);
    }
    // To become another piece is as good as taking one.
    Piece arriving = move.arriving();
    return arriving == null || arriving.equals(move.piece()) ? 0 : arriving.code;
  }

  @Override
  public int stake(int candidate) {
    Piece piece = offered.get(candidate).piece();
    return piece == null ? 0 : piece.code;
  }

  @Override
  public Optional<Object> named(String name) {
    return MoveNames.named(all(), name);
  }

  @Override
  public String whyNot(String name) {
    return MoveNames.whyNot(all(), offered, this::reason, name);
  }

  /** A hash of 64 bits. The facts may have changed since they gave rise to these moves. */
  @Override
  public Object key() {
    long key = 0;
    Moves legal = all();
    for (int at = 0; at < legal.size(); at++) {
      key = Chance.derive(key, legal.get(at).fingerprint());
    }
    return key;
  }

  @Override
  public List<Change> changesSince(Object earlier) {
    LegalMoves before = (LegalMoves) earlier;
    Map<String, List<Move>> news = new LinkedHashMap<>();
    for (int at = 0; at < offered.size(); at++) {
      boolean isNew = at >= before.offered.size();
      if (isNew) {
        news.computeIfAbsent(Change.OFFERED, unused -> new ArrayList<>()).add(offered.get(at));
      }
      if (reason(at) != null && (isNew || before.reason(at) == null)) {
        news.computeIfAbsent("banned: " + reason(at), unused -> new ArrayList<>())
            .add(offered.get(at));
      }
      if (rating(at) != (isNew ? 0 : before.rating(at))) {
        news.computeIfAbsent("rated " + rating(at), unused -> new ArrayList<>())
            .add(offered.get(at));
      }
    }
    return news.entrySet().stream()
        .map(
            each ->
                new Change(
                    each.getValue().stream().map(Move::toString).collect(joining(" ")),
                    Change.NOTE,
                    "",
                    each.getKey(),
                    each.getValue().get(0).getPlayer(),
                    false,
                    Change.Detail.NONE))
        .toList();
  }

  private boolean bansNone() {
    return reasons.length == 0 && bans == null;
  }

  private Moves all() {
    Moves known = bansNone() ? offered : all;
    if (known == null) {
      known = new Moves(offered.size());
      for (int at = 0; at < offered.size(); at++) {
        Move move = allowed(at);
        if (move != null) {
          known.append(move);
        }
      }
      all = known;
    }
    return known;
  }

  private @Nullable String reason(int offer) {
    return reason(offer, offered.get(offer));
  }

  private @Nullable String reason(int offer, Move move) {
    return isBannedOutright(offer) ? reasons[offer] : Ruling.reasonOf(bans, offer, move);
  }

  private boolean isBannedOutright(int offer) {
    return offer < reasons.length && reasons[offer] != null;
  }

  @Override
  public String toString() {
    return MoveNames.listed(all());
  }
}
