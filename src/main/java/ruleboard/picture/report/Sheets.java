package ruleboard.picture.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.study.Answers;
import ruleboard.analysis.study.Denied;
import ruleboard.analysis.study.Skill;
import ruleboard.analysis.tune.Tuned;
import ruleboard.analysis.watch.Leads;
import ruleboard.picture.report.Sheet.Cell;
import ruleboard.text.Words;

/** The tables of a playtest and of a designer's questions. */
public final class Sheets {
  private Sheets() {}

  /** What the questions have found, beyond the playtest itself. */
  public static List<Sheet> ofQuestions(Answers answers) {
    List<Sheet> sheets = new ArrayList<>();
    if (!answers.variants().isEmpty()) {
      Map<String, Report> reports = new LinkedHashMap<>();
      answers.variants().forEach(variant -> reports.put(variant.name(), variant.report()));
      sheets.add(sideBySide("variants", "Each value, on the same seeds", reports));
    }
    Skill skill = answers.skill();
    if (skill != null) {
      sheets.addAll(List.of(steps(skill), levels(skill, answers.first().tolerance())));
    }
    Denied denied = answers.denied();
    if (denied != null) {
      Share share = new Share("whoever is denied", 0, denied.share(), denied.low(), denied.high());
      sheets.add(
          new Sheet(
              "denied",
              "With a choice denied to each seat in turn",
              List.of("denied", "games", "share", "finding"),
              List.of(
                  Sheet.line(
                      denied.choice(),
                      Cell.count(denied.games()),
                      Cell.of(share),
                      Cell.of(denied.finding()))),
              List.of(),
              new Plot(
                  "the share of ",
                  List.of(new Plot.Place(denied.choice(), List.of(share), denied.fair())),
                  answers.first().tolerance() / 100)));
    }
    return sheets;
  }

  public static Sheet beforeAndAfter(Tuned tuned) {
    Map<String, Report> reports = new LinkedHashMap<>();
    if (tuned.edits().isEmpty()) {
      return sideBySide("tuned", "The board", Map.of("as it is", tuned.after()));
    }
    reports.put("before", tuned.before());
    reports.put("after", tuned.after());
    return sideBySide("tuned", "Before and after", reports);
  }

  public static Sheet changes(Tuned tuned) {
    return plain(
        "changes",
        List.of("from", "to"),
        tuned.edits().stream()
            .map(edit -> Sheet.line(edit.part(), Cell.of(edit.from()), Cell.of(edit.to()))));
  }

  /** The shares and the length of several playtests. */
  private static Sheet sideBySide(String id, String title, Map<String, Report> reports) {
    Report first = reports.values().iterator().next();
    List<String> names =
        reports.values().stream()
            .map(Sheets::sharesOf)
            .sorted(Comparator.comparingInt(shares -> -shares.size()))
            .flatMap(List::stream)
            .map(Share::name)
            .distinct()
            .toList();
    List<Sheet.Line> lines = new ArrayList<>();
    List<Plot.Place> places = new ArrayList<>();
    reports.forEach(
        (label, report) -> {
          List<Cell> cells = new ArrayList<>(List.of(Cell.count(report.games())));
          cells.addAll(cells(names, sharesOf(report)));
          cells.addAll(
              List.of(
                  Cell.share(
                      report.games() == 0
                          ? null
                          : 1.0 * (report.draws() + report.unfinished()) / report.games()),
                  Cell.count(report.turns().median()),
                  Cell.of(report.fairness().toString())));
          lines.add(new Sheet.Line(label, cells));
          places.add(Plot.among(label, sharesOf(report)));
        });
    return new Sheet(
        id,
        title,
        columns(
            List.of("", "games"),
            names,
            List.of("no winner", "median " + first.turnUnit(), "fairness")),
        lines,
        List.of(
            Set.copyOf(first.players()).size() > 1
                ? "Shares are of all games."
                : "A seat's share is of the %s, and \"no winner\" of all games."
                    .formatted(first.isForStakes() ? "stakes" : "wins")),
        new Plot("the share of ", places, first.tolerance() / 100));
  }

  /** What a close look at a playtest's games has shown. */
  public static List<Sheet> ofCloseLook(Report report) {
    String games =
        report.watched() < report.games()
            ? ", in the first " + Words.count(report.watched(), "game")
            : "";
    List<String> seats =
        report.seats().stream()
            .flatMap(row -> row.bySeat().keySet().stream())
            .distinct()
            .sorted(
                Comparator.comparingInt(
                    report.results().stream().map(Share::name).toList()::indexOf))
            .toList();
    Leads.Summary lead = report.lead();
    return Stream.of(
            new Sheet(
                "seats",
                "By seat" + games,
                columns(List.of(""), seats, List.of()),
                report.seats().stream()
                    .map(
                        row ->
                            new Sheet.Line(
                                row.figure(),
                                seats.stream()
                                    .map(row.bySeat()::get)
                                    .map(row.isShare() ? Cell::share : Cell::decimal)
                                    .toList()))
                    .toList(),
                List.of(),
                null),
            new Sheet(
                "choices",
                "Choices" + games,
                List.of("", "on offer", "taken", "how often", "won if taken", "if not"),
                report.choices().stream()
                    .map(
                        row ->
                            Sheet.line(
                                Denied.nameOf(row.question(), row.choice()),
                                Cell.count(row.offered()),
                                Cell.count(row.taken()),
                                Cell.share(1.0 * row.taken() / row.offered()),
                                Cell.share(row.wonTaking()),
                                Cell.share(row.wonDeclining())))
                    .toList(),
                List.of("A choice may follow from being ahead. To see what it is worth, deny it."),
                null),
            lead == null ? null : lead(lead, games))
        .filter(sheet -> sheet != null && !sheet.lines().isEmpty())
        .toList();
  }

  /** Every figure of a playtest, for a spreadsheet. */
  public static List<Sheet> all(Report report, String prefix) {
    List<Sheet> sheets =
        new ArrayList<>(
            List.of(
                summary(report),
                plain(
                    "results",
                    List.of("games", "share"),
                    Stream.concat(report.teams().stream(), report.results().stream())
                        .map(
                            share ->
                                Sheet.line(
                                    share.name(), Cell.count(share.count()), Cell.of(share)))),
                plain(
                    "shares",
                    List.of("share"),
                    report.shares().stream()
                        .map(share -> Sheet.line(share.name(), Cell.of(share)))),
                figures("lengths", "games", report.turns().games()),
                figures("scores", "mean", report.meanScores()),
                figures("firings", "times", report.firings()),
                figures("deaths", "a game", report.deaths().byCause()),
                figures("damage", "a game", report.damage().byCause()),
                plain(
                    "flags",
                    List.of("arrivals", "registers"),
                    report.flags().stream()
                        .map(
                            leg ->
                                Sheet.line(
                                    "flag " + leg.flag(),
                                    Cell.count(leg.arrivals()),
                                    Cell.decimal(leg.meanRegisters())))),
                plain(
                    "holdings",
                    List.of("held", "used", "more wins"),
                    report.holdings().stream()
                        .map(
                            each ->
                                Sheet.line(
                                    each.name(),
                                    Cell.count(each.held()),
                                    Cell.count(each.used()),
                                    new Cell("worth", each.worth(), each.low(), each.high()))))));
    report.heatMaps().forEach((label, bySquare) -> sheets.add(figures("squares", label, bySquare)));
    sheets.addAll(ofCloseLook(report));
    return sheets.stream()
        .map(
            sheet ->
                new Sheet(
                    prefix + sheet.id(),
                    sheet.title(),
                    sheet.columns(),
                    sheet.lines(),
                    sheet.notes(),
                    sheet.plot()))
        .toList();
  }

  public static Sheet of(Comparison both) {
    return plain(
        "differences",
        List.of("A", "B", "change", "real"),
        both.differences().stream()
            .map(
                each ->
                    Sheet.line(
                        each.measure(),
                        Cell.decimal(each.first()),
                        Cell.decimal(each.second()),
                        new Cell(
                            each.range(), each.second() - each.first(), each.low(), each.high()),
                        Cell.of(String.valueOf(each.real())))));
  }

  private static Sheet summary(Report report) {
    Report.Length length = report.turns();
    List<Sheet.Line> summary =
        new ArrayList<>(
            List.of(
                Sheet.line("games", Cell.count(report.games())),
                Sheet.line("fairness", Cell.of(report.fairness().toString())),
                Sheet.line(
                    "mean " + report.turnUnit(),
                    new Cell(
                        "mean",
                        length.mean(),
                        length.mean() - length.margin(),
                        length.mean() + length.margin())),
                Sheet.line("median " + report.turnUnit(), Cell.count(length.median()))));
    Leads.Summary lead = report.lead();
    if (lead != null) {
      summary.addAll(
          List.of(
              Sheet.line("changes of the lead", Cell.decimal(lead.changes())),
              Sheet.line("winner leads for good after", Cell.share(lead.settled()))));
    }
    return plain("summary", List.of("value"), summary.stream());
  }

  private static Sheet lead(Leads.Summary lead, String games) {
    return new Sheet(
        "lead",
        "How early the winner is known" + games,
        List.of("after", "the winner leads"),
        lead.winnerLeads().stream().map(share -> Sheet.line(share.name(), Cell.of(share))).toList(),
        List.of(lead.inWords()),
        new Plot(
            "how often ",
            lead.winnerLeads().stream()
                .map(
                    share ->
                        new Plot.Place(
                            "after " + share.name(),
                            List.of(
                                new Share(
                                    "the winner leads",
                                    share.count(),
                                    share.share(),
                                    share.low(),
                                    share.high())),
                            Double.NaN))
                .toList(),
            0));
  }

  private static Sheet steps(Skill skill) {
    List<Sheet.Line> lines = new ArrayList<>();
    List<Plot.Place> places = new ArrayList<>();
    for (Skill.Step step : skill.skill()) {
      String label = step.stronger() + " against " + step.weaker();
      Share share = new Share("the stronger", 0, step.share(), step.low(), step.high());
      lines.add(Sheet.line(label, Cell.count(step.games()), Cell.of(share)));
      places.add(new Plot.Place(label, List.of(share), step.fair()));
    }
    return new Sheet(
        "skill",
        "One better player, from every seat",
        List.of("", "games", "share"),
        lines,
        List.of(),
        new Plot("the share of ", places, 0));
  }

  private static Sheet levels(Skill skill, double tolerance) {
    List<String> names =
        skill.levels().stream()
            .flatMap(level -> level.shares().stream())
            .map(Share::name)
            .distinct()
            .toList();
    return new Sheet(
        "levels",
        "The seats, where all players are of one level",
        columns(List.of("", "games"), names, List.of()),
        skill.levels().stream()
            .map(
                level ->
                    new Sheet.Line(
                        level.level(),
                        Stream.concat(
                                Stream.of(Cell.count(level.games())),
                                cells(names, level.shares()).stream())
                            .toList()))
            .toList(),
        List.of(),
        new Plot(
            "the share of ",
            skill.levels().stream()
                .map(level -> Plot.among(level.level(), level.shares()))
                .toList(),
            tolerance / 100));
  }

  /** Players of unequal skill have no shares for fairness, and are shown by their wins. */
  private static List<Share> sharesOf(Report report) {
    return report.shares().isEmpty()
        ? report
            .results()
            .subList(
                0,
                report.games() == report.draws() + report.unfinished() ? 0 : report.wins().size())
        : report.shares();
  }

  private static List<Cell> cells(List<String> names, List<Share> shares) {
    return names.stream()
        .map(
            name ->
                shares.stream()
                    .filter(share -> share.name().equals(name))
                    .findFirst()
                    .map(Cell::of)
                    .orElse(Cell.EMPTY))
        .toList();
  }

  private static List<String> columns(List<String> before, List<String> names, List<String> after) {
    return Stream.of(before, names, after).flatMap(List::stream).toList();
  }

  private static Sheet figures(String id, String column, Map<?, ? extends Number> figures) {
    return plain(
        id,
        List.of(column),
        figures.entrySet().stream()
            .map(
                each ->
                    Sheet.line(
                        each.getKey().toString(), new Cell(column, each.getValue(), null, null))));
  }

  private static Sheet plain(String id, List<String> columns, Stream<Sheet.Line> lines) {
    return new Sheet(
        id, id, columns(List.of(""), columns, List.of()), lines.toList(), List.of(), null);
  }
}
