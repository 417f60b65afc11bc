package ruleboard.facts.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.facts.Chance;
import ruleboard.facts.Names;

/** Where each counter of a board lies in a position's array of numbers. */
final class Counters {
  /** One number: a counter, and the player or place that it is kept for, if any. */
  record Slot(Plan.Counter counter, String holder) {
    @Override
    public String toString() {
      return counter.name() + (holder.isEmpty() ? "" : " of " + holder);
    }
  }

  final List<Slot> slots = new ArrayList<>();
  private final Names names;
  private final int[] first;
  private final Plan.Holder[] holders;
  private final int[] compared;

  Counters(Field field) {
    List<Plan.Counter> all = field.plan().counters();
    names = new Names("counter", all.stream().map(Plan.Counter::name).toList());
    holders = all.stream().map(Plan.Counter::of).toArray(Plan.Holder[]::new);
    first = new int[all.size()];
    for (Plan.Counter counter : all) {
      first[all.indexOf(counter)] = slots.size();
      Stream<String> kept =
          switch (counter.of()) {
            case GAME -> Stream.of("");
            case PLAYER -> field.players().stream();
            case PLACE -> Stream.of(field.places).map(Place::getName);
          };
      kept.forEach(holder -> slots.add(new Slot(counter, holder)));
    }
    compared =
        IntStream.range(0, slots.size()).filter(at -> slots.get(at).counter().compared()).toArray();
  }

  /** What the counters that tell positions apart add to a hash. */
  long hashOf(int[] numbers) {
    long hash = 0;
    for (int slot : compared) {
      hash = Chance.folded(hash, numbers[slot]);
    }
    return hash;
  }

  int[] start() {
    return slots.stream()
        .mapToInt(
            slot ->
                slot.counter()
                    .start()
                    .getOrDefault(slot.holder(), slot.counter().start().getOrDefault("", 0)))
        .toArray();
  }

  int slot(String name, Plan.Holder of, int holder) {
    int counter = names.indexOf(name);
    if (holders[counter] != of) {
      throw new IllegalArgumentException(
          "the counter \"%s\" is kept for %s"
              .formatted(
                  name,
                  holders[counter] == Plan.Holder.GAME
                      ? "the game"
                      : "each " + holders[counter].name().toLowerCase(Locale.ROOT)));
    }
    return first[counter] + holder;
  }
}
