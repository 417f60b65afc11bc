package ruleboard.facts.pieces;

import static java.util.stream.Collectors.joining;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
public final class LegalMoves extends AbstractList<Move>
    implements Options, BySquare, RandomAccess {
  private static final int MOST_NAMED = 12;

  private final Moves offered;

  /** By the place of a move among those offered. It may be shorter than they are. */
  private final @Nullable String[] reasons;

  private final Moves legal;

  LegalMoves(Moves offered, @Nullable String[] reasons) {
    this.offered = offered;
    this.reasons = reasons;
    legal = reasons.length == 0 ? offered : new Moves(offered.size());
    for (int at = 0; reasons.length > 0 && at < offered.size(); at++) {
      if (reason(at) == null) {
        legal.append(offered.get(at));
      }
    }
  }

  @Override
  public Move get(int index) {
    return legal.get(index);
  }

  @Override
  public int size() {
    return legal.size();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A pick is nearly always one of these very moves.
  public boolean contains(@Nullable Object item) {
    for (int at = 0; at < legal.size(); at++) {
      if (legal.get(at) == item) {
        return true;
      }
    }
    return indexOf(item) >= 0;
  }

  @Override
  public Optional<Object> named(String name) {
    List<Move> fitting = fitting(legal, name);
    // A ring of jumps may be taken either way round.
    return !fitting.isEmpty() && fitting.stream().allMatch(fitting.get(0)::doesTheSameAs)
        ? Optional.of(fitting.get(0))
        : Optional.empty();
  }

  @Override
  public String whyNot(String name) {
    List<Move> fitting = fitting(legal, name);
    if (!fitting.isEmpty()) {
      return "\"%s\" could mean %s".formatted(name, listed(fitting));
    }
    String start = bare(name).replaceFirst("^([a-z]+\\d+).*", "$1");
    List<Move> near =
        legal.stream()
            .filter(
                move ->
                    move.squares().stream()
                        .limit(1)
                        .anyMatch(square -> square.toString().equals(start)))
            .toList();
    return fitting(offered, name).stream()
        .findFirst()
        .map(move -> move + " cannot be played: " + reason(offered.indexOf(move)))
        .orElseGet(
            () ->
                "no rule offers \"%s\"; the legal moves %sare %s"
                    .formatted(
                        name,
                        near.isEmpty() ? "" : "from " + start + " ",
                        listed(near.isEmpty() ? legal : near)));
  }

  /** A hash of 64 bits. The facts may have changed since they gave rise to these moves. */
  @Override
  public Object key() {
    long key = 0;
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
      if (at >= before.offered.size()) {
        news.computeIfAbsent("offered", unused -> new ArrayList<>()).add(offered.get(at));
      }
      if (reason(at) != null && before.reason(at) == null) {
        news.computeIfAbsent("banned: " + reason(at), unused -> new ArrayList<>())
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

  private @Nullable String reason(int offer) {
    return offer < reasons.length ? reasons[offer] : null;
  }

  /** Those of just that name, or else those that differ only in their signs. */
  private static List<Move> fitting(List<Move> moves, String name) {
    List<Move> exact =
        moves.stream().filter(move -> move.toString().equalsIgnoreCase(name)).toList();
    List<Move> bare =
        exact.isEmpty()
            ? moves.stream().filter(move -> bare(move.toString()).equals(bare(name))).toList()
            : exact;
    if (!bare.isEmpty()) {
      return bare;
    }
    List<Move> fitting = moves.stream().filter(move -> Shorthand.fits(name, move)).toList();
    List<Move> whole = fitting.stream().filter(move -> Shorthand.spellsOut(name, move)).toList();
    return whole.isEmpty() ? fitting : whole;
  }

  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("(?<=\\d)(?:[-=:/]|x(?=[a-z]))", "");
  }

  private static String listed(List<Move> moves) {
    return moves.stream().limit(MOST_NAMED).map(Move::toString).collect(joining(", "))
        + (moves.size() > MOST_NAMED ? ", ..." : "");
  }

  @Override
  public String toString() {
    return listed(legal);
  }
}
