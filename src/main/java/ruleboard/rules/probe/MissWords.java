package ruleboard.rules.probe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.facts.Phase;
import ruleboard.rules.Moment;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.state.FactReader;
import ruleboard.rules.translate.Formula;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.Texts;
import ruleboard.text.Words;

/** Puts facts, values and misses into an author's words. */
final class MissWords {
  private static final int MOST_SHOWN = 4;
  private static final int MOST_TEXTS = 200;
  private static final int WIDEST_VALUE = 70;

  private final DroolsRules rules;
  private final BuiltRule rule;
  private final FactReader reader;

  MissWords(DroolsRules rules, BuiltRule rule) {
    this.rules = rules;
    this.rule = rule;
    reader = new FactReader(rules.schema(), false);
  }

  /** What one part of the condition has met, each time that a match stopped there. */
  final class Met {
    private final Miss first;
    private final String opening;
    private final Set<String> values = new LinkedHashSet<>();
    private final Set<String> texts = new TreeSet<>();
    private boolean hasMore;

    private Met(Miss first, Moment moment) {
      this.first = first;
      String matched = first.kind() == Miss.Kind.IN_THE_WAY ? "" : facts(first.bound());
      opening =
          "It came nearest %sin %s:"
              .formatted(matched.isEmpty() ? "" : "with " + matched, when(moment));
    }

    void add(Miss miss, Moment moment) {
      List<String> shown = new ArrayList<>();
      if (miss.kind() == Miss.Kind.IN_THE_WAY) {
        shown.add(text(miss.bound().fact()));
      }
      rule.parts()
          .operandsOf(miss.part())
          .forEach(
              (name, formula) ->
                  valueOf(formula, miss.bound(), moment)
                      .ifPresent(
                          value -> {
                            if (!name.contains(Findings.quoted(value))) {
                              shown.add(oneLine(name) + " is " + value);
                            }
                          }));
      String line = Words.and(shown);
      if (values.size() < MOST_SHOWN && !line.isEmpty()) {
        values.add(line);
      }
      hasMore |= !line.isEmpty() && !values.contains(line);
    }

    private Optional<String> valueOf(Formula operand, Bound bound, Moment moment) {
      try {
        Object value = bound.run(operand, operand.reads().usesSelf() ? bound.fact() : null, moment);
        if (value instanceof String text && texts.size() < MOST_TEXTS) {
          texts.add(text);
        }
        boolean isBackground =
            Stream.of("board", "settings").map(moment::global).anyMatch(own -> own.equals(value));
        return Optional.of(text(value)).filter(text -> !isBackground && !text.contains("\n"));
      } catch (RuntimeException guardedByAnotherPart) {
        return Optional.empty();
      }
    }

    List<String> sentences(Map<String, Set<String>> phasesByType) {
      String written = "`" + oneLine(source(first.part())) + "`";
      String all = String.join("; or ", values) + (hasMore ? "; and more" : "");
      List<String> lines = new ArrayList<>(List.of(opening));
      switch (first.kind()) {
        case NO_FACT -> {
          String type = MergedPacks.asWritten(((PatternDescr) first.part()).getObjectType());
          Set<String> phases = phasesByType.getOrDefault(type, Set.of());
          lines.add("There was no " + type + ".");
          if (!phases.isEmpty()) {
            lines.add("The phases that have one are: " + String.join(", ", phases) + ".");
          }
        }
        case NO_ITEM -> lines.add("In " + written + ", what follows `from` gave nothing.");
        case NO_VALUE ->
            lines.add("Nothing matched inside its `accumulate`, which therefore has no value.");
        case IN_THE_WAY -> lines.add("The `not` before " + written + " met " + all + ".");
        case TEST -> {
          lines.add(written + " is false" + (values.isEmpty() ? "." : ", where " + all + "."));
          nearTexts().forEach(lines::add);
        }
      }
      return lines;
    }

    private Stream<String> nearTexts() {
      List<Token> tokens = Token.allOf(source(first.part()));
      return IntStream.range(0, tokens.size())
          .filter(at -> tokens.get(at).isText() && isCompared(tokens, at))
          .mapToObj(at -> tokens.get(at).content())
          .filter(wanted -> !texts.contains(wanted))
          .flatMap(
              wanted -> {
                List<String> near =
                    texts.stream()
                        .filter(text -> NearWord.to(wanted, List.of(text)).isPresent())
                        .filter(
                            text ->
                                !text.replaceAll("\\d", "").equals(wanted.replaceAll("\\d", "")))
                        .map(Findings::quoted)
                        .limit(MOST_SHOWN)
                        .toList();
                return near.isEmpty()
                    ? Stream.empty()
                    : Stream.of(
                        "Nothing there was ever %s; did you mean %s?"
                            .formatted(Findings.quoted(wanted), String.join(" or ", near)));
              });
    }
  }

  private static boolean isCompared(List<Token> tokens, int text) {
    List<String> before = Token.texts(tokens.subList(0, text));
    return Token.at(tokens, text - 1).equals("==")
        || Token.at(tokens, text + 1).equals("==")
        || Token.at(tokens, text - 2).equals("equals")
        || (before.contains("in") && !before.contains("not"));
  }

  Met met(Miss miss, Moment moment) {
    return new Met(miss, moment);
  }

  String when(Moment moment) {
    Phase phase = moment.phase();
    return "the phase %s of %s"
        .formatted(
            phase.getName(),
            phase.getRound() == 0
                ? "the start"
                : rules.packs().rulebook().terms().moment(phase.getRound(), phase.getRegister()));
  }

  /** The facts of a match with a space after them, or nothing if it has only the phase. */
  String facts(Bound match) {
    List<String> all =
        match.facts().stream()
            .filter(fact -> !(fact instanceof Phase || fact instanceof Object[]))
            .map(this::text)
            .filter(text -> !text.contains("\n"))
            .toList();
    return all.isEmpty() ? "" : Words.and(all) + " ";
  }

  /** Why a match that is there when the rules rest has not fired. */
  String heldBack() {
    if (rule.written().descr().getAttributes().containsKey("enabled")) {
      return "its attribute `enabled` held it back.";
    }
    return rule.written().guardedPhase() == null
        ? "did not fire. A rule with no phase fires only when a phase brings its match about, and not for facts that were given."
        : "the phase stopped before its turn came.";
  }

  String typeOf(Object fact) {
    return reader.typeName(fact);
  }

  Location locate(BaseDescr part) {
    WrittenRule owner = rule.written();
    while (owner.lineOf(part) != part.getLine() && owner.parent() != null) {
      owner = owner.parent();
    }
    return new Location(owner.file().file().name(), owner.lineOf(part), part.getColumn() + 1);
  }

  private String source(BaseDescr part) {
    if (part instanceof EvalDescr eval) {
      return String.valueOf(eval.getContent());
    }
    if (part instanceof PatternDescr pattern) {
      String tests = pattern.getDescrs().stream().map(BaseDescr::getText).collect(joining(", "));
      return "%s(%s)".formatted(pattern.getObjectType(), tests.isEmpty() ? "" : " " + tests + " ");
    }
    return part.getText();
  }

  private String text(@Nullable Object value) {
    if (value instanceof String text) {
      return Findings.quoted(text);
    }
    String text =
        value != null && rules.schema().declared(value.getClass()) != null
            ? reader.title(value)
            : value instanceof Object[] results ? Arrays.toString(results) : String.valueOf(value);
    return text.contains("\n") ? text : Texts.shortened(text, WIDEST_VALUE);
  }

  private static String oneLine(String code) {
    return MergedPacks.asWritten(code.strip().replaceAll("\\s*\\n\\s*", " "));
  }
}
