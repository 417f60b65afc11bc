package ruleboard.facts.cards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.Modifies;
import ruleboard.board.PublicApi;
import ruleboard.facts.Chance;
import ruleboard.facts.Lasting;
import ruleboard.pack.CardPlan;

/**
 * All the piles of a game, and who has seen each card. There is just one.
 *
 * <p>A pile goes by its name. Where each player has one, that means the pile of the player who is
 * given, and {@code "hand of South"} means South's.
 */
@PublicApi
public final class Cards implements Lasting {
  /** After the facts of any kit. */
  private static final int RANK = 1_000_000;

  private static final String PILES = "piles";

  private Piles piles;

  /** In a view, the cards that lie hidden somewhere, in an order that tells nothing. */
  private final List<Slot> unseen;

  Cards(Piles piles, List<Slot> unseen) {
    this.piles = piles;
    this.unseen = unseen;
  }

  /** The cards before any rule has fired. Not public API. */
  public static Cards start(CardPlan plan, List<String> players) {
    Tabletop table = new Tabletop(plan, players);
    return new Cards(
        new Piles(table, table.spots.stream().map(table::start).toArray(Slot[][]::new)), List.of());
  }

  /** What every change changes. Not public API. */
  public Piles getPiles() {
    return piles;
  }

  /** A shared pile, or every player's of that name together. */
  public Pile pile(String name) {
    return piles.together(table().spots(name));
  }

  public Pile pile(String name, String player) {
    return piles.pile(table().spot(name, player));
  }

  /** The first player whose pile of that name holds a card, or null. */
  public @Nullable String whoHolds(String card, String pile) {
    for (Spot spot : table().spots(pile)) {
      if (spot.seat() >= 0 && piles.pile(spot).has(card)) {
        return spot.owner();
      }
    }
    return null;
  }

  /** The card of a name, wherever it lies. */
  public Card card(String name) {
    return piles.card(name);
  }

  /** Shuffles a pile, or every player's. Whoever cannot see into it loses track of its cards. */
  @Modifies(PILES)
  public void shuffle(String pile, Chance chance) {
    for (Spot spot : table().spots(pile)) {
      Slot[] cards = piles.slots(spot).clone();
      for (int at = 0; at < cards.length; at++) {
        cards[at] = cards[at].lostIn(spot);
      }
      Guesses.shuffle(Arrays.asList(cards), chance);
      piles = piles.with(spot, cards).after(Deed.Kind.SHUFFLE, spot.owner(), spot, cards);
    }
  }

  /** Makes a card that no set lists, and puts it anywhere in a pile, unseen. */
  @Modifies(PILES)
  public void shuffleIn(String name, String text, String pile, Chance chance) {
    Spot spot = table().spot(pile);
    List<Slot> cards = piles.at(spot);
    cards.add(chance.below(cards.size() + 1), new Slot(table().made(name, text, spot), 0, 0, -1));
    cards.replaceAll(slot -> new Slot(slot.card(), spot.seers(), spot.index(), -1));
    piles = piles.with(spot, cards);
  }

  /** Gives each player so many cards, one at a time, for as long as there are any. */
  @Modifies(PILES)
  public void deal(int count, String from, String to) {
    Spot source = table().spot(from);
    List<String> players = table().players;
    Slot[] cards = piles.slots(source);
    int dealt = upTo((long) count * players.size(), cards);
    piles = piles.with(source, Arrays.copyOfRange(cards, dealt, cards.length));
    for (int seat = 0; seat < players.size(); seat++) {
      Slot[] own = new Slot[(dealt - seat + players.size() - 1) / players.size()];
      for (int at = 0; at < own.length; at++) {
        own[at] = cards[seat + at * players.size()];
      }
      String player = players.get(seat);
      put(Deed.Kind.DRAW, player, source, table().spot(to, player), own);
    }
  }

  /** A player takes so many cards from the top, one at a time, or all if there are fewer. */
  @Modifies(PILES)
  public void draw(String player, int count, String from, String to) {
    draw(player, count, table().spot(from, player), table().spot(to, player));
  }

  /** The same between piles that need no player. */
  @Modifies(PILES)
  public void draw(int count, String from, String to) {
    draw("", count, table().spot(from), table().spot(to));
  }

  private void draw(String player, int count, Spot from, Spot to) {
    Slot[] cards = piles.slots(from);
    int drawn = upTo(count, cards);
    Slot[] left = Arrays.copyOfRange(cards, drawn, cards.length);
    piles = piles.after(Deed.Kind.DRAW, player, from, left, to, Arrays.copyOf(cards, drawn));
  }

  /** A player puts a card from one pile on top of another. */
  @Modifies(PILES)
  public void move(String player, Card card, String from, String to) {
    move(player, List.of(card), from, to);
  }

  /**
   * The same for several cards, such as the picks of an answer. Whoever sees into neither pile
   * cannot tell which they were, and so loses track of the cards that they knew in the first.
   */
  @Modifies(PILES)
  public void move(String player, List<?> cards, String from, String to) {
    move(player, cards, table().spot(from, player), table().spot(to, player));
  }

  /** The same between piles that need no player. */
  @Modifies(PILES)
  public void move(List<?> cards, String from, String to) {
    move("", cards, table().spot(from), table().spot(to));
  }

  private void move(String player, List<?> cards, Spot source, Spot target) {
    long witnesses =
        source.seers() | target.seers() | (player.isEmpty() ? 0 : 1L << table().seatOf(player));
    Slot[] left = piles.slots(source);
    Slot[] taken = new Slot[cards.size()];
    for (int count = 0; count < taken.length; count++) {
      int place = placeOf(cards.get(count), left, source);
      taken[count] = left[place].seenBy(left[place].seers() & witnesses);
      Slot[] rest = new Slot[left.length - 1];
      System.arraycopy(left, 0, rest, 0, place);
      System.arraycopy(left, place + 1, rest, place, rest.length - place);
      left = rest;
    }
    for (int at = 0; taken.length > 0 && witnesses != Slot.ALL && at < left.length; at++) {
      left[at] = left[at].seenBy(left[at].seers() & witnesses);
    }
    piles = piles.after(Deed.Kind.MOVE, player, source, left, target, taken);
  }

  /** The same, but they go under the other pile, with the last at the bottom. */
  @Modifies(PILES)
  public void moveUnder(String player, List<?> cards, String from, String to) {
    move(player, cards, from, to);
    Spot target = table().spot(to, player);
    List<Slot> all = piles.at(target);
    Collections.reverse(all.subList(0, cards.size()));
    Collections.rotate(all, -cards.size());
    piles = piles.with(target, all);
  }

  /** A player puts a whole pile on top of another, in the order that it has. */
  @Modifies(PILES)
  public void moveAll(String player, String from, String to) {
    moveAll(player, table().spot(from, player), table().spot(to, player));
  }

  /** The same for a shared pile, or for every player's. */
  @Modifies(PILES)
  public void moveAll(String from, String to) {
    for (Spot spot : table().spots(from)) {
      moveAll(
          spot.owner(), spot, spot.seat() < 0 ? table().spot(to) : table().spot(to, spot.owner()));
    }
  }

  private void moveAll(String player, Spot from, Spot to) {
    Slot[] cards = piles.slots(from).clone();
    ArrayUtils.reverse(cards);
    piles = piles.after(Deed.Kind.MOVE, player, from, new Slot[0], to, cards);
  }

  /** A player looks at so many cards from the top, and knows them from then on. */
  @Modifies(PILES)
  public void peek(String player, int count, String pile) {
    show(Deed.Kind.PEEK, player, table().spot(pile, player), at -> at < count);
  }

  @Modifies(PILES)
  public void peek(String player, String pile) {
    peek(player, Integer.MAX_VALUE, pile);
  }

  /** Turns up a pile, or every player's, where it lies. */
  @Modifies(PILES)
  public void reveal(String pile) {
    reveal(Integer.MAX_VALUE, pile);
  }

  /** The same for so many cards from the top. */
  @Modifies(PILES)
  public void reveal(int count, String pile) {
    for (Spot spot : table().spots(pile)) {
      show(Deed.Kind.REVEAL, spot.owner(), spot, at -> at < count);
    }
  }

  /** A player shows one card to all. */
  @Modifies(PILES)
  public void reveal(String player, Card card, String pile) {
    Spot spot = table().spot(pile, player);
    int place = placeOf(card, piles.slots(spot), spot);
    show(Deed.Kind.REVEAL, player, spot, at -> at == place);
  }

  /** Takes every copy of a card out of the game, which everyone sees. */
  @Modifies(PILES)
  public void remove(Card card) {
    for (Spot spot : table().spots) {
      List<Slot> cards = piles.at(spot);
      Slot[] gone =
          cards.stream()
              .filter(slot -> slot.card().equals(card))
              .map(slot -> slot.seenBy(Slot.ALL))
              .toArray(Slot[]::new);
      cards.removeIf(slot -> slot.card().equals(card));
      piles = piles.with(spot, cards).after(Deed.Kind.REMOVE, spot.owner(), spot, gone);
    }
  }

  /** Puts a die that a player has rolled into a pile of dice. */
  @Modifies(PILES)
  public void addDie(String player, int face, String pile) {
    Spot spot = table().spot(pile, player);
    put(Deed.Kind.ROLL, player, spot, spot, new Slot(table().die(spot, face), 0, spot.index(), -1));
  }

  /** Empties a pile of dice, or every player's, for the next roll. */
  @Modifies(PILES)
  public void removeDice(String pile) {
    for (Spot spot : table().spots(pile)) {
      table().die(spot, 1);
      piles = piles.with(spot, List.of());
    }
  }

  private void put(Deed.Kind kind, String player, Spot from, Spot to, Slot... cards) {
    piles = piles.after(kind, player, from, piles.slots(from), to, cards);
  }

  private void show(Deed.Kind kind, String player, Spot spot, IntPredicate isShown) {
    long seers = kind.showsTo(player, table());
    List<Slot> cards = piles.at(spot);
    List<Slot> before = new ArrayList<>();

    for (int at = 0; at < cards.size(); at++) {
      if (isShown.test(at)) {
        before.add(cards.get(at));
        cards.set(at, cards.get(at).shownTo(seers));
      }
    }
    piles = piles.with(spot, cards).after(kind, player, spot, before.toArray(Slot[]::new));
  }

  /** Of several copies the best known, or else others would learn that there is a second. */
  private static int placeOf(Object card, Slot[] cards, Spot spot) {
    int best = -1;
    for (int at = 0; at < cards.length; at++) {
      if (cards[at].card().equals(card)
          && (best < 0 || Long.bitCount(cards[at].seers()) > Long.bitCount(cards[best].seers()))) {
        best = at;
      }
    }
    if (best < 0) {
      throw new IllegalArgumentException("the pile \"" + spot + "\" does not hold " + card);
    }
    return best;
  }

  private static int upTo(long count, Slot[] cards) {
    if (count < 0) {
      throw new IllegalArgumentException("it takes fewer than no cards");
    }
    return (int) Math.min(count, cards.length);
  }

  private Tabletop table() {
    return piles.table;
  }

  List<Slot> unseen() {
    return unseen;
  }

  @Override
  public Cards seenBy(String player) {
    return Guesses.view(this, player);
  }

  @Override
  public Cards copy() {
    return new Cards(piles.atRest(), unseen);
  }

  @Override
  public int rank() {
    return RANK;
  }

  @Override
  public Object key() {
    return piles;
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of(PILES, piles);
  }

  @Override
  public Map<String, Object> fields() {
    return piles.inWords();
  }

  @Override
  public String toString() {
    return "the cards";
  }
}
