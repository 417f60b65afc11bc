package ruleboard.rules.drl;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Square;
import ruleboard.facts.Answer;
import ruleboard.facts.Chance;
import ruleboard.facts.Numbers;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.facts.Settings;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.Pile;
import ruleboard.pack.Rulebook;
import ruleboard.seam.Kit;

/** The port by which a kit gives the types and the board that its DRL can use without an import. */
public interface Vocabulary {
  /** The types that every kit has. */
  List<Class<?>> SHARED =
      List.of(
          Phase.class,
          Question.class,
          Answer.class,
          Outcome.class,
          Square.class,
          Direction.class,
          Element.class,
          List.class);

  /** The types that the kit was first released with. No pack may declare one of their names. */
  List<Class<?>> firstTypes();

  /** The types that it has gained since. Each gives way to an author's type of the same name. */
  default List<Class<?>> laterTypes() {
    return List.of(Score.class);
  }

  /** The type of the global {@code board}. */
  default Class<?> boardType() {
    return Board.class;
  }

  /** The global {@code board}. */
  default Object boardFor(Board board) {
    return board;
  }

  /** The value of one of the kit's own types that a text names, if it does. */
  default Optional<Object> read(Class<?> type, String text, Object board) {
    return Optional.empty();
  }

  default List<Class<?>> types() {
    return Stream.of(SHARED, firstTypes(), laterTypes(), List.<Class<?>>of(Numbers.class))
        .flatMap(List::stream)
        .toList();
  }

  default Map<String, Class<?>> globals() {
    return Map.of("board", boardType(), "settings", Settings.class, "chance", Chance.class);
  }

  static Vocabulary of(Kit kit) {
    return kit.port(Vocabulary.class);
  }

  /**
   * Those and, in a game with piles, the types of cards. A kit's own type of one of their names
   * keeps its meaning.
   */
  default List<Class<?>> typesIn(Rulebook rulebook) {
    List<Class<?>> own = types();
    List<String> taken = own.stream().map(Class::getSimpleName).toList();
    Stream<Class<?>> ofCards =
        rulebook.cards().hasPiles()
            ? Stream.of(Cards.class, Pile.class, Card.class)
            : Stream.empty();
    return Stream.concat(
            own.stream(), ofCards.filter(type -> !taken.contains(type.getSimpleName())))
        .toList();
  }
}
