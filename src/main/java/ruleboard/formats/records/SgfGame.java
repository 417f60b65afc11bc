package ruleboard.formats.records;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.formats.records.SgfReader.Property;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** What the properties of an SGF's main line say of a game of Go. */
final class SgfGame {
  private static final String PASS = "pass";

  /** No game has such a komi, so it is in hundredths. */
  private static final int IN_HUNDREDTHS = 200;

  private final Findings findings;
  private final List<Property> line;
  private final Map<String, Word> tags = new HashMap<>();
  private final SgfPoints board;
  private final Sketch stones;
  private final List<Word> moves = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  SgfGame(Findings findings, List<Property> line) {
    this.findings = findings;
    this.line = line;
    line.stream()
        .filter(property -> !property.value().text().isEmpty())
        .forEach(property -> tags.putIfAbsent(property.name(), property.value()));
    tag("GM")
        .filter(game -> !game.text().equals("1"))
        .ifPresent(
            game -> {
              throw findings.fatal(game.offset(), "this is not a game of Go, which is GM[1]");
            });
    board = SgfPoints.of(tag("SZ"), findings);
    stones = new Sketch(board.width(), board.height());
  }

  /** Chinese records count in stones, of which each is two points. A quarter shows that. */
  static double inPoints(double count) {
    return Math.abs(count) % 0.5 == 0.25 ? 2 * count : count;
  }

  GameRecord record() {
    List<Property> played =
        line.stream().filter(property -> property.name().matches("[BW]")).toList();
    readMoves(played);
    int handicap = number("HA").map(BigDecimal::intValue).filter(given -> given > 1).orElse(0);
    boolean whiteBegins =
        played.stream()
            .findFirst()
            .map(Property::name)
            .or(() -> tag("PL").map(Word::text))
            .map(colour -> colour.matches("[Ww2]"))
            .orElse(handicap > 0);
    if (!setUp(played) && handicap > 0 && whiteBegins) {
      placeHandicap(handicap);
    }
    Map<String, String> keys = new HashMap<>();
    keys.put("size", board.width() + "x" + board.height());
    keys.put("grid", stones.asYaml());
    keys.put("first", whiteBegins ? "White" : "Black");
    List<String> gaps = new ArrayList<>();
    marks(played)
        .ifPresentOrElse(
            zones -> keys.put("zones", zones),
            () -> gaps.add("it marks no territory (TB, TW), so every stone counts as alive"));
    if (tag("RU").isEmpty()) {
      gaps.add("it names no rules (RU)");
    }
    if (tag("KM").isEmpty()) {
      gaps.add("it gives no komi (KM)");
    }
    Map<String, String> settings =
        Map.of(
            "komi",
            komi(),
            "handicap",
            String.valueOf(handicap),
            "resumptions",
            String.valueOf(resumptions()));
    return new GameRecord(
        findings.source(),
        "sgf",
        tags,
        new GameRecord.Start(() -> keys, settings, warnings, gaps),
        moves,
        RecordedResult.ofColour(tag("RE").map(Word::text).orElse("")));
  }

  /** Where one colour moves twice, the other has passed. */
  private void readMoves(List<Property> played) {
    String last = "";
    for (Property move : played) {
      Word value = move.value();
      if (move.name().equals(last)) {
        moves.add(new Word(PASS, value.offset(), false));
      }
      last = move.name();
      moves.add(
          new Word(
              board.isPass(value) ? PASS : board.nameOf(board.point(value)),
              value.offset(),
              false));
    }
  }

  /** How often the record goes on after two passes. */
  private long resumptions() {
    return IntStream.range(1, moves.size() - 1).filter(this::isSecondPass).count();
  }

  private boolean isSecondPass(int move) {
    return move > 0
        && moves.get(move).text().equals(PASS)
        && moves.get(move - 1).text().equals(PASS);
  }

  /** Puts down the stones of the start, and tells whether the record has any. */
  private boolean setUp(List<Property> played) {
    int first = played.isEmpty() ? Integer.MAX_VALUE : played.get(0).node();
    boolean any = false;
    for (Property property : line.stream().filter(each -> each.name().matches("A[BWE]")).toList()) {
      if (property.node() <= first) {
        char token = "XO.".charAt("BWE".indexOf(property.name().charAt(1)));
        for (Square point : board.points(property.value())) {
          stones.put(point.column(), point.row(), token);
          any = true;
        }
      } else if (property.node() <= played.get(played.size() - 1).node()) {
        throw findings.fatal(
            property.value().offset(),
            "stones are set up between two moves here, which makes it a diagram and not a game");
      }
    }
    return any;
  }

  private void placeHandicap(int handicap) {
    List<Square> stars = board.starPoints(handicap);
    stars.forEach(point -> stones.put(point.column(), point.row(), 'X'));
    String instead =
        stars.isEmpty()
            ? "the game is played without them"
            : "they are put on the usual points, "
                + stars.stream().map(board::nameOf).collect(joining(" "));
    warnings.add(
        Problem.warning(
            findings.source().locate(tag("HA").orElseThrow().offset()),
            "no AB says where the %d handicap stones go, so %s".formatted(handicap, instead)));
  }

  /** The territory that is marked once both have passed, as the value of the key {@code zones}. */
  private Optional<String> marks(List<Property> played) {
    if (!isSecondPass(moves.size() - 1)) {
      return Optional.empty();
    }
    int since =
        played.stream()
            .filter(move -> !board.isPass(move.value()))
            .mapToInt(Property::node)
            .max()
            .orElse(0);
    return line.stream()
        .filter(property -> property.name().matches("T[BW]") && property.node() >= since)
        .map(Property::node)
        .reduce((earlier, later) -> later)
        .map(
            node -> "{marked: [\"%s\", \"%s\"]}".formatted(marked("TB", node), marked("TW", node)));
  }

  private String marked(String name, int node) {
    return line.stream()
        .filter(property -> property.node() == node && property.name().equals(name))
        .flatMap(property -> board.points(property.value()).stream())
        .distinct()
        .map(board::nameOf)
        .collect(joining(" "));
  }

  private String komi() {
    double komi = number("KM").map(BigDecimal::doubleValue).orElse(0.0);
    boolean ofFox =
        line.stream()
            .anyMatch(
                each ->
                    each.name().equals("AP")
                        && each.value().text().toLowerCase(Locale.ROOT).contains("foxwq"));
    boolean inHundredths = komi % 25 == 0 && (ofFox || Math.abs(komi) >= IN_HUNDREDTHS);
    return BigDecimal.valueOf(inPoints(inHundredths ? komi / 100 : komi)).toPlainString();
  }

  /** One that cannot be read stops only a game whose points are counted. */
  private Optional<BigDecimal> number(String name) {
    Optional<Word> value = tag(name);
    Optional<BigDecimal> number =
        value
            .map(given -> given.text().replace(',', '.'))
            .filter(text -> text.matches("[+-]?(\\d{1,4}\\.?|\\d{0,4}\\.\\d{1,9})"))
            .map(BigDecimal::new);
    if (value.isPresent() && number.isEmpty()) {
      String fault =
          "%s takes a number, not %s".formatted(name, Findings.quoted(value.get().text()));
      if (isSecondPass(moves.size() - 1)) {
        throw findings.fatal(value.get().offset(), fault);
      }
      warnings.add(
          Problem.warning(
              findings.source().locate(value.get().offset()), fault + "; it counts as 0"));
    }
    return number;
  }

  private Optional<Word> tag(String name) {
    return Optional.ofNullable(tags.get(name));
  }
}
