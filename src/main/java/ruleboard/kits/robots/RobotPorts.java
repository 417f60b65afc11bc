package ruleboard.kits.robots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.bots.Bots;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.facts.robots.Beam;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Course;
import ruleboard.facts.robots.Damage;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Destruction;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Play;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Pusher;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Shot;
import ruleboard.facts.robots.Stage;
import ruleboard.facts.robots.Start;
import ruleboard.facts.robots.Stride;
import ruleboard.facts.robots.Tile;
import ruleboard.facts.robots.Turning;
import ruleboard.game.Game;
import ruleboard.game.Notation;
import ruleboard.game.State;
import ruleboard.game.save.SavedWords;
import ruleboard.kits.robots.bot.RobotBot;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.text.yaml.Scalars;

/** The ports that take games of robots only a line or two each. */
final class RobotPorts implements Vocabulary, Notation, SavedWords, Bots {
  /** The most that the setting max-rounds allows. */
  private static final int MOST_ROUNDS = 10_000;

  @Override
  public List<Class<?>> firstTypes() {
    return List.of(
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
  }

  @Override
  public Class<?> boardType() {
    return Course.class;
  }

  @Override
  public Object boardFor(Board board) {
    return new Course(board);
  }

  @Override
  public Optional<Object> read(Class<?> type, String text, Object board) {
    if (type == Tile.class) {
      return Square.parse(text)
          .map(((Course) board)::tile)
          .filter(tile -> !tile.isOutside())
          .map(Object.class::cast);
    }
    if (type == Card.class) {
      return card(text).map(Object.class::cast);
    }
    List<Optional<Card>> cards =
        Notation.split(text.equals("-") ? "" : text, ",").stream().map(RobotPorts::card).toList();
    return type == Pile.class && cards.stream().allMatch(Optional::isPresent)
        ? Optional.of(Pile.EMPTY.plus(cards.stream().flatMap(Optional::stream).toList()))
        : Optional.empty();
  }

  private static Optional<Card> card(String text) {
    int space = text.lastIndexOf(' ');
    return space < 0
        ? Optional.empty()
        : Scalars.number(text.substring(space))
            .map(priority -> new Card(text.substring(0, space).strip(), priority));
  }

  @Override
  public boolean offersCards(Question question) {
    return question.getOptions().get(0) instanceof Card;
  }

  @Override
  public Map<String, String> of(State state) {
    Map<String, String> words = new HashMap<>();
    List<Square> flags = state.scene().squaresOf(Fixtures.FLAG);
    for (int index = 0; index < flags.size(); index++) {
      words.put("flag " + (index + 1), flags.get(index).toString());
    }
    for (Robot robot : Robots.in(state)) {
      String where = robot.isOnBoard() ? robot.getAt() + " " + robot.getFacing() : "destroyed";
      words.put(
          "robot " + robot.getNumber(),
          "%s, damage %d, lives %d, flags %d"
              .formatted(where, robot.getDamage(), robot.getLives(), robot.getFlags()));
    }
    return words;
  }

  @Override
  public Family forGame(Game game) {
    return new RobotBot(game);
  }

  @Override
  public int mostRounds(Game game) {
    return MOST_ROUNDS;
  }

  @Override
  public List<Class<?>> laterTypes() {
    return List.of(Score.class, Shot.class, Turning.class);
  }
}
