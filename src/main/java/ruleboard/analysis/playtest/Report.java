package ruleboard.analysis.playtest;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.watch.Choices;
import ruleboard.analysis.watch.Leads;
import ruleboard.analysis.watch.SeatFigures;
import ruleboard.board.Square;

/**
 * What a playtest found.
 *
 * @param wins by player, or by dock; a shared win counts for each winner
 * @param meanScores by player, if the game keeps scores
 * @param steps the moves or registers played
 * @param seconds the time spent playing
 * @param results each player's wins, then the draws and the unfinished games, with 95% intervals
 * @param teams each team's wins
 * @param turnUnit what a game's length is counted in: "moves" or "rounds"
 * @param visits by square, how often in a game it is marked or driven onto
 * @param examples the seeds of games that are worth a look
 * @param verdict plain sentences
 * @param tolerance how many points a share may lie from a fair one
 * @param shares what fairness is judged by, with intervals that hold together
 * @param watched how many of the games the choices, the lead, the seats' figures and the firings
 *     are from
 * @param firings by rule, but for those that only bots and tools ask
 * @param hasHarm whether deaths and damage were counted
 * @param visitUnit what the visits are, such as "marks"
 */
public record Report(
    String board,
    List<String> players,
    long seed,
    int games,
    Map<String, Integer> wins,
    int draws,
    int unfinished,
    double meanTurns,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Double> meanScores,
    long steps,
    double seconds,
    List<Share> results,
    List<Share> teams,
    List<Holding> holdings,
    String turnUnit,
    Length turns,
    Harm deaths,
    Harm damage,
    Map<Square, Double> visits,
    List<Leg> flags,
    Map<String, Long> examples,
    List<String> verdict,
    Fairness.Word fairness,
    double tolerance,
    List<Share> shares,
    int watched,
    List<Choices.Row> choices,
    @JsonInclude(JsonInclude.Include.NON_NULL) Leads.@Nullable Summary lead,
    List<SeatFigures.Row> seats,
    Map<String, Long> firings,
    @JsonIgnore boolean isForStakes,
    @JsonIgnore boolean hasHarm,
    @JsonIgnore String visitUnit) {

  /**
   * The length of the games.
   *
   * @param margin half the width of the 95% interval of the mean
   * @param tenth a tenth of the games are no longer than this
   * @param games how many games had each length
   */
  public record Length(
      double mean,
      double margin,
      double deviation,
      int shortest,
      int tenth,
      int median,
      int ninetieth,
      int longest,
      SortedMap<Integer, Integer> games) {}

  /**
   * A kind of fact that players hold, such as one option card.
   *
   * @param held how many players held it in a game, over all games
   * @param used how many of those used it
   * @param worth how much more often they won than the others, from -1 to 1, with a 95% interval
   * @param real whether luck is ruled out, however many kinds were looked at
   * @param dealt whether all who held it did so from the start, so that no lead can have earned it
   */
  public record Holding(
      String name,
      int held,
      int used,
      double worth,
      double low,
      double high,
      boolean real,
      boolean dealt) {
    /** What may be concluded. */
    public String finding() {
      if (!real) {
        return "could be luck";
      }
      return dealt ? "real" : "real, but gained in play: cause or effect";
    }

    /** Such as "+4.1% (-1.0% to +9.3%)". */
    public String worthInWords() {
      return String.format(
          Locale.ROOT, "%+.1f%% (%+.1f%% to %+.1f%%)", 100 * worth, 100 * low, 100 * high);
    }
  }

  /** Deaths or damage in an average game. Causes and squares come worst first. */
  public record Harm(double perGame, Map<String, Double> byCause, Map<Square, Double> bySquare) {}

  /** The registers that robots took to a flag from the one before, or from the start. */
  public record Leg(int flag, long arrivals, double meanRegisters, double deviation) {}

  /** The figures by square that there are any of, each under what it counts. */
  public Map<String, Map<Square, Double>> heatMaps() {
    Map<String, Map<Square, Double>> maps = new LinkedHashMap<>();
    maps.put("deaths a game", deaths.bySquare());
    maps.put("damage a game", damage.bySquare());
    maps.put(visitUnit + " a game", visits);
    maps.values().removeIf(Map::isEmpty);
    return maps;
  }
}
