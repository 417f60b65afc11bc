package ruleboard.game;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.pack.RuleFile;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.Block;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.Vocabulary;

/**
 * What can be told of DRL without compiling it, and so without running any of it. Not public API.
 */
public final class RuleText {
  private RuleText() {}

  /** The names of its rules, whether they are switched off or not. */
  public static Set<String> ruleNames(Rulebook rulebook) {
    return textsOf(rulebook)
        .flatMap(text -> Block.allOf(text).stream())
        .filter(Block::isRule)
        .map(Block::name)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** The errors of syntax and of names that clash. */
  public static List<Problem> slipsIn(Rulebook rulebook) {
    try {
      return new MergedPacks(rulebook).problems();
    } catch (BadInputException bad) {
      return bad.problems();
    }
  }

  /**
   * The games that some DRL may be for, so that its errors can be told in their terms. They are
   * those whose kit has most of the types that it names. The ones that share most phases come
   * first, then most other texts, then the largest.
   */
  public static List<String> gamesFor(String drl, List<Rulebook> games) {
    Set<String> words = Set.copyOf(Token.texts(Token.allOf(drl)));
    ToLongFunction<Rulebook> types =
        game ->
            Vocabulary.of(game.kit()).typesIn(game).stream()
                .filter(type -> words.contains(type.getSimpleName()))
                .count();
    ToLongFunction<Rulebook> phases =
        game ->
            game.phases().stream()
                .filter(phase -> words.contains('"' + phase.name() + '"'))
                .count();
    ToLongFunction<Rulebook> texts =
        game ->
            words.stream()
                .filter(
                    word ->
                        word.startsWith("\"")
                            && textsOf(game).anyMatch(text -> text.contains(word)))
                .count();
    long most = games.stream().mapToLong(types).max().orElse(0);
    return games.stream()
        .filter(game -> types.applyAsLong(game) == most)
        .sorted(
            Comparator.comparingLong(phases)
                .thenComparingLong(texts)
                .thenComparingInt(Rulebook::registers)
                .reversed())
        .map(Rulebook::game)
        .toList();
  }

  private static Stream<String> textsOf(Rulebook rulebook) {
    return rulebook.packs().stream().flatMap(pack -> pack.files().stream()).map(RuleFile::text);
  }
}
