package ruleboard.rules.dialect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.TriFunction;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Pattern;
import org.drools.compiler.compiler.Dialect;
import org.drools.compiler.rule.builder.RuleBuildContext;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.drl.Operands;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.network.FormulaConsequence;
import ruleboard.rules.network.MatchFormula;
import ruleboard.rules.network.WrittenParts;
import ruleboard.rules.translate.ConsequenceWriter;
import ruleboard.rules.translate.ExpressionWriter;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Names;
import ruleboard.rules.translate.RuleClass;
import ruleboard.rules.translate.Scope;
import ruleboard.rules.translate.Translation;
import ruleboard.text.Words;

/** One rule while it is built: its Java class, and what its condition reads. */
public final class RuleBuild {
  public final WrittenParts parts = new WrittenParts();
  final RuleBuildContext context;
  final Names names;
  final boolean inMvel;
  final Watches watches = new Watches();
  private final WrittenRule written;
  private final RuleClass java;
  private final Consumer<Problem> errors;
  private final Set<Class<?>> hidden = new HashSet<>();
  private final List<ConsequenceWriter> consequences = new ArrayList<>();
  private final boolean isExplained;
  private boolean failed;
  private Optional<String> rewritten = Optional.empty();

  RuleBuild(
      RuleBuildContext context,
      WrittenRule written,
      Names names,
      List<String> inFunctions,
      boolean inMvel,
      boolean isExplained,
      Consumer<Problem> errors) {
    this.context = context;
    this.written = written;
    this.names = names;
    this.inMvel = inMvel;
    this.isExplained = isExplained;
    this.errors = errors;
    java = new RuleClass(written, inFunctions);
  }

  /** The classes of the facts that its condition reads without matching them. */
  public Set<Class<?>> hiddenReads() {
    return written.descr().isQuery() ? Set.of() : Set.copyOf(hidden);
  }

  /**
   * The picture of the whole board that it binds, tests and changes, unless it says what is to
   * follow.
   */
  public Optional<String> rewritten() {
    return rewritten;
  }

  public void compiledIn(ClassLoader loader) {
    java.compiledIn(loader);
  }

  /**
   * Does the work for one part of the rule. After a mistake nothing more is, since it would echo
   * that.
   */
  <T> Optional<T> attempt(BaseDescr part, Supplier<T> work) {
    try {
      return failed || !context.getErrors().isEmpty() ? Optional.empty() : Optional.of(work.get());
    } catch (Mistake mistake) {
      errors.accept(written.locate(mistake, part));
    } catch (BadInputException located) {
      located.problems().forEach(errors);
    }
    failed = true;
    return Optional.empty();
  }

  /** The method for something that decides whether the rule matches. */
  Formula test(Translation expression, @Nullable Pattern of, BaseDescr part) {
    hidden.addAll(expression.reads().hidden());
    watches.used(expression.reads());
    Formula test = value(expression, of, part);
    parts.add(test, part);
    return test;
  }

  /** If the rule is to be explained, adds a method for each value that a test reads. */
  void explain(String test, Variables scope, @Nullable Pattern of, BaseDescr part) {
    for (String operand : isExplained ? Operands.of(test) : List.<String>of()) {
      try {
        parts.addOperand(
            part,
            operand,
            value(ExpressionWriter.value(names, scope, Expression.parse(operand)), of, part));
      } catch (Mistake noValueByItself) {
        // Such as a type, or a field that only an earlier test makes safe to read.
      }
    }
  }

  Formula value(Translation expression, @Nullable Pattern of, BaseDescr part) {
    return java.add(
        expression, of == null ? Object.class : Variables.typeOf(of), written.lineOf(part));
  }

  void readsAnything() {
    hidden.add(Object.class);
  }

  /** Has Drools' MVEL dialect build something. */
  <T> T inMvel(Function<Dialect, T> work) {
    Dialect own = context.getDialect();
    context.setDialect(context.getDialect("mvel"));
    try {
      return work.apply(context.getDialect());
    } finally {
      context.setDialect(own);
    }
  }

  void salience() {
    attribute("salience", ExpressionWriter::wholeNumber)
        .map(MatchFormula::salience)
        .ifPresent(context.getRule()::setSalience);
  }

  void enabled() {
    attribute("enabled", ExpressionWriter::test)
        .map(MatchFormula::enabled)
        .ifPresent(context.getRule()::setEnabled);
  }

  private Optional<Formula> attribute(
      String name, TriFunction<Names, Scope, Expression, Translation> writer) {
    AttributeDescr attribute = requireNonNull(written.descr().getAttributes().get(name));
    return attempt(
        attribute,
        () ->
            value(
                writer.apply(
                    names,
                    Variables.ofMatch(this, RuleImpl.DEFAULT_CONSEQUENCE_NAME),
                    Expression.parse(attribute.getValue())),
                null,
                attribute));
  }

  void consequence(String name) {
    boolean isMain = name.equals(RuleImpl.DEFAULT_CONSEQUENCE_NAME);
    String code =
        String.valueOf(
            isMain
                ? written.descr().getConsequence()
                : written.descr().getNamedConsequences().get(name));
    attempt(
        written.descr(),
        () -> {
          if (inMvel) {
            return inMvel(
                mvel -> {
                  mvel.getConsequenceBuilder().build(context, name);
                  return true;
                });
          }
          ConsequenceWriter writer =
              new ConsequenceWriter(
                  names,
                  Variables.ofMatch(this, name),
                  written,
                  java,
                  code,
                  written.lineOfCode(code));
          FormulaConsequence then = new FormulaConsequence(name, writer.write());
          if (isMain) {
            context.getRule().setConsequence(then);
          } else {
            context.getRule().addNamedConsequence(name, then);
          }
          return consequences.add(writer);
        });
  }

  /** Ends the building, and gives the source of its class unless something is wrong. */
  @Nullable String finish() {
    rewritten =
        watches.apply(
            property ->
                !context.getRule().isNoLoop()
                    && consequences.stream()
                        .anyMatch(each -> each.announces("set" + Words.capital(property))));
    return failed || !context.getErrors().isEmpty()
        ? null
        : java.source(names, context.getMethods());
  }
}
