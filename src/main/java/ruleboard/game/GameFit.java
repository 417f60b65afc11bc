package ruleboard.game;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.Vocabulary;

/** Guesses which game some DRL is for, so that its errors can be told in that game's terms. */
public final class GameFit {
  private GameFit() {}

  /**
   * The games whose kit has most of the types that a text names; those that share most phases
   * first, then the largest.
   */
  public static List<String> best(String drl, List<Rulebook> games) {
    List<String> words = Token.texts(Token.allOf(drl));
    ToLongFunction<Rulebook> types =
        game ->
            Vocabulary.of(game.kit()).types().stream()
                .filter(type -> words.contains(type.getSimpleName()))
                .count();
    ToLongFunction<Rulebook> phases =
        game ->
            game.phases().stream()
                .filter(phase -> words.contains('"' + phase.name() + '"'))
                .count();
    long most = games.stream().mapToLong(types).max().orElse(0);
    return games.stream()
        .filter(game -> types.applyAsLong(game) == most)
        .sorted(
            Comparator.comparingLong(phases).thenComparingInt(game -> game.registers()).reversed())
        .map(Rulebook::game)
        .toList();
  }
}
