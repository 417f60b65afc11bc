package ruleboard.analysis.playtest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.watch.Choices;
import ruleboard.analysis.watch.CloseSums;
import ruleboard.analysis.watch.Leads;
import ruleboard.analysis.watch.SeatFigures;
import ruleboard.board.Square;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Playout;

/** Follows the choices and the lead of one game, which costs more than random players do. */
final class CloseWatch {
  /** On a larger board the heat map tells more than a row for each square. */
  private static final int MOST_SQUARES = 64;

  private static final int MOST_OPTIONS = 5_000;
  private static final int LOOKS_A_CHOICE = 8;

  private final Game game;
  private final Observer observer;
  private final List<String> players;
  private final @Nullable String scoring;
  private final List<Choices.Made> made = new ArrayList<>();

  // Whether the most points lead or the fewest is known only from who wins.
  private final List<Leads.Taken> byMost = new ArrayList<>();
  private final List<Leads.Taken> byFewest = new ArrayList<>();
  private final int[] choices;
  private final int[] firings;
  private int first = -1;
  private boolean hasChosen;
  private int scoredAt;
  private long looks;

  CloseWatch(Game game, Observer observer, List<String> players) {
    this.game = game;
    this.observer = observer;
    this.players = players;
    choices = new int[players.size()];
    firings = new int[game.usages().size()];
    scoring =
        observer.logsLead()
            ? null
            : Stream.of(Score.POINTS, Score.APPRAISAL)
                .filter(game::answers)
                .findFirst()
                .orElse(null);
  }

  /** Notes a choice that is about to be made. */
  void noteChoice(Playout playout, List<Question> open, List<?> picks) {
    Question question = open.get(0);
    int seat = players.indexOf(question.getPlayer());
    if (seat < 0) {
      return;
    }
    if (!hasChosen && open.size() == 1) {
      first = seat;
    }
    hasChosen = true;
    choices[seat]++;
    List<?> options = question.getOptions();
    looks += LOOKS_A_CHOICE + options.size();
    if (options.size() <= MOST_OPTIONS
        && (!(options.get(0) instanceof Square) || game.board().squares().size() <= MOST_SQUARES)) {
      Choices.note(question, picks, seat, observer::kindsOf, made);
    }
    if (scoring != null && playout.turns() > scoredAt) {
      scoredAt = playout.turns();
      notePoints(game.request(playout.state(), scoring), scoredAt);
    }
  }

  /** What it has cost, in looks at an option. */
  long looks() {
    return LOOKS_A_CHOICE + looks;
  }

  void noteFiring(int rule) {
    firings[rule]++;
  }

  void noteLeader(String player, int step) {
    byMost.add(new Leads.Taken(players.indexOf(player), step));
  }

  private void notePoints(Map<String, Double> points, int step) {
    alone(points, 1).ifPresent(player -> noteLeader(player, step));
    alone(points, -1)
        .ifPresent(player -> byFewest.add(new Leads.Taken(players.indexOf(player), step)));
  }

  /** The one player with the most points, or with the fewest. */
  private static Optional<String> alone(Map<String, Double> points, int sign) {
    double best = Double.NEGATIVE_INFINITY;
    String leader = null;
    for (Map.Entry<String, Double> each : points.entrySet()) {
      double own = sign * each.getValue();
      if (own >= best) {
        leader = own > best ? each.getKey() : null;
        best = own;
      }
    }
    return Optional.ofNullable(leader);
  }

  void addTo(CloseSums sums, GameLog log) {
    List<Integer> winners = log.outcome.winners().stream().map(players::indexOf).toList();
    sums.count(firings);
    sums.choices().add(made, winners, players.size());
    SeatFigures figures = sums.figures();
    for (int seat = 0; seat < players.size(); seat++) {
      figures.add(SeatFigures.Kind.CHOICES, "", seat, choices[seat]);
    }
    figures.add(SeatFigures.Kind.FIRST, "", first, 1);
    log.legs.forEach(
        leg ->
            figures.add(
                SeatFigures.Kind.LEG,
                String.valueOf(leg.flag()),
                players.indexOf(leg.player()),
                leg.registers()));
    addHarm(figures, SeatFigures.Kind.DEATHS, log.deaths);
    addHarm(figures, SeatFigures.Kind.DAMAGE, log.hits);
    if (!winners.isEmpty() && players.size() > 1 && (scoring != null || observer.logsLead())) {
      boolean fewestWin = !log.scores.isEmpty() && !isAmong(log, 1) && isAmong(log, -1);
      notePoints(log.scores, log.steps);
      sums.leads().add(fewestWin ? byFewest : byMost, winners, log.steps, figures);
    }
  }

  /** Whether a winner has the most points at the end, or the fewest. */
  private static boolean isAmong(GameLog log, int sign) {
    double best = log.scores.values().stream().mapToDouble(each -> sign * each).max().orElse(0);
    return log.outcome.winners().stream()
        .anyMatch(winner -> sign * log.scores.getOrDefault(winner, 0.0) >= best);
  }

  private void addHarm(SeatFigures figures, SeatFigures.Kind kind, List<GameLog.Harm> harms) {
    harms.stream()
        .collect(
            groupingBy(
                harm -> List.of(harm.player(), harm.cause()), summingInt(GameLog.Harm::amount)))
        .forEach(
            (whose, amount) ->
                figures.add(kind, whose.get(1), players.indexOf(whose.get(0)), amount));
  }
}
