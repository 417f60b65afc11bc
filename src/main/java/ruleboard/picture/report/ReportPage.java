package ruleboard.picture.report;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Report;
import ruleboard.game.Game;
import ruleboard.picture.HeatMap;
import ruleboard.picture.SvgPicture;

/** A playtest as one page that needs nothing from the network. The template escapes all text. */
public final class ReportPage {
  private static final String TEMPLATE = "ruleboard/picture/report/report.html";

  private ReportPage() {}

  public static String of(Game game, Report report) {
    Map<String, Object> page = heading(report.board(), report);
    page.put("verdict", report.verdict());
    page.put("sides", List.of(side("", "a", game, report)));
    return fill(page);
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
                  SvgPicture.of(game.board(), game.rulebook().elements())
                      .with(new HeatMap(label, figures))
                      .withIdPrefix(id + maps.size());
              maps.add(Map.of("label", label, "svg", picture.bare()));
            });
    side.put("maps", maps);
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
