package ruleboard.analysis.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Rule;
import ruleboard.pack.CardPlan;
import ruleboard.pack.Rulebook;
import ruleboard.text.NearWord;

/** Finds settings, cards and elements that rules ask for by name, and that no pack declares. */
public final class UnknownNames {
  private static final Pattern SETTING =
      Pattern.compile("\\bsettings\\s*\\.\\s*\\w+\\(\\s*\"([^\"]*)\"\\s*\\)");
  private static final Pattern ELEMENT =
      Pattern.compile("\\.\\s*(?:has|element|elements)\\(\\s*\"([^\"]*)\"\\s*[,)]");

  private static final Pattern CARD =
      Pattern.compile("(?:\\b(?:card|top|bottom)\\.|\\bCard\\(\\s*)name\\s*[=!]=\\s*\"([^\"]*)\"");

  private UnknownNames() {}

  /** An unknown element is only a warning, since a rule may allow for another pack's. */
  public static List<Problem> in(Rulebook rulebook, CardPlan cards, List<Rule> rules) {
    boolean hasCards = cards.hasPiles();
    Set<String> things = new LinkedHashSet<>(rulebook.elements().keySet());
    cards.sets().values().forEach(set -> set.forEach(card -> things.add(card.name())));
    cards
        .piles()
        .forEach(
            pile -> IntStream.rangeClosed(1, pile.sides()).forEach(face -> things.add("" + face)));
    List<Problem> problems = new ArrayList<>();
    for (Rule rule : rules) {
      List<String> lines = rule.source().lines().toList();
      for (int index = 0; index < lines.size(); index++) {
        String line = lines.get(index);
        Location start = new Location(rule.location().file(), rule.location().line() + index, 0);
        unknown(SETTING, rulebook.settings().keySet(), line)
            .forEach(
                name ->
                    problems.add(
                        Problem.error(
                                at(start, name),
                                message("setting", name, rulebook.settings().keySet()))
                            .withSourceLine(line)));
        Stream.concat(
                unknown(ELEMENT, things, line),
                hasCards ? unknown(CARD, things, line) : Stream.empty())
            .forEach(
                name ->
                    problems.add(
                        Problem.warning(
                                at(start, name),
                                message(hasCards ? "card or element" : "element", name, things))
                            .withSourceLine(line)));
      }
    }
    return problems;
  }

  private static Stream<MatchResult> unknown(Pattern use, Set<String> declared, String line) {
    return use.matcher(line.replaceFirst("//.*", ""))
        .results()
        .filter(name -> !declared.contains(name.group(1)));
  }

  private static Location at(Location line, MatchResult name) {
    return new Location(line.file(), line.line(), name.start(1));
  }

  private static String message(String kind, MatchResult name, Set<String> declared) {
    return "no pack declares the %s \"%s\"%s"
        .formatted(
            kind, name.group(1), declared.isEmpty() ? "" : NearWord.hint(name.group(1), declared));
  }
}
