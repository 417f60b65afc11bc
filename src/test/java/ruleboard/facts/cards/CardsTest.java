package ruleboard.facts.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ruleboard.board.CardKind;
import ruleboard.facts.Chance;
import ruleboard.pack.CardPlan;
import ruleboard.pack.PileSpec;
import ruleboard.pack.PileSpec.Seen;

class CardsTest {
  private final Cards cards =
      Cards.start(
          new CardPlan(
              Map.of(
                  "set",
                  Stream.of("9", "T", "J", "Q", "K", "A")
                      .map(rank -> new CardKind(rank, 1, Map.of("rank", rank)))
                      .toList(),
                  "twins",
                  List.of(new CardKind("x", 2, Map.of()), new CardKind("y", 1, Map.of()))),
              List.of(
                  new PileSpec("deck", false, Seen.NOBODY, List.of("set"), 0),
                  new PileSpec("spare", false, Seen.NOBODY, List.of("twins"), 0),
                  new PileSpec("hand", true, Seen.OWNER, List.of(), 0),
                  new PileSpec("table", false, Seen.ALL, List.of(), 0),
                  new PileSpec("cup", true, Seen.OWNER, List.of(), 6))),
          List.of("A", "B", "C"));

  private String seen(String viewer, String pile) {
    return cards.seenBy(viewer).pile(pile).toString();
  }

  @Test
  void aDealGoesRoundUntilTheCardsRunOut() {
    cards.draw(1, "deck", "table");
    cards.deal(2, "deck", "hand");
    assertThat(cards.pile("hand", "A")).hasToString("K T");
    assertThat(cards.pile("hand", "C")).hasToString("Q");
    assertThat(cards.pile("deck")).isEmpty();
  }

  @Test
  void aPileIsASetInItsListedOrder() {
    cards.deal(2, "deck", "hand");
    CardSet set = cards.pile("hand", "B").asSet();
    assertThat(IntStream.range(0, set.size()).mapToObj(set::get).map(Card::getName))
        .containsExactly("T", "K");
    assertThat(Stream.of("T", "K", "Q", "no card").map(set::indexOf)).containsExactly(0, 1, -1, -1);
  }

  @Test
  void copiesOfACardAreNoSet() {
    assertThat(cards.pile("spare").asSet()).isNull();
    assertThat(cards.pile("spare").sorted()).hasToString("x x y");
  }

  @Test
  void aWordCountsOnFromTheNumberBeforeIt() {
    assertThat(cards.pile("deck").stream().map(Card::getRank))
        .containsExactly(9, 10, 11, 12, 13, 14);
    assertThat(cards.pile("deck").lowest("rank")).hasToString("9");
  }

  @Test
  void aCardStaysKnownToWhoeverSawItUntilAShuffle() {
    cards.peek("A", 2, "deck");
    cards.draw("B", 1, "deck", "hand");
    assertThat(seen("A", "hand of B")).isEqualTo("9");
    assertThat(seen("C", "hand of B")).isEqualTo("?");
    assertThat(seen("A", "deck")).isEqualTo("T ? ? ? ?");
    cards.reveal(2, "deck");
    assertThat(seen("", "deck")).isEqualTo("T J ? ? ?");
    cards.shuffle("deck", new Chance(1));
    assertThat(seen("A", "deck")).isEqualTo("? ? ? ? ?");
  }

  @Test
  void aSecretChoiceLooksTheSameWhicheverCardItTakes() {
    cards.draw("B", 3, "deck", "hand");
    cards.reveal("B", cards.card("T"), "hand");
    assertThat(seen("A", "hand of B")).isEqualTo("? ? T");
    Cards other = cards.copy();
    cards.move("B", cards.card("T"), "hand", "hand of C");
    other.move("B", cards.card("J"), "hand", "hand of C");
    assertThat(cards.seenBy("A").key()).isEqualTo(other.seenBy("A").key());
    assertThat(seen("B", "hand of C")).isEqualTo("T");
  }

  @Test
  void playingOneOfTwoCopiesDoesNotTellOfTheOther() {
    cards.peek("A", 1, "spare");
    cards.draw("B", 2, "spare", "hand");
    cards.move("B", cards.card("x"), "hand", "table");
    assertThat(seen("A", "hand of B")).isEqualTo("?");
  }

  @Test
  void aNewDealKeepsWhatIsSeenAndMixesOnlyCardsWithOneBack() {
    cards.deal(1, "deck", "hand");
    cards.draw("C", 1, "spare", "hand");
    cards.addDie("B", 4, "cup");
    List<Cards> deals =
        IntStream.range(0, 200)
            .mapToObj(seed -> Guesses.redealt(cards.seenBy("A"), new Chance(seed)))
            .toList();
    assertThat(deals)
        .allSatisfy(
            deal -> {
              assertThat(deal.seenBy("A").key()).isEqualTo(cards.seenBy("A").key());
              assertThat(deal.pile("spare").stream().map(Card::getSet)).containsOnly("twins");
            });
    assertThat(deals.stream().map(deal -> deal.pile("hand", "B").toString()))
        .containsOnly("T", "J", "Q", "K", "A");
    assertThat(deals.stream().map(deal -> deal.pile("cup", "B").toString()))
        .containsOnly("1", "2", "3", "4", "5", "6");
  }

  @Test
  void aStackedDealTakesItsCardsFromWhereTheyLie() {
    cards.deal(1, "deck", "hand");
    Cards stacked = StackedDeal.of(cards, Map.of("hand of A", List.of("t")));
    assertThat(stacked.pile("hand")).hasToString("T 9 J");
    assertThatThrownBy(() -> StackedDeal.of(cards, Map.of("table", List.of("K", "K"))))
        .hasMessage("the game has no more of the card \"K\"");
  }

  @Test
  void mistakesSayWhatIsWrong() {
    assertThatThrownBy(() -> cards.pile("dekc")).hasMessageContaining("did you mean \"deck\"");
    assertThatThrownBy(() -> cards.draw(1, "deck", "hand")).hasMessageContaining("say whose");
    assertThatThrownBy(() -> cards.move("A", cards.card("K"), "hand", "table"))
        .hasMessage("the pile \"hand of A\" does not hold K");
    assertThatThrownBy(() -> cards.card("K").number("rnak"))
        .hasMessageContaining("did you mean \"rank\"");
    assertThatThrownBy(() -> cards.addDie("A", 7, "cup")).hasMessageContaining("cannot show 7");
    assertThatThrownBy(() -> cards.draw("A", 1, "deck", "cup"))
        .hasMessageContaining("dice keep to piles of their kind");
    assertThatThrownBy(() -> cards.seenBy("A").pile("deck").has("K"))
        .hasMessageContaining("hidden");
  }
}
