package ruleboard.rules.translate;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.kie.api.runtime.rule.RuleContext;
import ruleboard.board.BadInputException;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.text.Words;

/**
 * Turns a consequence into Java: {@code modify}, {@code insert} and their like, and {@code ==}. It
 * goes by tokens, since Drools' own parser stops without a word at Java that is newer than it.
 */
public final class ConsequenceWriter {
  private static final Set<String> OF_DROOLS =
      Set.of("insert", "insertLogical", "update", "delete", "retract");
  private static final Set<String> BEFORE_A_VALUE =
      Set.of("return", "else", "case", "yield", "throw", "assert", "do", "new", "instanceof");
  private static final String MODIFICATION = Modification.class.getName();

  private final Names names;
  private final Scope scope;
  private final WrittenRule rule;
  private final RuleClass owner;
  private final JavaText text;
  private final int line;
  private final Set<String> handles = new TreeSet<>();
  private final Set<String> called = new TreeSet<>();
  private final BitSet inBlocks = new BitSet();

  /** Takes the code, and the line that it begins on. */
  public ConsequenceWriter(
      Names names, Scope scope, WrittenRule rule, RuleClass owner, String code, int line) {
    this.names = names;
    this.scope = scope;
    this.rule = rule;
    this.owner = owner;
    this.line = line;
    text = new JavaText(code);
  }

  /** The variables and globals that some Java names. */
  private static Reads readsOf(JavaText text, Names names, Scope scope) {
    Set<String> words = new TreeSet<>();
    Set<String> locals = new TreeSet<>();
    for (int at = 0; at < text.size(); at++) {
      boolean followsType =
          (text.isName(at - 1) && !BEFORE_A_VALUE.contains(text.word(at - 1)))
              || (text.word(at - 1).matches("[>\\]]") && text.word(at + 1).equals("="));
      if (text.isName(at) && !text.word(at - 1).equals(".") && !text.word(at + 1).equals("(")) {
        (followsType || text.word(at + 1).equals("->") ? locals : words).add(text.word(at));
      }
    }
    words.removeAll(locals);
    Reads reads = new Reads();
    for (String word : words) {
      Class<?> global = names.globals().get(word);
      if (scope.variableNames().contains(word)) {
        reads.add(scope.variable(word).orElseThrow().reads());
      } else if (global != null) {
        reads.globals().put(word, global);
      }
    }
    return reads;
  }

  /** A test that is left to Java's own compiler, and may read anything that it is given. */
  public static Translation testInJava(Names names, Scope scope, String code) {
    Reads reads = readsOf(new JavaText(code), names, scope);
    reads.mayThrow = true;
    if (reads.variables().values().stream().anyMatch(names::mayHoldFacts)) {
      reads.hidden().add(Object.class);
    }
    return new Translation(
        Code.of(boolean.class, "(%s)", JavaText.comparingValues(code).replace('\n', ' ')), reads);
  }

  /**
   * Adds its method to the rule's class.
   *
   * @throws BadInputException at a {@code modify} that cannot work
   */
  public Formula write() {
    text.compareValues();
    List<Integer> modifies =
        IntStream.range(0, text.size())
            .filter(at -> isCall(at) && text.word(at).equals("modify"))
            .boxed()
            .toList();
    for (int at : modifies) {
      int open = text.after(at + 1);
      if (!text.word(open).equals("{") || text.closing(open) == text.size()) {
        throw mistake(
            at, "modify needs its changes in braces, as in modify( $fact ) { setCount( 1 ) }");
      }
      inBlocks.set(open, text.closing(open));
    }
    for (int at = 0; at < text.size(); at++) {
      if (isCall(at)
          && OF_DROOLS.contains(text.word(at))
          && !(inBlocks.get(at) && text.word(at - 1).matches("[{,]"))) {
        tell(at);
      }
    }
    modifies.forEach(this::modify);
    boolean namesContext =
        IntStream.range(0, text.size()).anyMatch(at -> text.word(at).equals("kcontext"));
    String start = namesContext ? RuleContext.class.getName() + " kcontext = drools; " : "";
    return owner.consequence(start + text, readsOf(text, names, scope), List.copyOf(handles), line);
  }

  /** Whether a {@code modify} or an {@code update} of it tells of a call of a method. */
  public boolean announces(String method) {
    return called.contains(method);
  }

  private boolean isCall(int at) {
    return text.word(at + 1).equals("(") && !text.word(at - 1).equals(".");
  }

  private void tell(int at) {
    String verb = text.word(at);
    String fact = text.word(at + 2);
    int close = text.closing(at + 1);
    boolean ofName = text.isName(at + 2) && close == at + 3;
    if (verb.equals("update") && ofName) {
      text.replace(at, modification(fact, changesOutsideBlocks(fact, true)) + ".announce");
      text.replace(at + 2, "drools, %s, %s".formatted(fact, handleOf(fact)));
    } else if ((verb.equals("delete") || verb.equals("retract")) && ofName) {
      text.replace(at, "drools.delete");
      text.replace(
          at + 2, "%s.handle(drools, %s, %s)".formatted(MODIFICATION, fact, handleOf(fact)));
    } else {
      text.prepend(at, "drools.");
    }
  }

  private void modify(int at) {
    int open = text.after(at + 1);
    int close = text.closing(open);
    String first = text.word(at + 2);
    boolean ofName = open == at + 4;
    String target = ofName ? first : "target$" + at;
    Optional<String> getter = listOfAFact(at + 2, open - 1);
    String fact = getter.isPresent() ? first : target;
    Set<String> calls = changesOutsideBlocks(fact, false);
    getter.ifPresent(calls::add);
    if (ofName && holdsSeveral(typeOf(first)) && rule.fieldOf(first).isPresent()) {
      throw mistake(
          at,
          "%s is no fact, but a field of one; write modify( $fact ) { get%s().… }"
              .formatted(first, Words.capital(rule.fieldOf(first).get())));
    }
    text.replace(at, "{ var target$%d =".formatted(at));
    text.replace(open, ";");
    for (int next = open + 1; next < close; next = text.after(next)) {
      if (text.word(next).matches("[,;]")) {
        text.replace(next, ";");
      } else if (text.word(next - 1).matches("[{,;]")) {
        text.prepend(next, target + ".");
        calls.add(text.word(next));
      }
    }
    text.replace(
        close,
        "; %s.announce(drools, %s, %s); }"
            .formatted(modification(fact, calls), fact, handleOf(fact)));
    if (text.word(close + 1).equals(";") && !text.word(at - 1).equals("->")) {
      text.replace(close + 1, "");
    }
  }

  /** The getter, if some tokens are {@code $fact.getList()}. */
  private Optional<String> listOfAFact(int from, int end) {
    String getter = text.word(from + 2);
    return Optional.of(getter)
        .filter(
            name ->
                end == from + 5
                    && text.word(from + 1).equals(".")
                    && text.word(from + 3).equals("("))
        .filter(
            name ->
                Members.methods(typeOf(text.word(from)), name).stream()
                    .anyMatch(method -> holdsSeveral(method.getReturnType())));
  }

  private Class<?> typeOf(String variable) {
    return scope.variable(variable).<Class<?>>map(value -> value.code().raw()).orElse(Object.class);
  }

  private static boolean holdsSeveral(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  /**
   * The methods that change a fact beside the braces of a {@code modify}.
   *
   * @param byAnyName whether the setters of local variables and in functions count too
   */
  private Set<String> changesOutsideBlocks(String fact, boolean byAnyName) {
    Set<String> calls = new TreeSet<>();
    for (int at = 0; at < text.size(); at++) {
      String holder = text.word(at);
      String method = text.word(at + 2);
      if (inBlocks.get(at) || !text.word(at + 1).equals(".") || !text.word(at + 3).equals("(")) {
        continue;
      }
      String onResult =
          text.word(text.after(at + 3)).equals(".") ? text.word(text.after(at + 3) + 1) : "";
      boolean isVoid =
          Members.methods(typeOf(fact), method).stream()
              .anyMatch(each -> each.getReturnType() == void.class);
      if (holder.equals(fact)
          && (isVoid
              || Members.isSetter(method)
              || (method.startsWith("get") && Members.changesInPlace(onResult)))) {
        calls.add(method);
      } else if (byAnyName && Members.isSetter(method) && !scope.variableNames().contains(holder)) {
        calls.add(method);
      } else if (Members.changesInPlace(method) && holdsSeveral(typeOf(holder))) {
        rule.fieldOf(holder).ifPresent(field -> calls.add("get" + Words.capital(field)));
      }
    }
    if (byAnyName) {
      calls.addAll(owner.settersInFunctions());
    }
    return calls;
  }

  private String modification(String fact, Set<String> calls) {
    called.addAll(calls);
    return owner.constant(
        MODIFICATION,
        "%s.of(%s.class%s)"
            .formatted(
                MODIFICATION,
                Code.nameOf(typeOf(fact)),
                calls.stream().map(name -> ", \"" + name + '"').collect(joining())));
  }

  private String handleOf(String fact) {
    if (!readsOf(text, names, scope).variables().containsKey(fact)) {
      return "null";
    }
    handles.add(fact);
    return Formula.handleOf(fact);
  }

  private BadInputException mistake(int at, String message) {
    return new BadInputException(
        List.of(rule.file().errorAtWord(line + text.lineOf(at), "modify", message)));
  }
}
