package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.Bits;

/**
 * What stands where, and what follows from that alone. {@link Position} adds counters and memory.
 */
@PublicApi
public abstract sealed class Placement permits Position {
  final Field field;

  final Cells cells;

  private @Nullable Groups groups;

  Placement(Field field, Cells cells) {
    this.field = field;
    this.cells = cells;
  }

  /** The piece on a place, or null. */
  public final @Nullable Piece at(Place place) {
    return field.pieces[cells.codes[place.index]];
  }

  /** Whether there is such a place, with no piece on it. */
  public final boolean isEmpty(@Nullable Place place) {
    return place != null && cells.codes[place.index] == 0;
  }

  public final boolean areEmpty(List<Place> places) {
    for (int at = 0; at < places.size(); at++) {
      if (!isEmpty(places.get(at))) {
        return false;
      }
    }
    return true;
  }

  public final boolean holds(@Nullable Place place, String player) {
    Piece piece = place == null ? null : at(place);
    return piece != null && piece.seat == field.seatOf(player);
  }

  public final boolean holds(@Nullable Place place, String player, String kind) {
    return place != null && cells.codes[place.index] == field.piece(player, kind).code;
  }

  public final boolean holdsRival(@Nullable Place place, String player) {
    return place != null && !isEmpty(place) && !holds(place, player);
  }

  public final Region emptyPlaces() {
    return Region.of(field, cells.with(0));
  }

  public final Region placesOf(String player) {
    return Region.of(field, cells.ofSeat(field, field.seatOf(player)));
  }

  public final Region placesOf(String player, String kind) {
    return Region.of(field, cells.with(field.piece(player, kind).code));
  }

  /** The places with a piece of a kind, whoever owns it. */
  public final Region placesOfKind(String kind) {
    int first = field.piece(field.nameOf(0), kind).code;
    return Region.of(field, cells.with(first, 1, first + field.seats()));
  }

  public final int count(String player) {
    return Bits.count(cells.ofSeat(field, field.seatOf(player)));
  }

  public final int count(String player, String kind) {
    return cells.count(field.piece(player, kind).code);
  }

  /** The first place with such a piece, or null. */
  public final @Nullable Place placeOf(String player, String kind) {
    byte code = field.piece(player, kind).code;
    for (int word = 0; word < cells.words; word++) {
      long found = cells.with(code, word);
      if (found != 0) {
        return field.places[word * Long.SIZE + Long.numberOfTrailingZeros(found)];
      }
    }
    return null;
  }

  /**
   * The moves of a player's pieces of one kind, to empty places and onto rivals, which they take.
   */
  public final Moves moves(String player, String kind, String ways) {
    return finder().moves(field.steps.get(player, kind, ways));
  }

  /** The same for the piece on one place. */
  public final Moves movesFrom(Place from, String ways) {
    return finder().movesFrom(pieceOn(from), from, field.ways(ways));
  }

  /** The move of the piece on one place to another, which takes what is there. */
  public final Move move(Place from, Place to) {
    return Move.step(pieceOn(from), from, to, !isEmpty(to) && !to.equals(from));
  }

  /** The move that puts a new piece on a place, and takes what is there. */
  public final Move placing(String player, String kind, Place at) {
    Piece piece = field.piece(player, kind);
    return isEmpty(at) ? field.placing(piece, at) : Move.step(piece, null, at, true);
  }

  /** The moves that put a new piece on an empty place. */
  public final Moves placings(String player, String kind) {
    return Placings.of(field, field.piece(player, kind), cells.with(0));
  }

  /** The single jumps over a rival, which they take, to an empty place. */
  public final Moves jumps(String player, String kind, String ways) {
    return finder().jumps(field.steps.get(player, kind, ways));
  }

  /** A jump, made one jump longer in each way that it can be. */
  public final Moves jumpsAfter(Move jump) {
    Ways ways = jump.ways();
    return ways == null
        ? Moves.NONE
        : finder()
            .withJumps(
                Moves.NONE, requireNonNull(jump.piece()), requireNonNull(jump.getTo()), ways, jump);
  }

  /**
   * The moves of so many steps along the player's part of a zone. One step past its end is off the
   * board.
   */
  public final Moves along(String player, String kind, String zone, int steps) {
    return finder().along(field.piece(player, kind), field.zone(zone, player), steps);
  }

  /** Whether such a piece could move to a place, whatever stands there. */
  public final boolean reaches(String player, String kind, String ways, Place target) {
    Steps steps = field.steps.get(player, kind, ways);
    return finder().reaches(steps.piece, steps.ways, target);
  }

  /** The places from one onwards in a way, as far as the edge. */
  public final List<Place> ray(Place from, String way, String player) {
    return Stream.iterate(from.next(way, player), Objects::nonNull, at -> at.next(way, player))
        .toList();
  }

  /** Whether one player has every place of a drawn line through a place. */
  public final boolean isInFullLine(Place place) {
    Piece piece = at(place);
    return piece != null && fillsLine(piece.seat, null, place);
  }

  /** Whether a move gives its player every place of a drawn line through its end. */
  public final boolean fillsLine(Move move) {
    return move.getTo() != null
        && fillsLine(field.seatOf(move.getPlayer()), move.getFrom(), move.getTo());
  }

  /** The most pieces of one player in a straight row through a place. */
  public final int longestRowThrough(@Nullable Place place) {
    Piece piece = place == null ? null : at(place);
    int longest = 0;
    for (int way = 0; place != null && piece != null && way < Compass.NAMES.size() / 2; way++) {
      longest =
          Math.max(
              longest,
              1
                  + run(place, field.compass(way).next, piece)
                  + run(place, field.compass(way).previous, piece));
    }
    return longest;
  }

  /** The places that hang together with one, and have its owner or are empty like it. */
  public final Region group(Place place) {
    return groups().group(place);
  }

  /** Whether the group on a place touches both of two regions. */
  public final boolean joins(Place place, Region one, Region other) {
    return groups().joins(place, one, other);
  }

  public final List<Region> groupsOf(String player) {
    return groups().all(field.seatOf(player) + 1);
  }

  public final List<Region> emptyAreas() {
    return groups().all(0);
  }

  /** The places of the empty areas that touch a player's pieces, and nobody else's. */
  public final Region surroundedBy(String player) {
    return Region.of(field, groups().surroundedBy(field.seatOf(player)));
  }

  /** The players who have a piece beside some places. */
  public final List<String> playersAround(List<Place> places) {
    List<String> players = new ArrayList<>(2);
    for (Place place : places) {
      for (Place next : place.neighbours) {
        Piece piece = at(next);
        if (piece != null && !players.contains(piece.getPlayer()) && !places.contains(next)) {
          players.add(piece.getPlayer());
        }
      }
    }
    return players;
  }

  /** How many empty places touch the group of the piece on a place. */
  public final int liberties(Place place) {
    return Bits.count(groups().liberties(place));
  }

  /** Those places. */
  public final Region libertiesOf(Place place) {
    return Region.of(field, groups().liberties(place));
  }

  /**
   * Each of some placings, made to take the rival groups that it leaves with no empty place around.
   */
  public final Moves enclosing(Moves placings) {
    return placings.changed(
        move ->
            move.taking(
                groups()
                    .enclosedBy(requireNonNull(move.getTo()), requireNonNull(move.piece()).seat)));
  }

  /** Whether a placing that takes nothing leaves its own group with no empty place around. */
  public final boolean isEnclosed(Move placing) {
    Piece piece = placing.piece();
    return piece != null
        && placing.getTo() != null
        && !placing.isTaking()
        && groups().wouldBeEnclosed(placing.getTo(), piece.seat);
  }

  /**
   * How many more pieces a player needs to join their parts of two zones. If they cannot, it is the
   * number of places.
   */
  public final int gap(String player, String zone, String other) {
    return groups().gap(field.seatOf(player), field.zone(zone, player), field.zone(other, player));
  }

  private boolean fillsLine(int seat, @Nullable Place left, Place entered) {
    for (Region line : field.linesThrough[entered.index]) {
      boolean full = true;
      for (int at = 0; full && at < line.size(); at++) {
        Piece piece = at(line.get(at));
        full =
            line.get(at).equals(entered)
                || (piece != null && piece.seat == seat && !line.get(at).equals(left));
      }
      if (full) {
        return true;
      }
    }
    return false;
  }

  private int run(Place from, @Nullable Place[] next, Piece like) {
    int length = 0;
    for (Place at = next[from.index];
        at != null && holds(at, like.getPlayer());
        at = next[at.index]) {
      length++;
    }
    return length;
  }

  private Piece pieceOn(Place place) {
    Piece piece = at(place);
    if (piece == null) {
      throw new IllegalArgumentException("there is no piece on " + place);
    }
    return piece;
  }

  private MoveFinder finder() {
    return new MoveFinder(field, cells);
  }

  /** Threads that race here make the same. */
  private Groups groups() {
    Groups known = groups;
    if (known == null) {
      known = new Groups(field, cells);
      groups = known;
    }
    return known;
  }
}
