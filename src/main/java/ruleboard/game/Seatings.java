package ruleboard.game;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.facts.cards.Cards;
import ruleboard.pack.Rulebook;
import ruleboard.rules.GameConstants;
import ruleboard.rules.drl.Vocabulary;

/** What of a game depends on how many play it. Each part is made once. */
final class Seatings {
  private final Board board;
  private final Rulebook rulebook;

  /** No state changes the facts that it begins from. */
  private final Map<Integer, GameSetup.Beginning> beginnings = new ConcurrentHashMap<>();

  private final Map<List<String>, Object> globals = new ConcurrentHashMap<>();

  Seatings(Board board, Rulebook rulebook) {
    this.board = board;
    this.rulebook = rulebook;
  }

  /** The kit's facts, and the cards if there are any. */
  GameSetup.Beginning beginning(Game game, int players) {
    GameSetup.Beginning known = beginnings.get(players);
    return known != null
        ? known
        : beginnings.computeIfAbsent(
            players, count -> withCards(rulebook.kit().port(GameSetup.class).begin(game, count)));
  }

  /** The constants with a global {@code board} that seats these players. */
  GameConstants fitted(GameConstants constants, List<String> players) {
    if (board.players().isEmpty() || board.players().size() == players.size()) {
      return constants;
    }
    Object seated =
        globals.computeIfAbsent(
            players, names -> Vocabulary.of(rulebook.kit()).boardFor(board.seating(names)));
    return constants.on(seated);
  }

  GameSetup.Beginning withCards(GameSetup.Beginning ofKit) {
    if (!rulebook.cards().hasPiles()) {
      return ofKit;
    }
    Cards cards = Cards.start(rulebook.cards().on(board), ofKit.players());
    return new GameSetup.Beginning(
        ofKit.players(), Stream.concat(ofKit.facts().stream(), Stream.of(cards)).toList());
  }
}
