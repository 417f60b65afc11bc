package ruleboard.rules.drl;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Pusher;
import ruleboard.board.Square;
import ruleboard.facts.Answer;
import ruleboard.facts.Chance;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.Settings;
import ruleboard.facts.marks.Grid;
import ruleboard.facts.marks.Line;
import ruleboard.facts.marks.Marks;
import ruleboard.facts.marks.Move;
import ruleboard.facts.marks.OpenSquares;
import ruleboard.facts.marks.Run;
import ruleboard.facts.marks.Turn;
import ruleboard.facts.robots.Beam;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Course;
import ruleboard.facts.robots.Damage;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Destruction;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Play;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Stage;
import ruleboard.facts.robots.Start;
import ruleboard.facts.robots.Stride;
import ruleboard.facts.robots.Tile;
import ruleboard.pack.Model;

/** The types and globals that every DRL file can use without an import. */
public final class Vocabulary {
  private static final List<Class<?>> SHARED =
      List.of(
          Phase.class,
          Question.class,
          Answer.class,
          Outcome.class,
          Square.class,
          Direction.class,
          Element.class,
          List.class);
  private static final List<Class<?>> MARKS =
      List.of(
          Grid.class,
          Marks.class,
          OpenSquares.class,
          Run.class,
          Turn.class,
          Move.class,
          Line.class);
  private static final List<Class<?>> ROBOTS =
      List.of(
          Robot.class,
          Flag.class,
          Deck.class,
          Start.class,
          Stride.class,
          Stage.class,
          Damage.class,
          Destruction.class,
          Play.class,
          Place.class,
          Card.class,
          Pile.class,
          Program.class,
          Tile.class,
          Beam.class,
          Pusher.class);

  private Vocabulary() {}

  public static List<Class<?>> types(Model model) {
    return Stream.concat(SHARED.stream(), (model == Model.MARKS ? MARKS : ROBOTS).stream())
        .toList();
  }

  public static Map<String, Class<?>> globals(Model model) {
    return Map.of(
        "board", model == Model.MARKS ? Board.class : Course.class,
        "settings", Settings.class,
        "chance", Chance.class);
  }
}
