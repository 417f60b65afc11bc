package ruleboard.rules.drools;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.ConsequenceException;
import ruleboard.board.Problem;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;
import ruleboard.rules.Firings;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.WrittenRule;

/**
 * Finds the rule, and the line of it, that is to blame for a failure.
 *
 * @param current the rule that is firing, or that fired last
 * @param evaluating the rule whose condition is being worked out, if one is
 */
public record Blame(
    MergedPacks packs,
    @Nullable WrittenRule current,
    @Nullable WrittenRule evaluating,
    Phase phase) {

  public RuleFaultException failed(Throwable failure) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable link = failure; link != null && !chain.contains(link); link = link.getCause()) {
      chain.add(link);
    }
    Throwable root = chain.get(chain.size() - 1);
    if (root instanceof RuleFaultException fault) {
      return fault;
    }
    RuleFaultException fault =
        root instanceof Firings.Loop loop ? looping(loop) : threw(chain, root);
    fault.initCause(failure);
    return fault;
  }

  /** The fault of a thread that will not come back. */
  public RuleFaultException stuck(StackTraceElement[] stack, String what) {
    return inStack(stack, what + when());
  }

  /** Blames the rule at work if the memory came back when it stopped, and else throws on. */
  RuleFaultException ifGreedy(OutOfMemoryError full) {
    Runtime runtime = Runtime.getRuntime();
    runtime.gc();
    if (runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2) {
      throw full;
    }
    return inStack(full.getStackTrace(), "used up all memory" + when());
  }

  private RuleFaultException threw(List<Throwable> chain, Throwable root) {
    String what = "failed" + when() + ": " + MergedPacks.asWritten(inWords(root));
    boolean inConsequence = chain.stream().anyMatch(ConsequenceException.class::isInstance);

    if (inConsequence && current != null && frameOf(current, root.getStackTrace()) == null) {
      return fault(current, what);
    }
    return inStack(root.getStackTrace(), what);
  }

  private RuleFaultException inStack(StackTraceElement[] stack, String what) {
    // A condition may be tested from inside another rule's consequence, so the innermost counts.
    WrittenRule rule =
        Arrays.stream(stack)
            .filter(frame -> frame.getClassName().startsWith(MergedPacks.PACKAGE))
            .map(frame -> latest(written -> frameOf(written, frame) != null))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (rule == null) {

      boolean inConsequence =
          Arrays.stream(stack).anyMatch(frame -> frame.getMethodName().equals("fireActivation"));
      rule = evaluating == null || inConsequence ? current : evaluating;
    }
    if (rule == null) {
      return new RuleFaultException(
          null, Problem.error(packs.rulebook().phases().get(0).location(), "a rule " + what));
    }
    StackTraceElement frame = frameOf(rule, stack);
    if (frame == null) {
      return fault(rule, what);
    }
    OptionalInt line = rule.lineOfGenerated(frame.getLineNumber());
    String message = rule.title() + " " + what;
    return new RuleFaultException(
        rule.rule(),
        line.isPresent()
            ? rule.file().errorAtWord(line.getAsInt(), "", message)
            : rule.errorAt("", message));
  }

  private RuleFaultException looping(Firings.Loop loop) {
    List<String> all = List.copyOf(packs.rules().keySet());
    Set<String> names =
        loop.lastFired().mapToObj(all::get).collect(Collectors.toCollection(LinkedHashSet::new));
    // The game's own rules come to rest, so the blame goes to the one that was added last.
    WrittenRule rule = requireNonNull(latest(written -> names.contains(written.rule().name())));
    names.remove(rule.rule().name());
    String others =
        names.isEmpty()
            ? "it keeps matching what it has just done"
            : "it keeps taking turns with "
                + names.stream()
                    .limit(3)
                    .map(name -> requireNonNull(packs.rules().get(name)).rule().toString())
                    .collect(joining(", "));
    return fault(rule, "loops" + when() + ": " + others);
  }

  /** Of the rules that fit, the last of the latest pack. */
  private @Nullable WrittenRule latest(Predicate<WrittenRule> fits) {
    return packs.rules().values().stream()
        .filter(fits)
        .max(
            Comparator.comparingInt((WrittenRule rule) -> packs.files().indexOf(rule.file()))
                .thenComparingInt(rule -> rule.descr().getLine()))
        .orElse(null);
  }

  private static @Nullable StackTraceElement frameOf(WrittenRule rule, StackTraceElement... stack) {
    String generated = MergedPacks.PACKAGE + "." + rule.descr().getClassName();
    return Arrays.stream(stack)
        .filter(frame -> frame.getClassName().equals(generated))
        .findFirst()
        .orElse(null);
  }

  private static RuleFaultException fault(WrittenRule rule, String what) {
    return new RuleFaultException(rule.rule(), rule.errorAt("", rule.title() + " " + what));
  }

  private String when() {
    return " in the phase "
        + phase.getName()
        + (phase.getRound() == 0
            ? ""
            : " of " + packs.rulebook().terms().moment(phase.getRound(), phase.getRegister()));
  }

  private static String inWords(Throwable error) {
    if (error instanceof StackOverflowError) {
      return "a function calls itself without end";
    }
    String message = Objects.toString(error.getMessage(), "").lines().findFirst().orElse("");
    if (error instanceof NullPointerException) {
      return "it used a value that is null" + (message.isEmpty() ? "" : " (" + message + ")");
    }
    boolean speaksForItself = error instanceof IllegalArgumentException && !message.isEmpty();
    return speaksForItself
        ? message
        : error.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message);
  }
}
