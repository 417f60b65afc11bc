package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.text.NearWord;

/**
 * The ways that some words name, such as {@code ahead-left ahead-right} or {@code diagonal far},
 * for each player.
 */
final class Ways {
  private static final Map<String, List<Integer>> SETS =
      Map.of(
          "orthogonal",
          List.of(0, 2, 4, 6),
          "diagonal",
          List.of(1, 3, 5, 7),
          "any",
          List.of(0, 1, 2, 3, 4, 5, 6, 7));

  /** On a larger board, all the long moves would take too much memory. */
  private static final int MOST_PLACES_OF_LONG_STEPS = 2 * Long.SIZE;

  private static final Pattern LEAP = Pattern.compile("leap-(\\d{1,2})-(\\d{1,2})");
  private static final List<String> WORDS =
      Stream.of(
              Compass.NAMES,
              Compass.RELATIVE,
              List.of("orthogonal", "diagonal", "any", "knight", "leap-1-3", "far", "anywhere"))
          .flatMap(List::stream)
          .toList();

  /** One way: by place, the next place and the one before. */
  static final class Way {
    final @Nullable Place[] next;
    final @Nullable Place[] previous;

    Way(Place[] places, Function<Place, @Nullable Place> step) {
      next = new Place[places.length];
      previous = new Place[places.length];
      for (Place from : places) {
        Place to = step.apply(from);
        if (to != null) {
          next[from.index] = to;
          previous[to.index] = from;
        }
      }
    }
  }

  /** How many steps a move goes. */
  final int least;

  final int most;

  /** Whether it may go to any place at all. */
  final boolean anywhere;

  private final Way[][] bySeat;

  /** By a piece's code. */
  private final @Nullable Steps[] steps;

  /** By seat, the most steps that all its ways have from one place. Null if they are not listed. */
  private final int @Nullable [] mostSteps;

  /** By seat and place, a bit for each place from which it is reached on an empty board. */
  private final long @Nullable [][] sources;

  /** Whether no two of the ways can lead to one place. */
  private final boolean areApart;

  Ways(Field field, String text) {
    List<String> words = new ArrayList<>(List.of(text.strip().split("[\\s,]+")));
    anywhere = words.remove("anywhere");
    boolean far = words.remove("far");
    List<String> distances = words.stream().filter(word -> word.matches("[1-9]\\d?")).toList();
    words.removeAll(distances);
    if (distances.size() > 1) {
      throw new IllegalArgumentException("the ways \"" + text + "\" have more than one distance");
    }
    least = distances.isEmpty() ? 1 : Integer.parseInt(distances.get(0));
    most = far ? Integer.MAX_VALUE : least;
    steps = new Steps[field.pieces.length];
    bySeat = new Way[field.players().size()][];
    Arrays.setAll(
        bySeat,
        seat ->
            words.stream()
                .flatMap(word -> named(field, word, seat))
                .distinct()
                .toArray(Way[]::new));
    areApart =
        field.plan().cells() != Plan.Cells.POINTS
            && (words.size() <= (anywhere ? 0 : 1)
                || (!anywhere && words.stream().noneMatch(word -> word.matches("knight|leap.*"))));
    boolean areListed =
        !anywhere && (most == 1 || (areApart && field.places.length <= MOST_PLACES_OF_LONG_STEPS));
    mostSteps =
        areListed ? Stream.of(bySeat).mapToInt(own -> mostSteps(field, own)).toArray() : null;
    sources =
        field.places.length <= Long.SIZE
            ? Stream.of(bySeat).map(own -> sources(field, own)).toArray(long[][]::new)
            : null;
  }

  private int mostSteps(Field field, Way[] ways) {
    return most == 1
        ? ways.length
        : Stream.of(field.places)
            .mapToInt(from -> Stream.of(ways).mapToInt(way -> (int) ray(way, from).count()).sum())
            .max()
            .orElse(0);
  }

  private long[] sources(Field field, Way[] ways) {
    long[] bits = new long[field.places.length];
    for (Place from : field.places) {
      for (Way way : ways) {
        ray(way, from).skip(least - 1L).forEach(to -> bits[to.index] |= 1L << from.index);
      }
    }
    return bits;
  }

  /** The places that a move passes on an empty board. */
  private Stream<Place> ray(Way way, Place from) {
    return Stream.iterate(way.next[from.index], Objects::nonNull, at -> way.next[at.index])
        .limit(most);
  }

  int mostSteps(int seat) {
    return requireNonNull(mostSteps)[seat];
  }

  /** False only if no such piece would reach a place on a board that is otherwise empty. */
  boolean mayReach(Piece piece, Cells cells, Place target) {
    return sources == null || (sources[piece.seat][target.index] & cells.with(piece.code, 0)) != 0;
  }

  /** An empty list for the moves of so many pieces. */
  Moves roomFor(int pieces, int seat) {
    Moves room = new Moves(pieces * bySeat[seat].length * (most > least ? 2 : 1));
    return areApart ? room : room.perhapsRepeated();
  }

  /** Whether {@link Steps} has their moves. */
  boolean areListed() {
    return mostSteps != null;
  }

  Steps stepsOf(Field field, Piece piece) {
    Steps known = steps[piece.code];
    if (known == null) {
      known = new Steps(field, piece, this);
      steps[piece.code] = known;
    }
    return known;
  }

  Way[] of(int seat) {
    return bySeat[seat];
  }

  private static Stream<Way> named(Field field, String word, int seat) {
    Matcher leap = LEAP.matcher(word.equals("knight") ? "leap-1-2" : word);
    if (leap.matches()) {
      int one = Integer.parseInt(leap.group(1));
      int other = Integer.parseInt(leap.group(2));

      return Stream.of(1, -1)
          .flatMap(
              right ->
                  Stream.of(1, -1)
                      .flatMap(
                          up ->
                              Stream.of(
                                  List.of(right * one, up * other),
                                  List.of(right * other, up * one))))
          .distinct()
          .filter(step -> one + other > 0)
          .map(step -> field.leap(step.get(0), step.get(1)));
    }
    if (!WORDS.contains(word)) {
      throw new IllegalArgumentException(
          "there is no way \"" + word + "\"" + NearWord.hint(word, WORDS));
    }
    int relative = Compass.RELATIVE.indexOf(word);
    int single =
        relative < 0
            ? Compass.NAMES.indexOf(word)
            : (relative + field.plan().ahead().get(seat)) % Compass.NAMES.size();
    return SETS.getOrDefault(word, List.of(single)).stream().map(field::compass);
  }
}
