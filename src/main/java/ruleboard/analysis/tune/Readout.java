package ruleboard.analysis.tune;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.stats.Estimate;

/** What a search keeps of some games of one board. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record Readout(
    int games, int won, long work, List<Estimate> shares, SortedMap<Integer, Integer> lengths) {
  static final Readout NONE = new Readout(0, 0, 0, List.of(), new TreeMap<>());

  static Readout of(Playtest playtest, Tally tally) {
    return new Readout(
        tally.games(),
        tally.won(),
        tally.work(),
        playtest.standings(tally),
        new TreeMap<>(tally.gamesByTurns()));
  }

  Readout plus(Readout more) {
    if (games == 0 || more.games == 0) {
      return games == 0 ? more : this;
    }
    SortedMap<Integer, Integer> all = new TreeMap<>(lengths);
    more.lengths.forEach((length, count) -> all.merge(length, count, Integer::sum));
    return new Readout(
        games + more.games,
        won + more.won,
        work + more.work,
        shares.size() != more.shares.size()
            ? shares
            : IntStream.range(0, shares.size())
                .mapToObj(
                    at ->
                        Estimate.mean(
                            shares.get(at).name(), List.of(shares.get(at), more.shares.get(at))))
                .toList(),
        all);
  }

  /** The median length, as if each game's were spread from half a turn below to half above. */
  double median() {
    double left = games / 2.0;
    for (Map.Entry<Integer, Integer> length : lengths.entrySet()) {
      if (left <= length.getValue()) {
        return length.getKey() - 0.5 + left / length.getValue();
      }
      left -= length.getValue();
    }
    return 0;
  }

  double workAGame() {
    return Math.max(1, (double) work / Math.max(1, games));
  }

  /** The share of the games that have a winner. */
  double decided() {
    return (double) won / Math.max(1, games);
  }
}
