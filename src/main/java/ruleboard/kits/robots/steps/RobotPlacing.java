package ruleboard.kits.robots.steps;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotArrangement;
import ruleboard.scenario.StepFailure;

/** Makes robots as a table describes them. */
final class RobotPlacing {
  private final Game game;
  private final RobotArrangement facts;
  private final Dealer dealer;
  private final int round;
  private final Chance chance;

  RobotPlacing(Game game, State state, Dealer dealer) {
    this.game = game;
    this.dealer = dealer;
    facts = new RobotArrangement(game, state);
    round = state.round();
    chance = new Chance(state.seed());
  }

  /** Where setup is to start each robot. One that is off the board starts on its archive. */
  static SortedMap<Integer, Dock> docks(Game game, List<RobotRow> rows) {
    SortedMap<Integer, Dock> docks = new TreeMap<>();
    for (RobotRow row : rows) {
      int number = row.number(Column.ROBOT);
      if (number < 1 || number > game.rulebook().maxPlayers()) {
        throw new StepFailure(
            "there is no robot %d; robots are numbered from 1 to %d"
                .formatted(number, game.rulebook().maxPlayers()));
      }
      Square at =
          row.isOffTheBoard() ? archive(game, row, number) : standingRoom(game, row, Column.AT);
      docks.put(number, new Dock(at, row.has(Column.FACING) ? row.facing() : Direction.NORTH));
    }
    return docks;
  }

  /**
   * Changes the cells that the rows give, and puts the game before register 1.
   *
   * @param fresh whether the robots are new, and so begin with no damage whatever the settings say
   */
  State apply(List<RobotRow> rows, boolean fresh) {
    Map<Robot, RobotRow> byRobot = new LinkedHashMap<>();
    for (RobotRow row : rows) {
      int number = row.number(Column.ROBOT);
      Robot robot =
          facts.robots().stream()
              .filter(candidate -> candidate.getNumber() == number)
              .findFirst()
              .orElseThrow(() -> new StepFailure("there is no robot " + number + " in this game"));
      if (byRobot.put(robot, row) != null) {
        throw new StepFailure("the table has " + robot + " twice");
      }
      if (fresh) {
        robot.setDamage(0);
      }
      setCounts(robot, row);
      setPlace(robot, row);
    }
    checkSquaresDiffer();
    setCards(byRobot);
    byRobot.forEach(
        (robot, row) -> {
          if (row.has(Column.OPTIONS)) {
            HeldOptions.give(game, facts, robot, HeldOptions.in(row.text(Column.OPTIONS)));
          }
        });
    return facts.beforeRegister(round, 1).state();
  }

  private void setCounts(Robot robot, RobotRow row) {
    if (row.has(Column.DAMAGE)) {
      robot.setDamage(row.number(Column.DAMAGE));
    }
    if (row.has(Column.LIVES)) {
      robot.setLives(row.number(Column.LIVES));
    }
    if (row.has(Column.FLAGS)) {
      robot.setFlags(
          row.numberUpTo(
              Column.FLAGS, Fixtures.flagsOn(game.board()).size(), "the flags on this board"));
    }
    if (row.has(Column.LOCKED)) {
      robot.setLocked(
          row.numberUpTo(Column.LOCKED, robot.getProgram().size(), "the registers of a program"));
    }
    if (row.has(Column.POWER)) {
      robot.setDown(row.isDown());
      robot.setDownInRound(row.isDown() ? round : 0);
    }
  }

  private void setPlace(Robot robot, RobotRow row) {
    if (row.has(Column.FACING)) {
      robot.setFacing(row.facing());
    }
    if (row.has(Column.ARCHIVE)) {
      robot.setArchive(facts.tile(standingRoom(game, row, Column.ARCHIVE)));
    }
    if (row.isOffTheBoard()) {
      robot.setOnBoard(false);
      robot.setAt(Tile.NOWHERE);
      // The order of the rows says which robot was destroyed first.
      robot.setWreck(facts.robots().stream().mapToInt(Robot::getWreck).max().orElse(0) + 1);
      if (row.word(Column.AT).equals(Column.OUT) && !row.has(Column.LIVES)) {
        robot.setLives(0);
      }
    } else if (row.has(Column.AT)) {
      robot.setOnBoard(true);
      robot.setAt(facts.tile(standingRoom(game, row, Column.AT)));
      robot.setWreck(0);
    }
    boolean out =
        row.has(Column.AT)
            ? row.word(Column.AT).equals(Column.OUT)
            : Column.AT.of(robot).equals(Column.OUT);
    if (out != (robot.getLives() == 0)) {
      throw new StepFailure(robot + " must be out if it has no lives, and only then");
    }
  }

  /** Cards that are named in full go first, so that those picked freely cannot take them. */
  private void setCards(Map<Robot, RobotRow> rows) {
    rows.forEach(
        (robot, row) -> {
          if (row.has(Column.PROGRAM)) {
            dealer.clear(facts, robot, robot.getProgram().size());
          }
        });
    for (boolean inFull : List.of(true, false)) {
      rows.forEach(
          (robot, row) -> {
            if (row.has(Column.PROGRAM)) {
              dealer.fill(
                  facts,
                  robot,
                  CardName.program(row.text(Column.PROGRAM), robot.getProgram().size()),
                  inFull,
                  row.language());
            }
          });
    }
    rows.forEach(
        (robot, row) -> {
          if (row.has(Column.HAND) && row.isNumber(Column.HAND)) {
            dealer.giveHand(facts, robot, row.number(Column.HAND), chance);
          } else if (row.has(Column.HAND)) {
            dealer.giveHand(facts, robot, CardName.list(row.text(Column.HAND)), row.language());
          }
        });
  }

  private void checkSquaresDiffer() {
    Map<Tile, Robot> taken = new HashMap<>();
    for (Robot robot : facts.robots()) {
      Robot other = robot.isOnBoard() ? taken.put(robot.getAt(), robot) : null;
      if (other != null) {
        throw new StepFailure("%s and %s are both at %s".formatted(other, robot, robot.getAt()));
      }
    }
  }

  /** With no archive given, a destroyed robot has its dock, and one that is out needs none. */
  private static Square archive(Game game, RobotRow row, int number) {
    Board board = game.board();
    if (!row.has(Column.ARCHIVE) && number <= Fixtures.docksOn(board).size()) {
      return Fixtures.docksOn(board).get(number - 1).at();
    }
    return board.squares().stream()
        .filter(square -> !row.has(Column.ARCHIVE) && row.word(Column.AT).equals(Column.OUT))
        .filter(square -> board.floor(square) != Floor.PIT)
        .findFirst()
        .orElseGet(() -> standingRoom(game, row, Column.ARCHIVE));
  }

  private static Square standingRoom(Game game, RobotRow row, Column column) {
    Square square = row.square(column, game.board());
    if (game.board().floor(square) == Floor.PIT) {
      throw new StepFailure(square + " is a pit, where no robot can stand");
    }
    return square;
  }
}
