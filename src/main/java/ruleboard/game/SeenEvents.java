package ruleboard.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.facts.Change;
import ruleboard.facts.Event;

/** Some firings as one player may know them. */
final class SeenEvents {
  private SeenEvents() {}

  /**
   * How many rules fired on hidden facts, and in what order, would tell of those facts. So of each
   * run of such firings a player gets those that they see into, and then one for all the rest.
   */
  static List<Event> of(List<Event> events, String player) {
    List<Event> seen = new ArrayList<>();
    List<Event> untold = new ArrayList<>();
    for (Event whole : events) {
      Optional<Event> view = whole.viewOf(player);
      if (view.isEmpty()) {
        continue;
      }
      if (!untold.isEmpty()
          && (whole.match().seenBy() == null || !isOnePhase(whole, untold.get(0)))) {
        asOne(untold).ifPresent(seen::add);
        untold.clear();
      }
      (whole.match().isSeenBy(player) ? seen : untold).add(view.get());
    }
    asOne(untold).ifPresent(seen::add);
    return seen;
  }

  private static boolean isOnePhase(Event one, Event other) {
    return one.round() == other.round()
        && one.register() == other.register()
        && one.phase().equals(other.phase());
  }

  private static Optional<Event> asOne(List<Event> firings) {
    List<Change> net = new ArrayList<>();
    // Everyone sees in what order cards are handled.
    List<Change> notes = new ArrayList<>();
    for (Event firing : firings) {
      for (Change change : firing.changes()) {
        if (change.field().equals(Change.NOTE)) {
          notes.add(change);
          continue;
        }
        Optional<Change> earlier = net.stream().filter(each -> goesOnAs(each, change)).findFirst();
        earlier.ifPresent(net::remove);
        net.add(earlier.map(first -> followedBy(first, change)).orElse(change));
      }
    }
    List<Change> changes =
        Stream.concat(
                notes.stream(),
                net.stream()
                    .filter(
                        change ->
                            isComingOrGoing(change) || !change.before().equals(change.after()))
                    .sorted(Comparator.comparing(Change::toString)))
            .toList();
    return firings.stream()
        .findFirst()
        .filter(any -> !changes.isEmpty())
        .map(
            first ->
                new Event(
                    first.rule(),
                    first.round(),
                    first.register(),
                    first.phase(),
                    changes,
                    Event.playersOf(first.match(), changes),
                    null,
                    first.match()));
  }

  /**
   * A serial alone will not do: a secret question begins a new step, which numbers its facts anew.
   */
  private static boolean goesOnAs(Change first, Change next) {
    int serial = first.detail().serial();
    return !isComingOrGoing(next)
        && first.field().equals(next.field())
        && first.after().equals(next.before())
        && first.detail().type().equals(next.detail().type())
        && Objects.equals(first.player(), next.player())
        && (first.subject().equals(next.subject())
            || (serial != 0 && serial == next.detail().serial()));
  }

  private static boolean isComingOrGoing(Change change) {
    return change.field().equals(Change.NEW) || change.field().equals(Change.GONE);
  }

  private static Change followedBy(Change first, Change last) {
    Change.Detail detail = last.detail();
    return new Change(
        last.subject(),
        last.field(),
        first.before(),
        last.after(),
        last.player(),
        last.lasting(),
        new Change.Detail(
            detail.type(),
            detail.serial(),
            first.detail().was(),
            detail.now(),
            detail.seenBy(),
            detail.listed()));
  }
}
