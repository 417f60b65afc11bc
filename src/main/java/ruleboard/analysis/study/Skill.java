package ruleboard.analysis.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Share;
import ruleboard.game.Seat;
import ruleboard.text.Words;

/** How much a better player wins, and how the seats fare at each level. */
public record Skill(List<Step> skill, List<Level> levels) {
  private static final List<Seat> LEVELS = List.of(Seat.RANDOM, Seat.WEAK, Seat.BOT, Seat.STRONG);

  /** Without a number of games, each row gets at most this many. */
  private static final int MOST_GAMES = 800;

  /**
   * One player of a level among players of the one below, from every seat.
   *
   * @param share the stronger one's, with a 95% interval
   * @param fair what it would be if skill did not matter
   */
  public record Step(
      String stronger,
      String weaker,
      int games,
      double share,
      double low,
      double high,
      double fair) {}

  /** The seats' shares where all players are of one level. */
  public record Level(String level, int games, List<Share> shares) {}

  static Skill of(Playtest playtest, Inquiry inquiry) {
    int seats = playtest.seats().size();
    Extent given = inquiry.extent();
    Extent extent =
        given.isFixed() ? given : new Extent(seats, MOST_GAMES, given.work() / (LEVELS.size() - 1));
    List<Series> steps = new ArrayList<>();
    List<Series> alike = new ArrayList<>();
    for (int level = 1; level < LEVELS.size(); level++) {
      Seat stronger = LEVELS.get(level);
      Seat weaker = LEVELS.get(level - 1);
      steps.add(
          new Series(
              IntStream.range(0, seats)
                  .mapToObj(seat -> seated(playtest, weaker, seat, stronger))
                  .toList(),
              extent,
              inquiry.look(),
              series -> false));
      alike.add(
          new Series(
              List.of(seated(playtest, weaker, 0, weaker)),
              extent,
              inquiry.look(),
              series -> false));
    }
    inquiry.play(Stream.concat(alike.stream(), steps.stream()).toList());
    List<Step> found = new ArrayList<>();
    List<Level> levels = new ArrayList<>();
    for (int at = 0; at < steps.size(); at++) {
      Estimate own = steps.get(at).shareInTurn("");
      Share share = own.at(Share.CONFIDENCE);
      String weaker = LEVELS.get(at).toString();
      if (own.cases() > 0) {
        found.add(
            new Step(
                LEVELS.get(at + 1).toString(),
                weaker,
                own.cases(),
                share.share(),
                share.low(),
                share.high(),
                1.0 / seats));
      }
      Tally tally = alike.get(at).tally();
      levels.add(
          new Level(
              weaker,
              tally.games(),
              Fairness.of(
                      seated(playtest, LEVELS.get(at), 0, LEVELS.get(at)), tally, inquiry.look())
                  .shares()));
    }
    return new Skill(found, levels);
  }

  private static Playtest seated(Playtest playtest, Seat usual, int seat, Seat special) {
    List<Seat> seats = new ArrayList<>(Collections.nCopies(playtest.seats().size(), usual));
    seats.set(seat, special);
    return playtest.with(playtest.conditions().seating(seats));
  }

  List<String> conclusions() {
    List<String> clear =
        skill.stream()
            .filter(step -> step.low > step.fair)
            .map(step -> step.stronger + " beats " + step.weaker)
            .toList();
    return List.of(
        clear.isEmpty()
            ? "These games do not show that skill matters."
            : "Skill matters: " + Words.and(clear) + ".",
        trend());
  }

  /** Whether the best seat of the best players does better with them than with the worst. */
  private String trend() {
    List<Level> known = levels.stream().filter(level -> !level.shares.isEmpty()).toList();
    if (known.size() > 1) {
      Level low = known.get(0);
      Level high = known.get(known.size() - 1);
      Comparator<Share> byShare = Comparator.comparingDouble(Share::share);
      for (Level level : List.of(high, low)) {
        int seat = level.shares.indexOf(Collections.max(level.shares, byShare));
        Share there = level.shares.get(seat);
        Share elsewhere = (level.equals(high) ? low : high).shares.get(seat);
        if (there.low() > Math.max(elsewhere.high(), 1.0 / level.shares.size())) {
          return "The advantage of %s %s with skill: it takes %s among %s players, and %s among %s players."
              .formatted(
                  there.name(),
                  level.equals(high) ? "grows" : "shrinks",
                  Share.percent(low.shares.get(seat).share()),
                  low.level,
                  Share.percent(high.shares.get(seat).share()),
                  high.level);
        }
      }
    }
    return "They do not show that a seat's advantage changes with skill.";
  }
}
