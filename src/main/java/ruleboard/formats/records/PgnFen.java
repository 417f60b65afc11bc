package ruleboard.formats.records;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** The position in the FEN tag of a PGN, as the keys of a board. */
final class PgnFen {
  private static final Pattern FEN =
      Pattern.compile(
          "(?<rows>[^\\s/]++(?:/[^\\s/]++){7})\\s++(?<turn>[wb])(?:\\s++(?<castling>-|[KQkq]{1,4})"
              + "(?:\\s++(?:-|(?<passed>[a-h][36]))(?:\\s++(?:-|(?<quiet>\\d{1,4}))(?:\\s++\\d++)?)?)?)?");
  private static final int SIDE = 8;

  /** The letters that give a right to castle, and the squares of their rooks. */
  private static final String RIGHTS = "KQkq";

  private static final String[] ROOKS = {"h1", "a1", "h8", "a8"};

  private PgnFen() {}

  static Map<String, String> keysOf(Word tag, Findings findings) {
    Matcher fen = FEN.matcher(tag.text());
    if (!fen.matches()) {
      throw findings.fatal(
          tag.offset(),
          "expected a FEN with eight ranks, the side to move, and perhaps castling by KQkq, en passant and the counts of moves, such as \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"");
    }
    Stream.of(fen.group("rows").split("/", -1))
        .filter(rank -> !rank.matches("[KQRBNPkqrbnp1-8]+") || squaresOf(rank) != SIDE)
        .findFirst()
        .ifPresent(
            rank -> {
              throw findings.fatal(
                  tag.offset(),
                  "%s in this FEN is no rank of eight squares".formatted(Findings.quoted(rank)));
            });
    String rights = requireNonNullElse(fen.group("castling"), "-");
    String moved =
        IntStream.range(0, ROOKS.length)
            .filter(rook -> rights.indexOf(RIGHTS.charAt(rook)) < 0)
            .mapToObj(rook -> ROOKS[rook])
            .collect(joining(" "));
    return Map.of(
        "grid",
        fen.group("rows"),
        "first",
        fen.group("turn").equals("w") ? "White" : "Black",
        "zones",
        "{moved: \"%s\", passed: \"%s\"}"
            .formatted(moved, requireNonNullElse(fen.group("passed"), "")),
        "counters",
        "{quiet: " + Integer.parseInt(requireNonNullElse(fen.group("quiet"), "0")) + "}");
  }

  private static int squaresOf(String rank) {
    return rank.chars().map(sign -> Character.isDigit(sign) ? sign - '0' : 1).sum();
  }
}
