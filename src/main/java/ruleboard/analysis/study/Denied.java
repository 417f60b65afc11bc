package ruleboard.analysis.study;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.apache.commons.lang3.Strings;
import ruleboard.analysis.playtest.DeniedChoice;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.watch.Choices;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.game.Seat;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/**
 * How players fare who may not make a choice.
 *
 * @param share of whoever was denied, with an interval that allows for every look
 * @param fair what it would be if the choice did not matter
 * @param finding {@code dominant}, {@code matters}, {@code useless}, {@code harmful} or {@code
 *     undecided}
 */
public record Denied(
    String choice, int games, double share, double low, double high, double fair, String finding) {
  private static final Location OPTION = Location.of("--deny");
  private static final String UNDECIDED = "undecided";

  /** A choice that matters is dominant if it is taken so often when it is on offer. */
  private static final double NEARLY_ALWAYS = 0.9;

  private static final int GAMES_SURVEYED = 200;
  private static final long WORK_SURVEYED = 100_000;

  /** Refuses a choice that random games never offer, and that no rule or card names either. */
  static void check(Playtest playtest, String choice) {
    Playtest random =
        playtest.with(
            playtest
                .conditions()
                .seating(Collections.nCopies(playtest.seats().size(), Seat.RANDOM)));
    DeniedChoice denial = new DeniedChoice("", choice, playtest.observer());
    Set<String> seen = new TreeSet<>();
    AtomicBoolean found = new AtomicBoolean();
    long work = 0;
    for (int game = 0; game < GAMES_SURVEYED && work < WORK_SURVEYED && !found.get(); game++) {
      work +=
          random.survey(
              game,
              question -> {
                found.compareAndSet(
                    false, question.getOptions().stream().anyMatch(denial.optionsOf(question)));
                question
                    .getOptions()
                    .forEach(
                        option ->
                            playtest
                                .observer()
                                .kindsOf(option)
                                .forEach(kind -> seen.add(nameOf(question.getKind(), kind))));
              });
    }
    boolean isNamed =
        playtest.game().rulebook().packs().stream()
            .flatMap(pack -> pack.files().stream())
            .anyMatch(file -> Strings.CI.contains(file.text(), '"' + choice.strip() + '"'));
    if (choice.isBlank() || !(found.get() || isNamed)) {
      throw new BadInputException(
          OPTION,
          "no game offers the choice " + Findings.quoted(choice) + NearWord.hint(choice, seen));
    }
  }

  /** A choice as tables show it, and as {@code --deny} takes it. */
  public static String nameOf(String question, String choice) {
    return question.equals("move") ? choice : question + " " + choice;
  }

  /** Takes the report of the same players with nothing denied. */
  static Denied of(Playtest playtest, String choice, Report usual, Inquiry inquiry) {
    int seats = playtest.seats().size();
    double fair = 1.0 / seats;
    Series series =
        new Series(
            IntStream.range(0, seats)
                .mapToObj(seat -> playtest.with(playtest.conditions().denying(seat, choice)))
                .toList(),
            inquiry.extent(),
            inquiry.look(),
            sofar -> !finding(sofar, fair).equals(UNDECIDED));
    inquiry.play(List.of(series));
    Estimate own = series.shareInTurn(choice);
    Share share = own.at(series.look().confidenceForAll(1));
    String finding = finding(series, fair);
    List<Choices.Row> rows =
        usual.choices().stream()
            .filter(
                row ->
                    choice.equalsIgnoreCase(row.choice())
                        || choice.equalsIgnoreCase(row.question() + " " + row.choice()))
            .toList();
    boolean isHabit =
        !rows.isEmpty()
            && rows.stream().mapToLong(Choices.Row::taken).sum()
                >= NEARLY_ALWAYS * rows.stream().mapToLong(Choices.Row::offered).sum();
    return new Denied(
        choice,
        own.cases(),
        share.share(),
        share.low(),
        share.high(),
        fair,
        isHabit && finding.equals("matters") ? "dominant" : finding);
  }

  private static String finding(Series series, double fair) {
    Estimate own = series.shareInTurn("");
    Look look = series.look();
    Share share = own.at(look.confidenceForAll(1));
    if (share.excludes(fair)) {
      return share.share() < fair ? "matters" : "harmful";
    }
    return share.low() >= fair - look.margin() && share.high() <= fair + look.margin()
        ? "useless"
        : UNDECIDED;
  }

  List<String> conclusions(boolean isForStakes) {
    String figure =
        "A player who is denied %s takes %s of the %s (%s to %s), where %s is fair."
            .formatted(
                Findings.quoted(choice),
                Share.percent(share),
                isForStakes ? "stakes" : "games",
                Share.percent(low),
                Share.percent(high),
                Share.percent(fair));
    return List.of(
        figure
            + " "
            + switch (finding) {
              case "dominant" ->
                  "It is dominant: it matters, and these players nearly always take it.";
              case "matters" -> "So it matters.";
              case "harmful" -> "These players do better without it.";
              case "useless" -> "To these players it is useless, within the tolerance.";
              default -> "What it is worth is undecided. More games may tell.";
            });
  }
}
