package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.BySquare;
import ruleboard.facts.Chance;
import ruleboard.facts.Change;
import ruleboard.facts.Plain;

/** The pieces and the counters, and what a rule has had them remember: an immutable value. */
@PublicApi
public final class Position extends Placement implements BySquare, Plain {

  private final int[] numbers;
  private final History history;

  /** Of the pieces alone. */
  private final long hash;

  private Position(Field field, Cells cells, long hash, int[] numbers, History history) {
    super(field, cells);
    this.hash = hash;
    this.numbers = numbers;
    this.history = history;
  }

  /** The position that a board starts with. Not public API. */
  public static Position start(Field field) {
    Map<String, Piece> byToken =
        field.pieces().stream().collect(Collectors.toMap(Piece::getToken, piece -> piece));
    Cells cells = new Cells(field);
    int[] numbers = field.counters.start();
    long hash = 0;
    for (Place place : field.places) {
      String token = field.board().marks().get(place.getSquare());
      if (byToken.containsKey(token)) {
        hash ^= put(cells, place, byToken.get(token));
      } else if (token != null) {
        String counter =
            field.plan().counters().stream()
                .filter(each -> each.of() == Plan.Holder.PLACE)
                .findFirst()
                .orElseThrow()
                .name();
        numbers[field.counters.slot(counter, Plan.Holder.PLACE, place.index)] =
            Integer.parseInt(token);
      }
    }
    return new Position(field, cells, hash, numbers, History.NONE);
  }

  /** The position that {@link #inWords} gave. Not public API. */
  public static Position of(Field field, Map<?, ?> words) {
    Cells cells = new Cells(field);
    long hash = 0;
    for (Place place : field.places) {
      hash ^=
          put(
              cells,
              place,
              field.pieces().stream()
                  .filter(piece -> piece.toString().equals(words.get(place.getName())))
                  .findFirst()
                  .orElse(null));
    }
    int[] numbers =
        field.counters.slots.stream()
            .mapToInt(slot -> Integer.parseInt(Objects.toString(words.get(slot.toString()), "0")))
            .toArray();
    return new Position(field, cells, hash, numbers, History.NONE);
  }

  /** This position once a move's pieces have been taken, moved and put down. */
  public Position after(Move move) {
    if (move.piece() == null && !move.isTaking() && move.also() == null) {
      return this;
    }
    Cells next = new Cells(cells);
    long changes = 0;
    for (Move part = move; part != null; part = part.also()) {
      for (Place taken : part.takenPlaces()) {
        changes ^= put(next, taken, null);
      }
      changes ^= part.getFrom() == null ? 0 : put(next, part.getFrom(), null);
      changes ^=
          part.getTo() == null || part.piece() == null
              ? 0
              : put(next, part.getTo(), part.arriving());
    }
    return new Position(field, next, hash ^ changes, numbers, history);
  }

  /** This position with a piece on a place, whatever was there. */
  public Position with(Place place, String player, String kind) {
    return changed(List.of(place), field.piece(player, kind));
  }

  public Position with(List<Place> places, String player, String kind) {
    return changed(places, field.piece(player, kind));
  }

  public Position without(Place place) {
    return changed(List.of(place), null);
  }

  public Position without(List<Place> places) {
    return changed(places, null);
  }

  /** A counter of the game. */
  public int counter(String name) {
    return numbers[field.counters.slot(name, Plan.Holder.GAME, 0)];
  }

  public int counter(String name, String player) {
    return numbers[field.counters.slot(name, Plan.Holder.PLAYER, field.seatOf(player))];
  }

  public int counter(String name, Place place) {
    return numbers[field.counters.slot(name, Plan.Holder.PLACE, place.index)];
  }

  /** The sum of a counter over some places. */
  public int total(String name, List<Place> places) {
    int sum = 0;
    for (int at = 0; at < places.size(); at++) {
      sum += counter(name, places.get(at));
    }
    return sum;
  }

  public Position withCounter(String name, int value) {
    return set(field.counters.slot(name, Plan.Holder.GAME, 0), value);
  }

  public Position withCounter(String name, String player, int value) {
    return set(field.counters.slot(name, Plan.Holder.PLAYER, field.seatOf(player)), value);
  }

  public Position withCounter(String name, Place place, int value) {
    return set(field.counters.slot(name, Plan.Holder.PLACE, place.index), value);
  }

  public Position withCounter(String name, List<Place> places, int value) {
    int[] next = numbers.clone();
    places.forEach(
        place -> next[field.counters.slot(name, Plan.Holder.PLACE, place.index)] = value);
    return new Position(field, cells, hash, next, history);
  }

  public Position plus(String name, int more) {
    return withCounter(name, counter(name) + more);
  }

  public Position plus(String name, String player, int more) {
    return withCounter(name, player, counter(name, player) + more);
  }

  public Position plus(String name, Place place, int more) {
    return withCounter(name, place, counter(name, place) + more);
  }

  /** This position, which from now on remembers how its pieces and counters stand. */
  public Position remembered() {
    return remembered("");
  }

  /** The same under a label, such as the player in turn. */
  public Position remembered(String label) {
    return new Position(field, cells, hash, numbers, history.with(hash ^ beside(label)));
  }

  /** This position with nothing remembered. */
  @SuppressWarnings("ReferenceEquality") // There is one empty history.
  public Position forgetting() {
    return history == History.NONE ? this : new Position(field, cells, hash, numbers, History.NONE);
  }

  /** How often the pieces and counters have been remembered as they stand now, under a label. */
  public int timesSeen(String label) {
    return history.timesSeen(hash ^ beside(label));
  }

  /** Whether the position {@link #after} a move has been remembered with no label. */
  public boolean repeats(Move move) {
    return repeats(move, "");
  }

  /** The same under a label. */
  public boolean repeats(Move move, String label) {
    Piece piece = move.arriving();
    Place to = move.getTo();
    boolean onlyPlaces =
        piece != null
            && to != null
            && move.getFrom() == null
            && !move.isTaking()
            && move.also() == null
            && isEmpty(to);
    long pieces =
        onlyPlaces
            ? hash ^ History.of(requireNonNull(piece).code, requireNonNull(to))
            : after(move).hash;
    return history.timesSeen(pieces ^ beside(label)) > 0;
  }

  /** A hash of the pieces and of the counters that tell positions apart. */
  long likeness() {
    return hash ^ beside("");
  }

  /** What the counters and a label add to the hash of the pieces. */
  private long beside(String label) {
    long sum = field.counters.hashOf(numbers);
    return label.isEmpty() ? sum : sum ^ field.hashOf(label);
  }

  /**
   * Every counter that is shown, by its player or place and then by its name. Those of the game are
   * under the empty name. Not public API.
   */
  public Map<String, Map<String, Integer>> shownCounters() {
    Map<String, Map<String, Integer>> shown = new LinkedHashMap<>();
    for (int at = 0; at < numbers.length; at++) {
      Counters.Slot slot = field.counters.slots.get(at);
      if (slot.counter().shown()) {
        shown
            .computeIfAbsent(slot.holder(), unused -> new LinkedHashMap<>())
            .put(slot.counter().name(), numbers[at]);
      }
    }
    return shown;
  }

  /** Each piece by its place, and each counter by its name and holder, in words. Not public API. */
  public Map<String, String> inWords() {
    Map<String, String> words = new LinkedHashMap<>();
    Stream.of(field.places)
        .filter(place -> !isEmpty(place))
        .forEach(place -> words.put(place.getName(), String.valueOf(at(place))));
    for (int at = 0; at < numbers.length; at++) {
      words.put(field.counters.slots.get(at).toString(), String.valueOf(numbers[at]));
    }
    return words;
  }

  /** Not public API. */
  public Field field() {
    return field;
  }

  @Override
  public List<Change> changesSince(Object earlier) {
    Position before = (Position) earlier;
    List<Change> changes = new ArrayList<>();
    for (Place place : field.places) {
      Piece was = before.at(place);
      Piece is = at(place);
      if (!Objects.equals(was, is)) {
        changes.add(
            new Change(
                place.getName(),
                "piece",
                Objects.toString(was, "."),
                Objects.toString(is, "."),
                requireNonNull(is == null ? was : is).getPlayer(),
                true,
                Change.Detail.NONE));
      }
    }
    for (int at = 0; at < numbers.length; at++) {
      Counters.Slot slot = field.counters.slots.get(at);
      if (numbers[at] != before.numbers[at]) {
        changes.add(
            new Change(
                slot.holder().isEmpty() ? "the game" : slot.holder(),
                slot.counter().name(),
                String.valueOf(before.numbers[at]),
                String.valueOf(numbers[at]),
                slot.counter().of() == Plan.Holder.PLAYER ? slot.holder() : null,
                slot.counter().shown(),
                Change.Detail.NONE));
      }
    }
    return changes;
  }

  private Position changed(List<Place> places, @Nullable Piece piece) {
    Cells next = new Cells(cells);
    long changes = 0;
    for (Place place : places) {
      changes ^= put(next, place, piece);
    }
    return new Position(field, next, hash ^ changes, numbers, history);
  }

  /** Gives what the hash changes by. */
  private static long put(Cells cells, Place place, @Nullable Piece piece) {
    byte code = piece == null ? 0 : piece.code;
    return History.of(cells.put(place.index, code), place) ^ History.of(code, place);
  }

  private Position set(int slot, int value) {
    if (numbers[slot] == value) {
      return this;
    }
    int[] next = numbers.clone();
    next[slot] = value;
    return new Position(field, cells, hash, next, history);
  }

  @Override
  public Object plain() {
    return inWords();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && hash == position.hash
        && history.sum == position.history.sum
        && Arrays.equals(cells.codes, position.cells.codes)
        && Arrays.equals(numbers, position.numbers);
  }

  @Override
  public int hashCode() {
    long sum = hash + history.sum;
    for (int number : numbers) {
      sum = Chance.folded(sum, number);
    }
    return Long.hashCode(sum);
  }

  @Override
  public String toString() {
    return inWords().toString();
  }
}
