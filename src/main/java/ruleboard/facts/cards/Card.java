package ruleboard.facts.cards;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.CardKind;
import ruleboard.board.PublicApi;
import ruleboard.facts.Nicknamed;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** A card, or a die that shows a number: an immutable value. Copies of a card are equal. */
@PublicApi
public final class Card implements Comparable<Card>, Nicknamed {
  static final String NAME = "name";
  static final String RANK = "rank";
  static final String SUIT = "suit";
  static final String TEXT = "text";

  /** What a view has in place of a card that is hidden. */
  static final Card HIDDEN = new Card(-1, "", new CardKind("?", 1, Map.of()), Map.of(), Set.of());

  final CardKind kind;

  /** Its place among the cards of its game. */
  private final int index;

  /** That place as a bit, if it is a small number and this card's alone; or else 0. */
  final long bit;

  private final String set;
  private final String name;
  private final Map<String, Integer> numbers;

  /** The attributes that any card of its game has. */
  private final Set<String> known;

  /** Every attribute that it has, by names and with values that compare at a glance. */
  private final Map<String, String> texts = new HashMap<>();

  private final @Nullable Integer rank;
  private final @Nullable String suit;

  Card(int index, String set, CardKind kind, Map<String, Integer> numbers, Set<String> known) {
    this.index = index;
    bit = index >= 0 && index < Long.SIZE && !set.isEmpty() ? 1L << index : 0;
    this.set = set;
    this.kind = kind;
    this.numbers = numbers;
    this.known = known;
    name = kind.name().intern();
    kind.attributes().forEach((attribute, text) -> texts.put(attribute.intern(), text.intern()));
    texts.put(NAME, name);
    rank = numbers.get(RANK);
    suit = texts.get(SUIT);
  }

  public String getName() {
    return name;
  }

  /** Its name as it was written, with its spaces. */
  public String getTitle() {
    return kind.title();
  }

  /** The name of the set that lists it. */
  public String getSet() {
    return set;
  }

  /** Its {@code rank} as a {@link #number}, or what a die shows. */
  public int getRank() {
    return rank == null ? number(RANK) : rank;
  }

  public String getSuit() {
    return text(SUIT);
  }

  /** An attribute as it is written; empty if this card lacks it. */
  @SuppressWarnings("ReferenceEquality") // A short cut for the commonest.
  public String text(String attribute) {
    String text = attribute == SUIT ? suit : attribute == NAME ? name : texts.get(attribute);
    return text != null ? text : texts.getOrDefault(checked(attribute), "");
  }

  /**
   * An attribute as a number; 0 if this card lacks it. A word counts as one more than the value
   * listed before it, so that after 9 come T as 10 and J as 11.
   */
  @SuppressWarnings("ReferenceEquality") // A short cut for the commonest.
  public int number(String attribute) {
    Integer number = attribute == RANK ? rank : numbers.get(attribute);
    if (number == null && !text(attribute).isEmpty()) {
      throw new IllegalArgumentException(
          "the card %s has \"%s\" as its %s, which is no whole number"
              .formatted(name, text(attribute), attribute));
    }
    return number == null ? 0 : number;
  }

  /** Whether an attribute says true or yes. */
  public boolean is(String attribute) {
    return Scalars.truth(text(attribute)).orElse(false);
  }

  /** A name may be typed with its spaces. Not public API. */
  @Override
  public List<String> nicknames() {
    return List.of(name.replace('-', ' '));
  }

  boolean isHidden() {
    return index < 0;
  }

  private String checked(String attribute) {
    if (!known.contains(attribute)) {
      throw new IllegalArgumentException(
          "no card has the attribute \"" + attribute + "\"" + NearWord.hint(attribute, known));
    }
    return attribute;
  }

  /** Cards sort as they are listed, and after those the ones that rules have made. */
  @Override
  public int compareTo(Card other) {
    return index == other.index ? name.compareTo(other.name) : Integer.compare(index, other.index);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Card card && index == card.index && name.equals(card.name);
  }

  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return name;
  }
}
