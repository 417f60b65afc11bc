package ruleboard.cli.analyse;

import static java.util.stream.Collectors.joining;
import static ruleboard.picture.report.SheetText.sentences;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.study.Answers;
import ruleboard.analysis.study.Variation;
import ruleboard.analysis.watch.Leads;
import ruleboard.picture.report.SheetText;
import ruleboard.picture.report.Sheets;
import ruleboard.text.TextTable;
import ruleboard.text.Words;

/** A playtest's report for the terminal. */
final class PlaytestText {
  private static final int BAR = 30;
  private static final int MOST_LINES = 14;
  private static final int MOST_SQUARES = 5;

  private PlaytestText() {}

  static String of(Answers answers) {
    Report report = answers.first();
    return (answers.report() == null
            ? "%s, seed %s\n\n".formatted(report.board(), report.seed())
            : of(report) + (answers.conclusions().isEmpty() ? "" : "\n"))
        + Sheets.ofQuestions(answers).stream()
            .map(sheet -> SheetText.of(sheet, Variation.MOST))
            .collect(joining())
        + sentences(answers.conclusions());
  }

  private static String of(Report report) {
    StringBuilder text = new StringBuilder(heading(report.board(), report));
    if (report.games() > 0) {
      TextTable results = new TextTable("  ");
      results.row("result", "games", "share", "95% interval");
      for (Share share :
          Stream.concat(report.teams().stream(), report.results().stream()).toList()) {
        results.row(
            share.name(),
            Words.number(share.count()),
            Share.percent(share.share()),
            share.range(),
            "#".repeat((int) Math.round(BAR * share.share())));
      }
      boolean isShared = report.results().stream().mapToInt(Share::count).sum() > report.games();
      text.append(results)
          .append(isShared ? "  A shared win counts for each winner.\n\n" : "\n")
          .append(details(report))
          .append('\n')
          .append(holdings(report));
      // The lead has its line among the details.
      Sheets.ofCloseLook(report).stream()
          .filter(sheet -> sheet.plot() == null)
          .forEach(sheet -> text.append(SheetText.of(sheet, MOST_LINES)));
    }
    return text + sentences(report.verdict());
  }

  static String of(Comparison both, List<String> names) {
    TextTable table = new TextTable("  ");
    table.row("", "A", "B", "change (95%, all together)");
    for (Comparison.Difference each : both.differences()) {
      table.row(
          each.measure(),
          each.show(each.first()),
          each.show(each.second()),
          each.range(),
          each.real() ? "real" : "");
    }
    return heading("A is " + names.get(0) + ", and B is " + names.get(1), both.first())
        + table
        + "\nA:\n"
        + sentences(both.first().verdict()).indent(2)
        + "B:\n"
        + sentences(both.second().verdict()).indent(2)
        + "\nFrom A to B:\n"
        + sentences(both.verdict()).indent(2);
  }

  private static String heading(String title, Report report) {
    return "%s: %s of %s, seed %s, in %s s\n\n"
        .formatted(
            title,
            Words.count(report.games(), "game"),
            String.join(",", report.players()),
            report.seed(),
            Words.decimal(report.seconds(), 1));
  }

  private static TextTable details(Report report) {
    Report.Length length = report.turns();
    TextTable table = new TextTable("  ");
    table.row(
        "length",
        "%s %s on average (+/- %s), deviation %s, from %s to %s"
            .formatted(
                Words.decimal(length.mean(), 1),
                report.turnUnit(),
                Words.decimal(length.margin(), 1),
                Words.decimal(length.deviation(), 1),
                length.shortest(),
                length.longest()));
    if (!report.meanScores().isEmpty()) {
      table.row(
          "scores",
          report.meanScores().entrySet().stream()
              .map(each -> each.getKey() + " " + Words.decimal(each.getValue(), 2))
              .collect(joining(", ", "", " on average")));
    }
    if (report.hasHarm()) {
      harm(table, "deaths", report.deaths());
      harm(table, "damage", report.damage());
    }
    for (Report.Leg leg : report.flags()) {
      table.row(
          "flag " + leg.flag(),
          "%s registers from %s on average, deviation %s, in %s"
              .formatted(
                  Words.decimal(leg.meanRegisters(), 1),
                  leg.flag() == 1 ? "the start" : "flag " + (leg.flag() - 1),
                  Words.decimal(leg.deviation(), 1),
                  Words.count(leg.arrivals(), "arrival")));
    }
    Leads.Summary lead = report.lead();
    if (lead != null) {
      table.row(
          "lead",
          "changes %s times a game; the winner has it for good after %d%% of the median game"
              .formatted(Words.decimal(lead.changes(), 1), Math.round(100 * lead.settled())));
    }
    table.row(
        "to watch",
        report.examples().entrySet().stream()
            .map(game -> game.getKey() + " --seed " + game.getValue())
            .collect(joining(", ")));
    table.row("", "with play --players " + String.join(",", report.players()));
    return table;
  }

  private static String holdings(Report report) {
    TextTable table = new TextTable("  ");
    table.row("what players hold", "held", "used", "more wins (95% interval)");
    report
        .holdings()
        .forEach(
            each ->
                table.row(
                    each.name(),
                    Words.number(each.held()),
                    Words.number(each.used()),
                    each.worthInWords(),
                    each.finding()));
    return report.holdings().isEmpty() ? "" : table + "\n";
  }

  private static void harm(TextTable table, String name, Report.Harm harm) {
    table.row(
        name,
        Words.decimal(harm.perGame(), 2)
            + " a game"
            + (harm.byCause().isEmpty() ? "" : ": " + listed(harm.byCause(), Integer.MAX_VALUE)));
    if (!harm.bySquare().isEmpty()) {
      table.row("", "most on " + listed(harm.bySquare(), MOST_SQUARES));
    }
  }

  private static String listed(Map<?, Double> figures, int most) {
    return figures.entrySet().stream()
        .limit(most)
        .map(each -> each.getKey() + " " + Words.decimal(each.getValue(), 2))
        .collect(joining(", "));
  }
}
