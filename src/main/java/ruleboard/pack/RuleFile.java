package ruleboard.pack;

/**
 * One DRL file.
 *
 * @param name the path to show: as the user gave it, or {@code rules/GAME/FILE.drl} if shipped
 * @param text its text, with no byte-order mark and with {@code \n} for every line end
 */
public record RuleFile(String name, String text) {
  /** A line of the text, counted from 1; empty if there is no such line. */
  public String line(int number) {
    return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
  }
}
