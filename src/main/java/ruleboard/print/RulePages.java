package ruleboard.print;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import ruleboard.game.Game;
import ruleboard.game.Onlooker;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.pack.HouseRules;
import ruleboard.pack.Pack;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.Rulebook;
import ruleboard.picture.Painter;
import ruleboard.picture.Svg;
import ruleboard.picture.SvgPicture;
import ruleboard.text.Words;
import ruleboard.text.yaml.YamlNode;

/** The rule sheet: the game, its house rules, what it takes, the set-up and the legend. */
final class RulePages {
  private static final double MARGIN = 18;
  private static final double TEXT = 3.6;
  private static final String ANY_TIME = "at any time";
  private static final double TALLEST_SETUP = 110;

  /** The millimetres of one unit of the legend. */
  private static final double LEGEND_SCALE = 0.27;

  private final List<Page> pages = new ArrayList<>();
  private final Paper paper;
  private final double room;
  private double top = Double.MAX_VALUE;

  private RulePages(Paper paper) {
    this.paper = paper;
    room = paper.width - 2 * MARGIN;
  }

  static List<Page> of(Game game, Components components, Paper paper) {
    RulePages sheet = new RulePages(paper);
    Rulebook rulebook = game.rulebook();
    sheet.line(game.board().name(), 8, true);
    String players = game.minPlayers() == game.maxPlayers() ? "" : game.minPlayers() + " to ";
    Stream.of(
            "For " + players + Words.count(game.maxPlayers(), "player") + ".",
            rulebook.ownPack().description(),
            game.board().description())
        .distinct()
        .forEach(sheet::paragraph);
    List<String> changes = HouseRules.of(rulebook);
    sheet.section(
        "House rules",
        changes.isEmpty()
            ? List.of("None: no pack is added, and every setting is the usual one.")
            : changes);
    sheet.section(
        "Numbers",
        rulebook.settings().values().stream()
            .filter(setting -> setting.value() instanceof Number)
            .map(
                setting ->
                    Strings.CS.removeEnd(
                            setting.description().isEmpty()
                                ? setting.name()
                                : setting.description(),
                            ".")
                        + ": "
                        + setting.value()
                        + ".")
            .toList());
    sheet.section("What you need", contents(components));
    sheet.addSetup(game, components.start());
    sheet.section(
        "Choices",
        rulebook.manifests().stream()
            .flatMap(manifest -> manifest.peek("help").stream())
            .flatMap(help -> help.entries().stream())
            .map(YamlNode.Entry::name)
            .distinct()
            .map(kind -> Words.capital(kind) + ": " + rulebook.helpOn(kind))
            .toList());
    sheet.section("The rules, as they are played here", inWords(game));
    return sheet.pages;
  }

  private static List<String> contents(Components components) {
    List<String> lines = new ArrayList<>();
    components
        .cards()
        .forEach((set, cards) -> lines.add(Words.count(cards.size(), "card") + " (" + set + ")."));
    Map<String, Integer> tokens = new LinkedHashMap<>();
    components.tokens().forEach((loose, count) -> tokens.merge(loose.name(), count, Integer::sum));
    if (!tokens.isEmpty()) {
      lines.add(
          tokens.entrySet().stream()
              .map(each -> each.getKey() + " × " + each.getValue())
              .collect(joining(", ", "Tokens: ", ".")));
    }
    components.dice().forEach(dice -> lines.add("To roll: " + dice + "."));
    return lines;
  }

  private void addSetup(Game game, State start) {
    Scene scene = start.viewOf(Onlooker.NOBODY).scene();
    List<String> lines = new ArrayList<>();
    start
        .playerInTurn()
        .filter(player -> !game.hasLuck())
        .ifPresent(player -> lines.add(game.terms().titleOf(player) + " begins."));
    if (game.minPlayers() < game.maxPlayers()) {
      lines.add("This is for " + Words.count(game.maxPlayers(), "player") + ".");
    }
    scene.piles().stream()
        .filter(pile -> pile.size() > 0 && !pile.dice())
        .collect(
            groupingBy(
                pile ->
                    pile.name()
                        + (pile.owner() == null ? "" : " of each player")
                        + ": "
                        + Words.count(pile.size(), "card")
                        + switch (pile.seenBy()) {
                          case ALL -> ", face up.";
                          case OWNER -> ", seen by that player alone.";
                          case NOBODY -> ", face down.";
                        },
                LinkedHashMap::new,
                Collectors.counting()))
        .keySet()
        .forEach(line -> lines.add(Words.capital(line)));
    lines.addAll(Painter.of(game.board()).startInWords(start));
    heading("Set-up");
    lines.forEach(this::paragraph);
    SvgPicture picture = SvgPicture.of(game.board(), game.rulebook()).with(scene);
    if (!game.board().squares().isEmpty()) {
      place(
          picture.bare(),
          Math.min(room / picture.width(), TALLEST_SETUP / picture.height()),
          picture.height());
    }
    SvgPicture.Part legend = picture.withIdPrefix("legend").legend(room / LEGEND_SCALE * 0.94);
    if (legend.height() > 0 && !game.board().squares().isEmpty()) {
      makeRoom(legend.height() * LEGEND_SCALE + 4 * TEXT);
      heading("Legend");
      place(
          legend.svg(),
          Math.min(LEGEND_SCALE, (paper.height - 2 * MARGIN - 4 * TEXT) / legend.height()),
          legend.height());
    }
  }

  private void section(String name, List<String> paragraphs) {
    if (!paragraphs.isEmpty()) {
      heading(name);
      paragraphs.forEach(this::paragraph);
    }
  }

  private void heading(String name) {
    makeRoom(6 * TEXT);
    top += TEXT;
    line(name, 5, true);
  }

  private void paragraph(String text) {
    Lettering.wrapped(text, TEXT, room).forEach(line -> line(line, TEXT, false));
    top += TEXT / 3;
  }

  private void line(String text, double size, boolean isBold) {
    makeRoom(size * Lettering.LEADING);
    pages.get(pages.size() - 1).add(Lettering.line(text, MARGIN, top + size, size, room, isBold));
    top += size * Lettering.LEADING;
  }

  private void place(String svg, double scale, double height) {
    makeRoom(height * scale);
    pages.get(pages.size() - 1).add(Svg.moved(MARGIN, top, scale, svg));
    top += height * scale;
  }

  private void makeRoom(double height) {
    if (top > MARGIN && top + height > paper.height - MARGIN) {
      pages.add(new Page(paper));
      top = MARGIN;
    }
  }

  /** Rules are named in the game's words. Each phase gets a paragraph, in the order of play. */
  private static List<String> inWords(Game game) {
    Set<String> packs =
        Stream.concat(Stream.of(game.rulebook().ownPack()), game.rulebook().addedPacks().stream())
            .map(Pack::name)
            .collect(toSet());
    Map<String, String> byPhase =
        game.rules().stream()
            .filter(rule -> packs.contains(rule.pack()))
            .collect(
                groupingBy(
                    rule -> Objects.requireNonNullElse(rule.phase(), ANY_TIME),
                    Collectors.mapping(rule -> Words.capital(rule.name()) + ".", joining(" "))));
    return Stream.concat(
            game.rulebook().phases().stream()
                .filter(phase -> phase.runs().isPartOfGame())
                .map(PhaseSpec::name),
            Stream.of(ANY_TIME))
        .distinct()
        .filter(byPhase::containsKey)
        .map(phase -> Words.capital(phase) + ": " + byPhase.get(phase))
        .toList();
  }
}
