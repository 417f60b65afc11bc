package ruleboard.kits.pieces.board;

import java.util.List;

/** The players around a table that names none. */
public final class UsualSeats {
  public static final int MOST = 8;

  private static final List<String> CLOCKWISE =
      List.of("North", "Northeast", "East", "Southeast", "South", "Southwest", "West", "Northwest");
  private static final List<String> FIRST_TAKEN =
      List.of("North", "South", "East", "West", "Northeast", "Southwest", "Southeast", "Northwest");

  private UsualSeats() {}

  /** In turn order. */
  public static List<String> of(int players) {
    return CLOCKWISE.stream().filter(seat -> FIRST_TAKEN.indexOf(seat) < players).toList();
  }
}
