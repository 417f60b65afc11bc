package ruleboard.facts;

import java.util.List;

/** A value that covers the whole board, and so reports its changes square by square. */
public interface BySquare {
  /** How this differs from an earlier value of the same class. */
  List<Change> changesSince(Object earlier);
}
