package ruleboard.formats.records;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;
import ruleboard.text.yaml.Scalars;

/** The main line of each game in an SGF file: at every fork, the first branch. */
final class SgfReader {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)[();]|(?<name>[A-Za-z]++)|\\[(?<value>(?:[^\\\\\\]]++|\\\\.)*+)]|(?<stray>\\[)");
  private static final String COLUMNS = "abcdefghjklmnopqrstuvwxyz";
  private static final int USUAL_SIZE = 19;

  private record Property(String name, String value, int offset) {}

  private final SourceText source;
  private final Findings findings;

  SgfReader(SourceText source) {
    this.source = source;
    findings = new Findings(source);
  }

  List<GameRecord> games() {
    List<GameRecord> games = new ArrayList<>();
    List<Property> line = new ArrayList<>();
    Matcher token = TOKEN.matcher(source.text());
    String name = "";
    int depth = 0;
    boolean onMainLine = true;
    while (token.find()) {
      if (token.group("stray") != null) {
        throw findings.fatal(token.start(), "this \"[\" is not closed");
      } else if (token.group("name") != null) {
        name = token.group().replaceAll("[a-z]", "");
      } else if (token.group("value") != null && onMainLine && depth > 0) {
        line.add(new Property(name, token.group("value").strip(), token.start()));
      } else if (token.group().equals("(")) {
        depth++;
      } else if (token.group().equals(")") && depth > 0) {
        onMainLine = --depth == 0;
        if (onMainLine) {
          games.add(game(line));
          line.clear();
        }
      }
    }
    if (depth > 0) {
      throw findings.fatal(
          source.text().stripTrailing().length(), "the record is cut short: a \")\" is missing");
    }
    return games;
  }

  private GameRecord game(List<Property> line) {
    Map<String, Property> first = new HashMap<>();
    line.forEach(property -> first.putIfAbsent(property.name(), property));
    Function<String, Optional<String>> value =
        name ->
            Optional.ofNullable(first.get(name))
                .map(Property::value)
                .filter(text -> !text.isEmpty());
    int size =
        value
            .apply("SZ")
            .map(
                text ->
                    Scalars.number(text)
                        .filter(side -> side > 0 && side <= COLUMNS.length())
                        .orElseThrow(
                            () ->
                                findings.fatal(
                                    requireNonNull(first.get("SZ")).offset(),
                                    "only square boards of up to 25 lines are read")))
            .orElse(USUAL_SIZE);
    Map<String, String> keys = new HashMap<>(Map.of("size", size + "x" + size));
    value
        .apply("KM")
        .flatMap(Scalars::decimal)
        .ifPresent(komi -> keys.put("settings", "{komi: " + komi + "}"));
    char[][] stones = new char[size][size];
    Stream.of(stones).forEach(row -> Arrays.fill(row, '.'));
    List<Word> moves = new ArrayList<>();
    String last = "";
    for (Property property : line) {
      if (property.name().matches("A[BWE]")) {
        setUp(property, stones, moves.isEmpty());
        keys.put(
            "grid",
            Stream.of(stones)
                .map(row -> "\n  " + String.join(" ", new String(row).split("")))
                .collect(joining("", "|", "")));
      } else if (property.name().matches("[BW]")) {
        if (property.name().equals(last)) {
          throw findings.fatal(
              property.offset(),
              "move %d is by the player who has just moved".formatted(moves.size() + 1));
        }
        if (moves.isEmpty() && property.name().equals("W")) {
          keys.put("first", "White");
        }
        last = property.name();
        moves.add(new Word(nameOf(property, size), property.offset(), false));
      }
    }
    String obstacle = value.apply("GM").orElse("1").equals("1") ? "" : "this is not a game of Go";
    return new GameRecord(
        source, List.of("go"), keys, obstacle, moves, value.apply("RE").orElse(""));
  }

  /** Puts down a stone, or a rectangle of them. */
  private void setUp(Property property, char[][] stones, boolean isAtStart) {
    if (!isAtStart) {
      throw findings.fatal(
          property.offset(), "stones that are set up after the first move are not read");
    }
    String[] ends = property.value().split(":", -1);
    Square from = point(ends[0], property, stones.length);
    Square to = point(ends[ends.length - 1], property, stones.length);
    for (int row = from.row(); row <= to.row() && from.column() <= to.column(); row++) {
      Arrays.fill(
          stones[row],
          from.column(),
          to.column() + 1,
          "XO.".charAt("BWE".indexOf(property.name().charAt(1))));
    }
  }

  private String nameOf(Property move, int size) {
    if (move.value().isEmpty() || (move.value().equals("tt") && size <= USUAL_SIZE)) {
      return "pass";
    }
    Square point = point(move.value(), move, size);
    return COLUMNS.charAt(point.column()) + String.valueOf(size - point.row());
  }

  private Square point(String text, Property property, int size) {
    if (text.length() != 2
        || text.chars().anyMatch(letter -> letter < 'a' || letter >= 'a' + size)) {
      throw findings.fatal(property.offset(), Findings.quoted(text) + " is no point of this board");
    }
    return new Square(text.charAt(0) - 'a', text.charAt(1) - 'a');
  }
}
