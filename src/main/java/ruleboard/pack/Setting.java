package ruleboard.pack;

import java.math.BigDecimal;
import java.util.List;
import ruleboard.board.Location;

/**
 * A setting, with the value that it has in this game.
 *
 * @param value an Integer, a BigDecimal, a Boolean or a String, as the default is
 * @param formerly the value in a game that was saved before there was such a setting
 * @param range the allowed values in words, such as "5 to 10" or "true or false"
 * @param worthTrying all of those if they are few, or else some around its value
 * @param location where it is declared
 */
public record Setting(
    String name,
    Object value,
    Object defaultValue,
    Object formerly,
    String range,
    List<String> worthTrying,
    String description,
    Location location) {
  /** The same with one of the values that are worth trying. */
  public Setting is(String tried) {
    Object typed =
        defaultValue instanceof Integer
            ? Integer.valueOf(tried)
            : defaultValue instanceof BigDecimal
                ? new BigDecimal(tried)
                : defaultValue instanceof Boolean ? Boolean.valueOf(tried) : tried;
    return new Setting(
        name, typed, defaultValue, formerly, range, worthTrying, description, location);
  }
}
