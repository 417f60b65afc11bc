package ruleboard.analysis.watch;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Share;
import ruleboard.facts.Question;

/** How often each kind of option was on offer and taken, and how those games went. */
public final class Choices implements Serializable {
  private static final long serialVersionUID = 1;

  /** One kind that was on offer beside others, and whether it was taken. */
  public record Made(String question, String choice, int seat, boolean taken) {}

  /**
   * One kind of option.
   *
   * @param offered how often it was on offer beside another kind
   * @param wonTaking the share of those games that whoever took it won, alone or not, with a draw
   *     shared out
   * @param wonDeclining the same for whoever took another
   */
  public record Row(
      String question,
      String choice,
      long offered,
      long taken,
      @Nullable Double wonTaking,
      @Nullable Double wonDeclining) {}

  private record Kind(String question, String choice) implements Serializable {}

  private record Counts(long offered, long taken, long wonTaking, long wonDeclining)
      implements Serializable {
    Counts plus(Counts other) {
      return new Counts(
          offered + other.offered,
          taken + other.taken,
          wonTaking + other.wonTaking,
          wonDeclining + other.wonDeclining);
    }
  }

  private final Map<Kind, Counts> kinds = new HashMap<>();

  /** Notes the kinds between which a question has left a real choice. */
  public static void note(
      Question question,
      List<?> picks,
      int seat,
      Function<Object, List<String>> kindsOf,
      List<Made> made) {
    List<?> options = question.getOptions();
    Map<String, Integer> offered = new HashMap<>();
    options.forEach(
        option -> kindsOf.apply(option).forEach(kind -> offered.merge(kind, 1, Integer::sum)));
    Set<String> taken = new HashSet<>();
    picks.forEach(pick -> taken.addAll(kindsOf.apply(pick)));
    offered.forEach(
        (kind, count) -> {
          if (options.size() - count >= question.getCount()) {
            made.add(new Made(question.getKind(), kind, seat, taken.contains(kind)));
          }
        });
  }

  /** Adds the choices of one game. */
  public void add(List<Made> made, List<Integer> winners, int seats) {
    for (Made each : made) {
      long won =
          winners.isEmpty() ? Share.PARTS / seats : winners.contains(each.seat) ? Share.PARTS : 0;
      kinds.merge(
          new Kind(each.question, each.choice),
          each.taken ? new Counts(1, 1, won, 0) : new Counts(1, 0, 0, won),
          Counts::plus);
    }
  }

  void merge(Choices other) {
    other.kinds.forEach((kind, counts) -> kinds.merge(kind, counts, Counts::plus));
  }

  /** By question, and in each the most taken first. */
  public List<Row> rows() {
    return kinds.entrySet().stream()
        .map(each -> row(each.getKey(), each.getValue()))
        .sorted(
            Comparator.comparing(Row::question)
                .thenComparingDouble(row -> -(double) row.taken / row.offered)
                .thenComparing(Row::choice))
        .toList();
  }

  private static Row row(Kind kind, Counts counts) {
    return new Row(
        kind.question,
        kind.choice,
        counts.offered,
        counts.taken,
        share(counts.wonTaking, counts.taken),
        share(counts.wonDeclining, counts.offered - counts.taken));
  }

  private static @Nullable Double share(long won, long times) {
    return times == 0 ? null : Double.valueOf((double) won / Share.PARTS / times);
  }
}
