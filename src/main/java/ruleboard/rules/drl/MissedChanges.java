package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Problem;
import ruleboard.facts.cards.Cards;
import ruleboard.text.Words;

/** Finds a change to a matched fact that is made outside {@code modify}. */
final class MissedChanges {
  private static final Set<String> ASSIGNING = Set.of("=", "+=", "-=", "*=", "/=", "++", "--");
  private static final Set<String> ANNOUNCING = Set.of("update", "modify", "delete", "retract");

  private final WrittenRule rule;
  private final List<Token> code;
  private final Set<String> matched;
  private final Set<String> mutators;
  private final MergedPacks packs;

  private MissedChanges(WrittenRule rule, MergedPacks packs) {
    this.rule = rule;
    code = rule.consequence();
    matched = rule.variables();
    mutators = packs.mutators();
    this.packs = packs;
  }

  static List<Problem> in(WrittenRule rule, MergedPacks packs) {
    return new MissedChanges(rule, packs).find();
  }

  private List<Problem> find() {
    List<Problem> problems = new ArrayList<>();
    for (int at = 0; at < code.size(); at++) {
      if (matched.contains(word(at)) && !word(at - 1).equals(".")) {
        int end = at + 1;
        while (word(end).equals(".")
            && !changes(end)
            && (!word(end + 2).equals("(") || word(end + 3).equals(")"))) {
          end += word(end + 2).equals("(") ? 4 : 2;
        }
        if (word(at - 1).equals("=") && word(end).equals(";") && isFactItself(at, end)) {
          matched.add(word(at - 2));
        }
        if (word(end).equals(".") && changes(end) && !isAnnounced(at, end)) {
          problem(at, end).ifPresent(problems::add);
        }
        if (word(at - 2).equals("with")
            && !word(at - 3).equals(".")
            && word(at - 1).equals("(")
            && !isAnnounced(at, end)) {
          problems.add(missed(at, end, "..."));
        }
      }
    }
    return problems;
  }

  /** Whether a local variable is given a matched fact, or something that one holds. */
  private boolean isFactItself(int from, int end) {
    return IntStream.range(from, end)
        .filter(at -> word(at).equals("("))
        .allMatch(at -> word(at - 1).startsWith("get"));
  }

  private boolean changes(int dot) {
    String name = word(dot + 1);
    return word(dot + 2).equals("(")
        ? isSetter(dot) || Members.changesInPlace(name)
        : ASSIGNING.contains(word(dot + 2));
  }

  private boolean isSetter(int dot) {
    String name = word(dot + 1);
    return Members.isSetter(name)
        || (mutators.contains(name) && !Members.changesInPlace(name))
        || changesCards(word(dot - 1), name);
  }

  /** These go by the variable's type, as values too have methods such as draw and move. */
  private boolean changesCards(String variable, String method) {
    List<String> binding = List.of(variable, ":", Cards.class.getSimpleName(), "(");
    return Collections.indexOfSubList(rule.conditionWords(), binding) >= 0
        && Stream.of(Cards.class.getMethods())
            .anyMatch(each -> each.getName().equals(method) && each.getReturnType() == void.class);
  }

  private Optional<Problem> problem(int from, int dot) {
    String name = word(dot + 1);
    if (!word(dot + 2).equals("(")) {
      return Optional.of(missed(from, dot, name + " = ..."));
    }
    if (isSetter(dot)) {
      return Optional.of(missed(from, dot, name + "( ... )"));
    }
    // A number's add gives a new number, which the code then uses.
    boolean isStatement = Set.of(";", "{", "}", "then").contains(word(from - 1));
    Optional<String> field =
        dot == from + 1
            ? rule.fieldOf(word(from))
            : Optional.of(Members.propertyName(word(from + 2)));
    if (!isStatement || field.isEmpty() || isAnnounced(from, dot == from + 1 ? from : from + 1)) {
      return Optional.empty();
    }
    String message =
        "no rule will notice this change to a fact's list; write modify( %s ) { get%s().%s( ... ) }"
            .formatted(dot == from + 1 ? "$fact" : word(from), Words.capital(field.get()), name);
    boolean isRead = packs.rules().values().stream().anyMatch(other -> tests(other, field.get()));
    return Optional.of(
        isRead
            ? rule.file().error(code.get(from), message)
            : rule.file().warning(code.get(from), message));
  }

  /** Whether a rule's condition does more with a field than bind it for the consequence. */
  private static boolean tests(WrittenRule rule, String field) {
    List<String> words = rule.conditionWords();
    long uses = words.stream().filter(word -> Members.propertyName(word).equals(field)).count();
    return uses
        > rule.variables().stream()
            .filter(
                name ->
                    rule.fieldOf(name).equals(Optional.of(field))
                        && Collections.frequency(words, name) == 1)
            .count();
  }

  private Problem missed(int from, int end, String change) {
    return rule.file()
        .error(
            code.get(from),
            "a setter outside modify: the engine would miss this change to a fact; write modify( %s ) { %s }"
                .formatted(String.join("", Token.texts(code.subList(from, end))), change));
  }

  /** Whether the engine is later told of the fact that some tokens name, or with none of any. */
  private boolean isAnnounced(int from, int end) {
    List<String> later = Token.texts(code.subList(end, code.size()));
    return ANNOUNCING.stream()
        .anyMatch(
            verb -> {
              List<String> call = new ArrayList<>(List.of(verb, "("));
              call.addAll(Token.texts(code.subList(from, end)));
              if (end > from) {
                call.add(")");
              }
              return Collections.indexOfSubList(later, call) >= 0;
            });
  }

  private String word(int index) {
    return Token.at(code, index);
  }
}
