package ruleboard.picture;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/**
 * A figure for some squares, to lay over a board. Zeros are not drawn; a negative figure, as in a
 * comparison, is drawn in blue and with its sign.
 *
 * @param label what the figures count, such as "deaths a game"
 */
@PublicApi
public record HeatMap(String label, Map<Square, Double> values) {
  public HeatMap {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }
}
