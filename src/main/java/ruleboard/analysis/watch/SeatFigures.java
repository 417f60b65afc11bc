package ruleboard.analysis.watch;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import ruleboard.analysis.stats.Sample;
import ruleboard.analysis.stats.Share;
import ruleboard.text.Words;

/** How each seat fares on its way, and which of that tells why one is favoured. */
public final class SeatFigures implements Serializable {
  private static final long serialVersionUID = 1;

  private static final int MOST_REASONS = 2;

  /** What is measured. The texts take its name, the seat's figure and the others'. */
  public enum Kind {
    FIRST("chooses first", "chooses first in %2$s of games", 1),
    LEG("registers to flag %s", "takes %2$s registers to flag %1$s, and the others %3$s", -1),
    DEATHS("deaths: %s", "has %2$s deaths a game by \"%1$s\", and the others %3$s", -1),
    DAMAGE("damage: %s", "takes %2$s damage a game from \"%1$s\", and the others %3$s", -1),
    LEAD(
        "leads after %s%%",
        "leads after %1$s%% of the game in %2$s of games, against %3$s for the others on average",
        1),
    CHOICES("choices", "has %2$s choices a game, and the others %3$s", 0);

    private final String title;
    private final String clause;

    /** Whether more of it is good or bad, or 0 if that may as well follow from winning. */
    private final int sign;

    Kind(String title, String clause, int sign) {
      this.title = title;
      this.clause = clause;
      this.sign = sign;
    }

    private boolean isShare() {
      return this == FIRST || this == LEAD;
    }

    private String show(double value) {
      return isShare()
          ? Math.round(100 * value) + "%"
          : Words.decimal(value, this == DEATHS ? 2 : 1);
    }
  }

  /** One figure's mean for each seat that has it. */
  public record Row(String figure, boolean isShare, Map<String, Double> bySeat) {}

  private record Figure(Kind kind, String name) implements Serializable, Comparable<Figure> {
    @Override
    public int compareTo(Figure other) {
      return kind == other.kind ? name.compareTo(other.name) : kind.compareTo(other.kind);
    }
  }

  /** A figure in which a seat is better off than the others, by so many standard errors. */
  private record Edge(Figure figure, double own, double others, double errors) {}

  int games;
  private final int seats;
  private final SortedMap<Figure, Sample[]> figures = new TreeMap<>();

  SeatFigures(int seats) {
    this.seats = seats;
  }

  /** Notes a seat's figure for a game. One that is not noted is 0, but a leg is then left out. */
  public void add(Kind kind, String name, int seat, int value) {
    if (seat >= 0) {
      samplesOf(new Figure(kind, name))[seat].add(value);
    }
  }

  void merge(SeatFigures other) {
    games += other.games;
    other.figures.forEach(
        (figure, samples) ->
            Arrays.setAll(samplesOf(figure), seat -> samplesOf(figure)[seat].merge(samples[seat])));
  }

  public List<Row> rows(List<String> names) {
    List<Row> rows = new ArrayList<>();
    for (Figure figure : figures.keySet()) {
      Map<String, Double> means = new LinkedHashMap<>();
      IntStream.range(0, seats)
          .filter(seat -> sample(figure, seat).count() > 0)
          .forEach(seat -> means.put(names.get(seat), sample(figure, seat).mean()));
      rows.add(new Row(figure.kind.title.formatted(figure.name), figure.kind.isShare(), means));
    }
    return rows;
  }

  /** Where the lead of one seat arises, and what costs another. Only what luck cannot explain. */
  public List<String> reasons(List<String> names, int best, int worst) {
    List<Edge> gains = clearest(best, 1);
    List<Edge> costs =
        clearest(worst, -1).stream()
            .filter(
                cost ->
                    !cost.figure.kind.isShare()
                        && (seats > 2
                            || gains.stream().noneMatch(gain -> gain.figure.equals(cost.figure))))
            .toList();
    List<String> sentences = new ArrayList<>();
    if (!gains.isEmpty()) {
      sentences.add(sentence("Where %s gains: it %s.", names.get(best), gains));
    }
    if (!costs.isEmpty()) {
      sentences.add(sentence("What costs %s: it %s.", names.get(worst), costs));
    }
    return sentences.isEmpty() ? List.of("These games do not show why.") : sentences;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String sentence(String form, String seat, List<Edge> edges) {
    return form.formatted(seat, edges.stream().map(SeatFigures::clause).collect(joining("; it ")));
  }

  private static String clause(Edge edge) {
    Kind kind = edge.figure.kind;
    return kind == Kind.FIRST && edge.own == 1
        ? kind.title
        : kind.clause.formatted(edge.figure.name, kind.show(edge.own), kind.show(edge.others));
  }

  /** Of each kind the clearest figure, or of the leads the earliest. Causes come before those. */
  private List<Edge> clearest(int seat, int sign) {
    double bar =
        NormalDistribution.of(0, 1)
            .inverseSurvivalProbability((1 - Share.CONFIDENCE) / Math.max(1, figures.size()));
    Map<Kind, Edge> byKind = new EnumMap<>(Kind.class);
    figures.keySet().stream()
        .map(figure -> edge(figure, seat))
        .filter(edge -> sign * edge.errors > bar)
        .forEach(
            edge ->
                byKind.merge(
                    edge.figure.kind,
                    edge,
                    (known, next) ->
                        known.figure.kind != Kind.LEAD && sign * next.errors > sign * known.errors
                            ? next
                            : known));
    return byKind.values().stream()
        .sorted(
            Comparator.comparing((Edge edge) -> edge.figure.kind == Kind.LEAD)
                .thenComparingDouble(edge -> -sign * edge.errors))
        .limit(MOST_REASONS)
        .toList();
  }

  private Edge edge(Figure figure, int seat) {
    Sample own = sample(figure, seat);
    Sample others = new Sample();
    IntStream.range(0, seats)
        .filter(other -> other != seat)
        .forEach(other -> others.merge(sample(figure, other)));
    // The seats of one game hang together, and a sum of errors holds however they do.
    double error =
        own.error() + others.error() + 1.0 / Math.max(1, Math.min(own.count(), others.count()));
    return new Edge(
        figure,
        own.mean(),
        others.mean(),
        own.count() < 2 || others.count() < 2
            ? 0
            : figure.kind.sign * (own.mean() - others.mean()) / error);
  }

  private Sample sample(Figure figure, int seat) {
    return samplesOf(figure)[seat].filledTo(figure.kind == Kind.LEG ? 0 : games);
  }

  private Sample[] samplesOf(Figure figure) {
    return figures.computeIfAbsent(
        figure, unused -> Stream.generate(Sample::new).limit(seats).toArray(Sample[]::new));
  }
}
