package ruleboard.rules.mutate;

import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Mutant;
import ruleboard.facts.Score;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.ParsedFile;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.Usages;
import ruleboard.rules.drl.WrittenRule;

/** Lists the mutants of one file. Some of them will not compile. */
public final class Mutants {
  private final Edits edits;
  private final List<Token> tokens;

  private Mutants(ParsedFile file, Set<String> refinements) {
    tokens = Token.allOf(file.file().text());
    edits = new Edits(file.file(), tokens, refinements);
  }

  /**
   * The mutants of a file of some rules. Rules that only guide bots, or describe what must never
   * be, decide no game and have none; nor have the functions that only they call.
   */
  public static List<Mutant> of(MergedPacks packs, String fileName) {
    ParsedFile file =
        packs.files().stream()
            .filter(each -> each.file().name().equals(fileName))
            .findFirst()
            .orElseThrow();
    Mutants mutants = new Mutants(file, refinements(packs));
    Set<String> called = new HashSet<>();
    for (WrittenRule rule : packs.rules().values()) {
      if (decidesGames(rule.guardedPhase(), packs.rulebook())) {
        called.addAll(Usages.withCalled(packs, rule.conditionWords()));
        called.addAll(Usages.withCalled(packs, Token.texts(rule.consequence())));
      }
    }
    for (FunctionDescr function : file.content().getFunctions()) {
      if (called.contains(function.getName())) {
        Span all = Span.of(file, function);
        mutants.edits.within(MergedPacks.asWritten(function.getName()), Mutant.Scope.SHARED, all);
        mutants.edits.inJava(all.from(mutants.indexOf("{", all) + 1));
      }
    }
    for (RuleDescr rule : file.asWritten().getRules()) {
      AttributeDescr group = rule.getAttributes().get("agenda-group");
      if (decidesGames(group == null ? null : group.getValue(), packs.rulebook())) {
        mutants.add(file, rule);
      }
    }
    return mutants.edits.all();
  }

  private static boolean decidesGames(@Nullable String phase, Rulebook rulebook) {
    return !Score.APPRAISAL.equals(phase)
        && rulebook.phases().stream()
            .filter(each -> each.name().equals(phase))
            .noneMatch(
                each ->
                    each.runs() == PhaseSpec.Runs.IN_SEARCH
                        || each.runs() == PhaseSpec.Runs.AT_REST);
  }

  /** The methods that give a value of their own type, so that a call of one can be left out. */
  private static Set<String> refinements(MergedPacks packs) {
    return packs.builtInTypes().stream()
        .flatMap(
            type ->
                Stream.concat(
                    Stream.of(type), Stream.of(type.getMethods()).map(Method::getReturnType)))
        .filter(type -> type.getPackageName().startsWith("ruleboard."))
        .flatMap(type -> Stream.of(type.getMethods()).filter(each -> each.getReturnType() == type))
        .filter(method -> !Modifier.isStatic(method.getModifiers()))
        .map(Method::getName)
        .collect(toSet());
  }

  private void add(ParsedFile file, RuleDescr rule) {
    Span all = Span.of(file, rule);
    int then = indexOf("then", all);
    int salience = indexOf("salience", all.until(indexOf("when", all)));
    if (rule.getAttributes().containsKey("salience") && salience < then) {
      int value = salience + (Token.at(tokens, salience + 1).equals("-") ? 2 : 1);
      Span attribute = new Span(salience, Token.after(tokens, value));
      edits.within(rule.getName(), Mutant.Scope.SALIENCE, attribute);
      if (!Token.at(tokens, value).equals("0")) {
        edits.replace(attribute, "salience 0");
      }
    }
    List<BaseDescr> parts = rule.getLhs().getDescrs();
    for (BaseDescr part : parts) {
      addPart(file, rule, part, parts.size() > 1, all);
    }
    Span consequence = new Span(Math.min(then + 1, all.end()), all.end());
    edits.within(rule.getName(), Mutant.Scope.CONSEQUENCE, all);
    edits.inJava(consequence);
  }

  private void addPart(
      ParsedFile file, RuleDescr rule, BaseDescr part, boolean hasOthers, Span all) {
    Span whole = extent(file, part);
    UnaryOperator<Mutant.Scope> scope = own -> rule.isQuery() ? Mutant.Scope.SHARED : own;
    BaseDescr inner =
        (part instanceof NotDescr || part instanceof ExistsDescr)
                && ((ConditionalElementDescr) part).getDescrs().size() == 1
            ? ((ConditionalElementDescr) part).getDescrs().get(0)
            : part;
    boolean isPlain =
        inner instanceof PatternDescr pattern
            && (pattern.getSource() == null || pattern.getSource() instanceof FromDescr);
    Mutant.Scope dropped =
        scope.apply(
            isPlain || part instanceof EvalDescr
                ? Mutant.Scope.DROPPED_PART
                : Mutant.Scope.CHANGED_PART);
    if (hasOthers && !bindsWhatIsUsed(whole, all)) {
      edits.within(rule.getName(), dropped, whole);
      edits.drop(whole, whole);
    }
    int done = whole.start();
    for (Span constraint :
        constraintsOf(part)
            .map(each -> constraintFrom(Span.of(file, each).start()))
            .sorted(Comparator.comparingInt(Span::start))
            .toList()) {
      edits.within(rule.getName(), scope.apply(Mutant.Scope.CHANGED_PART), whole);
      edits.inExpression(new Span(done, constraint.start()));
      edits.within(rule.getName(), dropped, isPlain ? constraint : whole);
      if (constraint.size() > 0 && !Token.at(tokens, constraint.start() + 1).equals(":")) {
        edits.dropItem(constraint);
      }
      edits.within(
          rule.getName(), scope.apply(Mutant.Scope.CHANGED_PART), isPlain ? constraint : whole);
      edits.inExpression(constraint);
      done = constraint.end();
    }
    edits.within(rule.getName(), scope.apply(Mutant.Scope.CHANGED_PART), whole);
    edits.inExpression(whole.from(done));
  }

  /** The parser leaves the name of a pattern, and some brackets, out of its place. */
  private Span extent(ParsedFile file, BaseDescr part) {
    Span own = Span.of(file, part);
    int start = Token.at(tokens, own.start() - 1).equals(":") ? own.start() - 2 : own.start();
    int end = start;
    while (end < own.end()) {
      end = Token.after(tokens, end);
    }
    return new Span(start, Math.min(end, tokens.size()));
  }

  /** The parser has seen only a mask of it, so it knows just the start. */
  private Span constraintFrom(int start) {
    int end = start;
    while (end < tokens.size() && !Token.at(tokens, end).matches("[,;)]")) {
      end = Token.after(tokens, end);
    }
    return new Span(start, Math.min(end, tokens.size()));
  }

  private static Stream<BaseDescr> constraintsOf(@Nullable BaseDescr part) {
    if (part instanceof PatternDescr pattern) {
      return Stream.concat(pattern.getDescrs().stream(), constraintsOf(pattern.getSource()));
    } else if (part instanceof CollectDescr collect) {
      return constraintsOf(collect.getInputPattern());
    } else if (part instanceof AccumulateDescr sum) {
      return constraintsOf(sum.getInput());
    }
    return part instanceof ConditionalElementDescr group
        ? group.getDescrs().stream().flatMap(Mutants::constraintsOf)
        : Stream.empty();
  }

  private boolean bindsWhatIsUsed(Span part, Span rule) {
    List<String> later = Token.texts(tokens.subList(Math.min(part.end(), rule.end()), rule.end()));
    return !Token.at(tokens, part.start()).matches("not|exists")
        && IntStream.range(part.start(), part.end())
            .anyMatch(
                at ->
                    Token.at(tokens, at + 1).equals(":")
                        && Token.at(tokens, at).startsWith("$")
                        && later.contains(Token.at(tokens, at)));
  }

  /** The first of a word in a span, or else its end. */
  private int indexOf(String word, Span within) {
    return IntStream.range(within.start(), within.end())
        .filter(at -> Token.isKeyword(tokens, at, word))
        .findFirst()
        .orElse(within.end());
  }
}
