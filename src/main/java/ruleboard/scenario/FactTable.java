package ruleboard.scenario;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.facts.Fact;
import ruleboard.facts.FactType;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** A step's table of the facts of one type, with a column for each field that matters. */
public final class FactTable {
  private final FactType type;
  private final List<String> columns = new ArrayList<>();

  /** Without their empty cells. */
  private final List<Map<String, String>> rows = new ArrayList<>();

  /** Reads a table whose headings are among some fields. */
  FactTable(FactType type, Collection<String> fields, List<List<String>> cells) {
    this.type = type;
    for (String heading : cells.get(0)) {
      String field =
          Scalars.among(heading, fields)
              .or(() -> Scalars.among(Language.english(heading), fields))
              .orElseThrow(
                  () ->
                      new StepFailure(
                          "%s has no field \"%s\"%s"
                              .formatted(type.name(), heading, NearWord.hint(heading, fields))));
      if (columns.contains(field)) {
        throw new StepFailure("the table has the column \"" + heading + "\" twice");
      }
      columns.add(field);
    }
    for (List<String> line : cells.subList(1, cells.size())) {
      Map<String, String> row = new LinkedHashMap<>();
      IntStream.range(0, columns.size())
          .filter(at -> !line.get(at).isEmpty())
          .forEach(at -> row.put(columns.get(at), line.get(at)));
      rows.add(row);
    }
  }

  /** The lasting type that a step names. */
  static FactType typeNamed(Game game, String name) {
    Map<String, FactType> types = game.factTypes();
    FactType type =
        Scalars.among(name, types.keySet())
            .map(types::get)
            .orElseThrow(
                () ->
                    new StepFailure(
                        "there is no type of fact \""
                            + name
                            + "\""
                            + NearWord.hint(name, types.keySet())));
    if (!type.lasting()) {
      throw new StepFailure(
          "a %s ends with its phase, so no step can see one; mark its type @lasting"
              .formatted(type.name()));
    }
    return type;
  }

  /** The facts of a type, and of those that extend it. */
  public static List<Fact> factsOf(FactType type, State state) {
    return state.facts().stream().filter(fact -> type.subtypes().contains(fact.type())).toList();
  }

  void addTo(Arrangement facts) {
    if (!type.declared()) {
      throw new StepFailure(
          type.name() + " is built in, and has steps of its own; \"ruleboard steps\" lists them");
    }
    try {
      facts.addAll(type, rows.stream().map(this::inEnglish).toList());
    } catch (IllegalArgumentException misfit) {
      throw new StepFailure(String.valueOf(misfit.getMessage()));
    }
  }

  private Map<String, String> inEnglish(Map<String, String> row) {
    Map<String, String> english = new LinkedHashMap<>(row);
    english.replaceAll(
        (field, text) ->
            type.fields().get(field) == Direction.class ? Language.english(text) : text);
    return english;
  }

  /** Checks that each row has a fact of its own, and each fact a row. */
  void expect(List<Fact> facts) {
    int[] rowOfFact = new int[facts.size()];
    Arrays.fill(rowOfFact, -1);
    if (rows.size() == facts.size()
        && IntStream.range(0, rows.size())
            .allMatch(row -> place(row, facts, rowOfFact, new BitSet()))) {
      return;
    }
    List<List<String>> actual = new ArrayList<>(List.of(columns));
    facts.forEach(
        fact ->
            actual.add(
                columns.stream().map(column -> Fact.text(fact.fields().get(column))).toList()));
    String found =
        facts.isEmpty()
            ? "there are none"
            : "they are:\n" + TableText.table(actual).indent(2).stripTrailing();
    throw new StepFailure(
        "the \"%s\" facts differ; %s".formatted(type.name(), found),
        facts.stream().map(Fact::owner).filter(Objects::nonNull).collect(toSet()),
        List.of());
  }

  /**
   * Finds a fact for a row. With empty cells several rows fit one fact, so another may have to
   * move.
   */
  private boolean place(int row, List<Fact> facts, int[] rowOfFact, BitSet tried) {
    for (int at = 0; at < facts.size(); at++) {
      Map<String, @Nullable Object> fields = facts.get(at).fields();
      if (!tried.get(at)
          && rows.get(row).entrySet().stream()
              .allMatch(cell -> fits(cell.getValue(), fields.get(cell.getKey())))) {
        tried.set(at);
        if (rowOfFact[at] < 0 || place(rowOfFact[at], facts, rowOfFact, tried)) {
          rowOfFact[at] = row;
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fits(String cell, @Nullable Object value) {
    if (cell.equals(Fact.text(value).strip()) || cell.equals('"' + Fact.text(value) + '"')) {
      return true;
    }
    if (value instanceof List<?> items) {
      List<String> parts = StepText.list(cell);
      return parts.size() == items.size()
          && IntStream.range(0, parts.size()).allMatch(at -> fits(parts.get(at), items.get(at)));
    }
    if (value instanceof Number number) {
      return Scalars.decimal(cell)
          .filter(typed -> typed.doubleValue() == number.doubleValue())
          .isPresent();
    }
    if (value instanceof Boolean truth) {
      return Scalars.truth(cell).equals(Optional.of(truth));
    }
    if (value instanceof Fact.Ref other) {
      return other.isNamed(cell);
    }
    return !(value instanceof String) && Language.english(cell).equalsIgnoreCase(Fact.text(value));
  }
}
