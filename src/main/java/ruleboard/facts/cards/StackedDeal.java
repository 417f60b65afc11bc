package ruleboard.facts.cards;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.text.yaml.Scalars;

/** Lays cards out by hand, for a scenario. No card is made that the game does not have. */
public final class StackedDeal {
  /** A place from which a card was taken. */
  private record Gap(Spot spot, int at) {}

  private final Piles before;
  private final Tabletop table;
  private final Map<Spot, List<Slot>> lying = new LinkedHashMap<>();
  private final List<Gap> gaps = new ArrayList<>();

  private StackedDeal(Piles piles) {
    before = piles;
    table = piles.table;
    table.spots.forEach(spot -> lying.put(spot, piles.at(spot)));
  }

  /**
   * The cards with some piles as given, top first. What those held before takes the places of the
   * cards that came from other piles. The rest go back to where they began, or else leave the game.
   *
   * @throws IllegalArgumentException if there is no such pile, or no such card left
   */
  public static Cards of(Cards cards, Map<String, List<String>> wanted) {
    StackedDeal deal = new StackedDeal(cards.getPiles());
    Map<Spot, List<String>> named = new LinkedHashMap<>();
    wanted.forEach((pile, names) -> named.put(deal.table.spot(pile), names));
    Map<Spot, List<Slot>> stacked = new LinkedHashMap<>();
    named.forEach(
        (spot, names) ->
            stacked.put(
                spot,
                names.stream()
                    .map(name -> deal.take(name, spot, List.copyOf(named.keySet())))
                    .toList()));
    List<Slot> spare = new ArrayList<>();
    named.keySet().stream()
        .filter(spot -> !spot.holdsDice())
        .forEach(spot -> spare.addAll(deal.at(spot)));
    deal.putBack(spare);
    deal.lying.putAll(stacked);
    Piles piles = cards.getPiles();
    for (Spot spot : deal.table.spots) {
      piles = piles.with(spot, deal.at(spot));
    }
    return new Cards(piles, List.of());
  }

  private Slot take(String name, Spot target, List<Spot> named) {
    if (target.holdsDice()) {
      Card die = table.die(target, Scalars.number(name).orElse(0));
      return new Slot(die, target.seers(), target.index(), -1);
    }
    String exact = before.card(name).getName();
    for (Spot spot :
        Stream.of(List.of(target), named, table.spots).flatMap(List::stream).toList()) {
      List<Slot> cards = at(spot);
      Optional<Slot> found =
          cards.stream().filter(slot -> slot.card().getName().equals(exact)).findFirst();
      if (found.isPresent() && !spot.holdsDice()) {
        if (!named.contains(spot)) {
          gaps.add(0, new Gap(spot, cards.indexOf(found.get())));
        }
        cards.remove(found.get());
        return found.get().lostIn(target);
      }
    }
    throw new IllegalArgumentException("the game has no more of the card \"" + exact + "\"");
  }

  private void putBack(List<Slot> spare) {
    for (Gap gap : gaps) {
      if (!spare.isEmpty()) {
        List<Slot> cards = at(gap.spot());
        cards.add(Math.min(gap.at(), cards.size()), spare.remove(0).lostIn(gap.spot()));
      }
    }
    for (Slot slot : spare) {
      Spot home = table.spots.get(slot.back());
      at(home).add(slot.lostIn(home));
    }
  }

  private List<Slot> at(Spot spot) {
    return lying.getOrDefault(spot, List.of());
  }
}
