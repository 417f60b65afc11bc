package ruleboard.facts.pieces;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds moves by what people type, and says why one cannot be played. */
final class MoveNames {
  private static final int MOST_NAMED = 12;

  private MoveNames() {}

  static Optional<Object> named(List<Move> legal, String name) {
    List<Move> fitting = fitting(legal, name);
    // A ring of jumps may be taken either way round.
    return !fitting.isEmpty() && fitting.stream().allMatch(fitting.get(0)::doesTheSameAs)
        ? Optional.of(fitting.get(0))
        : Optional.empty();
  }

  static String whyNot(
      List<Move> legal, List<Move> offered, IntFunction<@Nullable String> reasons, String name) {
    List<Move> fitting = fitting(legal, name);
    if (fitting.size() > 1 && fitting.stream().map(Move::toString).distinct().count() == 1) {
      return "\"%s\" is the name of several moves (%s); a rule must tell them apart with named( text )"
          .formatted(
              fitting.get(0),
              fitting.stream().limit(MOST_NAMED).map(MoveNames::described).collect(joining(", ")));
    }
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
        .map(move -> move + " cannot be played: " + reasons.apply(offered.indexOf(move)))
        .orElseGet(
            () ->
                "no rule offers \"%s\"; the legal moves %sare %s"
                    .formatted(
                        name,
                        near.isEmpty() ? "" : "from " + start + " ",
                        listed(near.isEmpty() ? legal : near)));
  }

  /** What a name may leave out. */
  private static String described(Move move) {
    return (move.getKind().isEmpty() ? "one" : "one of a " + move.getKind())
        + (move.isTaking()
            ? move.getTaken().stream()
                .map(Place::getName)
                .collect(joining(" and ", " that takes ", ""))
            : "");
  }

  static String listed(List<Move> moves) {
    return moves.stream().limit(MOST_NAMED).map(Move::toString).collect(joining(", "))
        + (moves.size() > MOST_NAMED ? ", ..." : "");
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
}
