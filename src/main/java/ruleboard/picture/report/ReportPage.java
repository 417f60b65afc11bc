package ruleboard.picture.report;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.study.Answers;
import ruleboard.analysis.tune.Tuned;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.game.Game;
import ruleboard.picture.HeatMap;
import ruleboard.picture.Svg;
import ruleboard.picture.SvgPicture;
import ruleboard.text.Words;

/** A playtest as one page that needs nothing from the network. The template escapes all text. */
public final class ReportPage {
  private static final String TEMPLATE = "ruleboard/picture/report/report.html";

  private ReportPage() {}

  public static String of(Game game, Answers answers) {
    Report report = answers.first();
    boolean isOne = answers.report() != null;
    Map<String, Object> page = heading(report.board(), report);
    if (!isOne) {
      page.put(
          "games",
          Words.number(answers.variants().stream().mapToLong(each -> each.report().games()).sum()));
    }
    page.put(
        "verdict",
        Stream.concat(
                isOne ? report.verdict().stream() : Stream.empty(), answers.conclusions().stream())
            .toList());
    page.put("questions", DrawnSheet.allOf(Sheets.ofQuestions(answers)));
    page.put("sides", isOne ? List.of(side("", "a", game, report)) : List.of());
    page.put(
        "variants",
        answers.variants().stream()
            .map(each -> Map.of("name", each.name(), "ownVerdict", each.report().verdict()))
            .toList());
    return fill(page);
  }

  /** A search's changes, with the board before and after them. */
  public static String of(Game game, Tuned tuned) {
    Map<String, Object> page = heading(tuned.before().board() + ", tuned", tuned.before());
    page.put("games", Words.number(tuned.searched()));
    page.put("verdict", Stream.concat(tuned.verdict().stream(), tuned.changes().stream()).toList());
    page.put("questions", DrawnSheet.allOf(List.of(Sheets.beforeAndAfter(tuned))));
    if (tuned.edits().stream().anyMatch(edit -> !edit.squares().isEmpty())) {
      page.put(
          "pictures",
          List.of(
              marked("before", game.board(), game, tuned),
              marked("after", tuned.board(), game, tuned)));
    }
    page.put(
        "variants",
        List.of(
            Map.of("name", "Before", "ownVerdict", tuned.before().verdict()),
            Map.of("name", "After", "ownVerdict", tuned.after().verdict())));
    return fill(page);
  }

  private static Map<String, String> marked(String label, Board board, Game game, Tuned tuned) {
    String rings =
        tuned.edits().stream()
            .flatMap(edit -> edit.squares().stream())
            .distinct()
            .map(square -> ring(Square.of(square)))
            .collect(joining());
    String svg = SvgPicture.of(board, game.rulebook()).withIdPrefix(label).bare();
    return Map.of(
        "label", label, "svg", StringUtils.substringBeforeLast(svg, "</svg>") + rings + "</svg>");
  }

  private static String ring(Square square) {
    return Svg.format(
        "<rect x=\"%s\" y=\"%s\" width=\"56\" height=\"56\" rx=\"8\" fill=\"none\" stroke=\"#d6249f\" stroke-width=\"4\"/>",
        Svg.centreX(square) - 28, Svg.centreY(square) - 28);
  }

  /** A comparison, with a name for each of its sides. */
  public static String of(Game first, Game second, Comparison both, List<String> names) {
    Map<String, Object> page = heading(names.get(0) + " against " + names.get(1), both.first());
    page.put("verdict", both.verdict());
    page.put("compared", true);
    page.put(
        "differences",
        both.differences().stream()
            .map(
                each ->
                    Map.of(
                        "measure",
                        each.measure(),
                        "first",
                        each.show(each.first()),
                        "second",
                        each.show(each.second()),
                        "range",
                        each.range(),
                        "real",
                        each.real()))
            .toList());
    page.put(
        "sides",
        List.of(
            side("A: " + names.get(0), "a", first, both.first()),
            side("B: " + names.get(1), "b", second, both.second())));
    return fill(page);
  }

  private static Map<String, Object> heading(String title, Report report) {
    Map<String, Object> page = new HashMap<>();
    page.put("title", title);
    page.put("games", String.format(Locale.ROOT, "%,d", report.games()));
    page.put("players", String.join(",", report.players()));
    page.put("seed", report.seed());
    return page;
  }

  private static Map<String, Object> side(String name, String id, Game game, Report report) {
    Map<String, Object> side = new HashMap<>();
    side.put("name", name);
    side.put("ownVerdict", report.verdict());
    side.put(
        "results",
        Charts.results(Stream.concat(report.teams().stream(), report.results().stream()).toList()));
    side.put("hasHoldings", !report.holdings().isEmpty());
    side.put(
        "holdings",
        report.holdings().stream()
            .map(
                each ->
                    Map.of(
                        "held",
                        each.name(),
                        "players",
                        each.held(),
                        "used",
                        each.used(),
                        "worth",
                        each.worthInWords(),
                        "finding",
                        each.finding()))
            .toList());
    side.put("length", Charts.lengths(report.turns(), report.turnUnit()));
    List<Object> harms = new ArrayList<>();
    if (report.hasHarm()) {
      harms.add(Charts.causes("Deaths", report.deaths()));
      harms.add(Charts.causes("Damage", report.damage()));
    }
    side.put("harms", harms);
    side.put("hasFlags", !report.flags().isEmpty());
    side.put("flags", Charts.flags(report.flags()));
    List<Object> maps = new ArrayList<>();
    report
        .heatMaps()
        .forEach(
            (label, figures) -> {
              SvgPicture picture =
                  SvgPicture.of(game.board(), game.rulebook())
                      .with(new HeatMap(label, figures))
                      .withIdPrefix(id + maps.size());
              maps.add(Map.of("label", label, "svg", picture.bare()));
            });
    side.put("maps", maps);
    side.put("closeLook", DrawnSheet.allOf(Sheets.ofCloseLook(report)));
    side.put(
        "examples",
        report.examples().entrySet().stream()
            .map(each -> Map.of("which", each.getKey(), "gameSeed", each.getValue()))
            .toList());
    return side;
  }

  private static String fill(Map<String, Object> page) {
    StringWriter html = new StringWriter();
    new DefaultMustacheFactory().compile(TEMPLATE).execute(html, page);
    return html.toString();
  }
}
