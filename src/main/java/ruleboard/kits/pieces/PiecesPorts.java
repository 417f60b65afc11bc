package ruleboard.kits.pieces;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import ruleboard.analysis.Bots;
import ruleboard.analysis.playtest.Observer;
import ruleboard.analysis.search.GeneralBot;
import ruleboard.board.Board;
import ruleboard.board.Square;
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
import ruleboard.game.Notation;
import ruleboard.game.Player;
import ruleboard.game.State;
import ruleboard.game.save.SavedWords;
import ruleboard.rules.drl.Vocabulary;

/** The ports that take games of pieces only a line or two each. */
final class PiecesPorts implements Vocabulary, GameSetup, Notation, SavedWords, Bots, Observer {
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
    return Beginning.seating(
        game.board(), players, new Turn(field.plan().first(), Position.start(field)));
  }

  @Override
  public List<String> answersIn(String typed) {
    return Notation.split(typed, "[\\s,;]+");
  }

  @Override
  public Map<String, String> of(State state) {
    return ((Position) requireNonNull(state.scene().position())).inWords();
  }

  @Override
  public LongFunction<Player> forGame(Game game) {
    return new GeneralBot(game)::player;
  }

  @Override
  public int mostRounds(Game game) {
    return 1000 + 10 * game.board().squares().size();
  }

  @Override
  public String visits() {
    return "moves";
  }
}
