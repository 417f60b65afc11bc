package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.Names;
import ruleboard.text.NearWord;

/** The global {@code board} of a game of pieces: its places, zones and players. */
@PublicApi
public final class Field {
  final Place[] places;

  /** By code. The first, for an empty place, is null. */
  final @Nullable Piece[] pieces;

  /** By place, the drawn lines through it. */
  final Region[][] linesThrough;

  final Counters counters;

  /** By a piece's code, its seat from 1. */
  final byte[] owners;

  final Flood flood;
  final StepsByName steps = new StepsByName(this);

  /** A bit for each of the first 64 places. */
  final long firstWord;

  private final Board board;
  private final Plan plan;
  private final int seatCount;
  private final Names seats;
  private final long[] seatHashes;
  private final List<List<String>> rivals;
  private final Names kinds;
  private final int width;
  private final int height;

  /** By row, and in that by column. */
  private final @Nullable Place[] grid;

  private final Ways.Way[] compass = new Ways.Way[Compass.NAMES.size()];
  private final Map<String, Ways> ways = new ConcurrentHashMap<>();

  /** By seat, and after those the whole zone. */
  private final Map<String, Region[]> zones = new HashMap<>();

  /** By a piece's code and a place, the move that puts it there. */
  private final Move[][] placings;

  /** Not public API. */
  public Field(Board board) {
    this.board = board;
    plan = (Plan) board.shape();
    seatCount = board.players().size();
    seats = new Names("player", board.players());
    seatHashes = LongStream.range(0, seatCount).map(seat -> Chance.derive(-1, seat)).toArray();
    rivals = players().stream().map(this::allBut).toList();
    kinds = new Names("kind of piece", plan.kinds().stream().map(kind -> kind.name()).toList());
    List<Square> squares =
        board.squares().stream().filter(square -> board.floor(square) != Floor.BLOCKED).toList();
    places = new Place[squares.size()];
    Arrays.setAll(places, index -> new Place(this, index, squares.get(index)));
    width = board.width() - (plan.skipped() >= 0 && plan.skipped() < board.width() ? 1 : 0);
    height = board.height();
    grid = new Place[width * height];
    for (Place place : places) {
      grid[(place.getRow() - 1) * width + place.getColumn() - 1] = place;
    }
    pieces = new Piece[1 + plan.kinds().size() * seatCount];
    for (int code = 1; code < pieces.length; code++) {
      int seat = (code - 1) % seatCount;
      pieces[code] =
          new Piece(code, plan.kinds().get((code - 1) / seatCount), seat, seats.get(seat));
    }
    List<Region> lines = plan.lines().stream().map(line -> region(line.stream())).toList();
    linesThrough =
        Stream.of(places)
            .map(
                place -> lines.stream().filter(line -> line.contains(place)).toArray(Region[]::new))
            .toArray(Region[][]::new);
    Arrays.setAll(compass, way -> new Ways.Way(places, place -> step(place, way)));
    int[] touching =
        plan.cells() == Plan.Cells.SQUARES
            ? new int[] {0, 2, 4, 6}
            : IntStream.range(0, compass.length).toArray();
    for (Place place : places) {
      place.neighbours =
          IntStream.of(touching)
              .mapToObj(way -> compass[way].next[place.index])
              .filter(Objects::nonNull)
              .toArray(Place[]::new);
    }
    owners = new byte[pieces.length];
    pieces().forEach(piece -> owners[piece.code] = (byte) (piece.seat + 1));
    flood = new Flood(places);
    firstWord = places.length < Long.SIZE ? ~(-1L << places.length) : -1;
    plan.zones()
        .forEach(
            (name, parts) ->
                zones.put(
                    name.intern(),
                    Stream.concat(
                            players().stream()
                                .map(
                                    player ->
                                        region(
                                            parts
                                                .getOrDefault(
                                                    player, parts.getOrDefault("", List.of()))
                                                .stream())),
                            Stream.of(
                                region(parts.values().stream().flatMap(List::stream).distinct())))
                        .toArray(Region[]::new)));
    counters = new Counters(this);
    placings = new Move[pieces.length][places.length];
  }

  /** The players in turn order. */
  public List<String> players() {
    return board.players();
  }

  /** The player who sits after another; the first sits after the last. */
  public String playerAfter(String player) {
    int next = seatOf(player) + 1;
    return seats.get(next == seatCount ? 0 : next);
  }

  /** Everyone else. */
  public List<String> rivalsOf(String player) {
    int seat = seats.find(player);
    return seat < 0 ? players() : rivals.get(seat);
  }

  private List<String> allBut(String player) {
    return players().stream().filter(other -> !other.equals(player)).toList();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public Region places() {
    return new Region(places, places.length);
  }

  /** The place of a name such as {@code e4}. */
  public Place place(String name) {
    return Square.parse(name)
        .flatMap(this::placeOn)
        .orElseThrow(() -> new IllegalArgumentException("there is no place " + name));
  }

  /** The place in a column and a row, each from 1, or null. */
  public @Nullable Place place(int column, int row) {
    return column < 1 || column > width || row < 1 || row > height
        ? null
        : grid[(row - 1) * width + column - 1];
  }

  /** A zone, or every player's part of it together. */
  public Region zone(String name) {
    return partsOf(name)[seatCount];
  }

  /** A player's part of a zone, in its order. */
  public Region zone(String name, String player) {
    return partsOf(name)[seatOf(player)];
  }

  public Piece piece(String player, String kind) {
    return requireNonNull(pieces[1 + kinds.indexOf(kind) * seatCount + seatOf(player)]);
  }

  /** Not public API. */
  public List<Piece> pieces() {
    return Stream.of(pieces).filter(Objects::nonNull).toList();
  }

  /** Not public API. */
  public Optional<Place> placeOn(Square square) {
    return Optional.ofNullable(place(columnOf(square) + 1, square.row() + 1))
        .filter(place -> place.getSquare().equals(square));
  }

  /** Not public API. */
  public Board board() {
    return board;
  }

  /** Not public API. */
  public Plan plan() {
    return plan;
  }

  int seats() {
    return seatCount;
  }

  String nameOf(int seat) {
    return seats.get(seat);
  }

  int seatOf(String player) {
    return seats.indexOf(player);
  }

  /** A hash of 64 bits for a label, which is nearly always a player. */
  long hashOf(String label) {
    int seat = seats.find(label);
    return seat >= 0 ? seatHashes[seat] : label.chars().asLongStream().reduce(0, Chance::folded);
  }

  int columnOf(Square square) {
    return square.column() - (plan.skipped() >= 0 && square.column() > plan.skipped() ? 1 : 0);
  }

  Ways ways(String words) {
    Ways known = ways.get(words);
    return known != null ? known : ways.computeIfAbsent(words, text -> new Ways(this, text));
  }

  Ways.Way compass(int way) {
    return compass[way];
  }

  Ways.Way leap(int across, int down) {
    return new Ways.Way(places, from -> offset(from, across, down));
  }

  /** Threads that race here make equal moves. */
  Move placing(Piece piece, Place at) {
    Move known = placings[piece.code][at.index];
    if (known == null) {
      known = Move.placing(piece, at);
      placings[piece.code][at.index] = known;
    }
    return known;
  }

  private Region[] partsOf(String zone) {
    Region[] parts = zones.get(zone);
    if (parts == null) {
      throw new IllegalArgumentException(
          "there is no zone \"" + zone + "\"" + NearWord.hint(zone, new TreeSet<>(zones.keySet())));
    }
    return parts;
  }

  private Region region(Stream<Square> squares) {
    return new Region(squares.flatMap(square -> placeOn(square).stream()).toList(), places.length);
  }

  private @Nullable Place step(Place from, int way) {
    if (plan.cells() != Plan.Cells.POINTS) {
      boolean hexes = plan.cells() == Plan.Cells.HEXES;
      return hexes && way % 4 == 0
          ? null
          : offset(from, Compass.across(way, hexes), Compass.down(way, hexes));
    }
    for (Region line : linesThrough[from.index]) {
      for (int at : new int[] {line.indexOf(from) - 1, line.indexOf(from) + 1}) {
        if (at >= 0
            && at < line.size()
            && way
                == Compass.of(
                    line.get(at).getColumn() - from.getColumn(),
                    (line.get(at).getRow() - from.getRow()) * (plan.rowsUp() ? -1 : 1))) {
          return line.get(at);
        }
      }
    }
    return null;
  }

  private @Nullable Place offset(Place from, int across, int down) {
    return place(from.getColumn() + across, from.getRow() + (plan.rowsUp() ? -down : down));
  }
}
