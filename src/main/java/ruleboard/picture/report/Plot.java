package ruleboard.picture.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import ruleboard.analysis.stats.Share;

/**
 * Shares with their intervals, at some places along an axis.
 *
 * @param margin how far from a fair share is still even, from 0 to 1
 */
public record Plot(String title, List<Place> places, double margin) {
  /** The shares at one place, and a fair one. */
  public record Place(String label, List<Share> shares, double fair) {}

  /** Of two shares that add up to all, the first tells enough. */
  static Place among(String label, List<Share> shares) {
    return new Place(
        label,
        shares.size() == 2 ? shares.subList(0, 1) : shares,
        shares.isEmpty() ? Double.NaN : 1.0 / shares.size());
  }

  List<String> names() {
    return places.stream()
        .sorted(Comparator.comparingInt(place -> -place.shares.size()))
        .flatMap(place -> place.shares.stream())
        .map(Share::name)
        .distinct()
        .toList();
  }

  /** The lower end of the axis, at a whole tenth. */
  double least() {
    return Math.floor(10 * ends().min().orElse(0) + 1e-9) / 10;
  }

  double most() {
    return Math.max(least() + 0.1, Math.ceil(10 * ends().max().orElse(1) - 1e-9) / 10);
  }

  /** How far along the axis a share lies, from 0 to 1. */
  double along(double share) {
    return Math.max(0, Math.min(1, (share - least()) / (most() - least())));
  }

  private DoubleStream ends() {
    return DoubleStream.concat(
            shares().flatMapToDouble(share -> DoubleStream.of(share.low(), share.high())),
            places.stream()
                .flatMapToDouble(
                    place -> DoubleStream.of(place.fair - margin, place.fair + margin)))
        .filter(Double::isFinite)
        .map(share -> Math.max(0, Math.min(1, share)));
  }

  private Stream<Share> shares() {
    return places.stream().flatMap(place -> place.shares.stream());
  }
}
