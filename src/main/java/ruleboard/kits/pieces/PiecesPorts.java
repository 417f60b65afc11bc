package ruleboard.kits.pieces;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Observer;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.bots.Bots;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.LegalMoves;
import ruleboard.facts.pieces.Move;
import ruleboard.facts.pieces.Moves;
import ruleboard.facts.pieces.Piece;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Position;
import ruleboard.facts.pieces.Region;
import ruleboard.facts.pieces.Turn;
import ruleboard.game.Game;
import ruleboard.game.GameSetup;
import ruleboard.game.MoveReader;
import ruleboard.game.Notation;
import ruleboard.game.State;
import ruleboard.game.save.SavedWords;
import ruleboard.pages.Panels;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.text.Words;

/** The ports that take games of pieces only a line or two each. */
final class PiecesPorts
    implements Vocabulary, GameSetup, Notation, SavedWords, Bots, Observer, Panels {
  @Override
  public List<Class<?>> firstTypes() {
    return List.of(
        Turn.class,
        Position.class,
        Move.class,
        Moves.class,
        LegalMoves.class,
        Place.class,
        Piece.class,
        Region.class,
        Field.class);
  }

  @Override
  public Class<?> boardType() {
    return Field.class;
  }

  @Override
  public Object boardFor(Board board) {
    return new Field(board);
  }

  @Override
  public Optional<Object> read(Class<?> type, String text, Object board) {
    return type == Place.class
        ? Square.parse(text).flatMap(((Field) board)::placeOn).map(Object.class::cast)
        : Optional.empty();
  }

  @Override
  public Beginning begin(Game game, int players) {
    Field field = game.boardOfRules(Field.class);
    if (field.plan().openSeats()) {
      if (players < game.minPlayers() || players > game.maxPlayers()) {
        String range =
            game.minPlayers()
                + (game.maxPlayers() > game.minPlayers() ? " to " + game.maxPlayers() : "");
        throw new IllegalArgumentException(
            "this game is for %s players, not %d".formatted(range, players));
      }
      field = new Field(game.board().seating(game.kit().playersOn(game.board(), players)));
    }
    return Beginning.seating(
        field.board(), players, new Turn(field.plan().first(), Position.start(field)));
  }

  @Override
  public Pattern words() {
    return MoveReader.OF_TURNS;
  }

  @Override
  public Map<String, String> of(State state) {
    return state.builtIn(Turn.class).findFirst().orElseThrow().getPosition().inWords();
  }

  @Override
  public int mostRounds(Game game) {
    return 1000 + 10 * game.board().squares().size();
  }

  @Override
  public Map<String, String> position(State state) {
    return of(state);
  }

  @Override
  public Map<String, String> notes(Game game, State state) {
    Position position = state.builtIn(Turn.class).findFirst().orElseThrow().getPosition();

    Map<String, String> notes = new LinkedHashMap<>();
    for (String player : Stream.concat(state.players().stream(), Stream.of("")).toList()) {
      Stream<String> pieces =
          position.field().pieces().stream()
              .limit(player.isEmpty() ? 0 : 1)
              .map(any -> Words.count(position.count(player), "piece"));
      Stream<String> counters =
          position.shownCounters().getOrDefault(player, Map.of()).entrySet().stream()
              .map(each -> each.getKey() + " " + each.getValue());
      notes.put(player, Stream.concat(pieces, counters).collect(joining(", ")));
    }
    notes.remove("", "");
    return notes;
  }

  @Override
  public String visits() {
    return "moves";
  }

  @Override
  public List<String> kindsOf(Object option) {
    if (!(option instanceof Move move)) {
      return List.of(option.toString());
    }
    Object card = move.getCard();
    String kind =
        card != null
            ? card.toString()
            : move.getKind().isEmpty() ? move.toString() : move.getKind();
    return move.isTaking() ? List.of(kind, "taking") : List.of(kind);
  }
}
