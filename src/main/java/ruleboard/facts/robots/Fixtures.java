package ruleboard.facts.robots;

import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Fixture;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** What a course has beside its floors and walls. */
@PublicApi
public final class Fixtures {
  public static final String FLAG = "flag";
  public static final String DOCK = "dock";
  public static final String LASER = "laser";
  public static final String PUSHER = "pusher";
  public static final String ROBOT = "robot";

  private Fixtures() {}

  public static List<Square> flagsOn(Board board) {
    return board.fixtures(FLAG).stream().map(Fixture::at).toList();
  }

  public static List<Dock> docksOn(Board board) {
    return board.fixtures(DOCK).stream().map(Dock.class::cast).toList();
  }

  public static List<Laser> lasersOn(Board board) {
    return board.fixtures(LASER).stream().map(Laser.class::cast).toList();
  }

  public static List<Pusher> pushersOn(Board board) {
    return board.fixtures(PUSHER).stream().map(Pusher.class::cast).toList();
  }
}
