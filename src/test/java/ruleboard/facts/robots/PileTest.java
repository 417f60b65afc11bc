package ruleboard.facts.robots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ruleboard.facts.Chance;

class PileTest {
  @Test
  void cardsStaySortedThoughSomeAreEqualOrShareAPriority() {
    Chance chance = new Chance(1);
    List<Card> plain = new ArrayList<>();
    Pile pile = Pile.EMPTY;
    for (int change = 0; change < 200; change++) {
      List<Card> added =
          Stream.generate(
                  () ->
                      new Card(
                          chance.oneOf(List.of("left", "right")),
                          chance.oneOf(
                              List.of(Integer.MIN_VALUE, -5, 0, 10, 20, Integer.MAX_VALUE))))
              .limit(chance.below(5))
              .toList();
      plain.addAll(added);
      pile = pile.plus(added);
      Pile drawn = pile.draw(chance.below(4), chance);
      drawn.forEach(plain::remove);
      pile = pile.minus(drawn);
      assertThat(pile).containsExactlyElementsOf(plain.stream().sorted().toList());
    }
  }

  @Test
  void aCardCannotBeTakenMoreOftenThanItIsThere() {
    Pile pile = Pile.series("left", 10, 30, 10);
    for (Card card : pile) {
      assertThatThrownBy(() -> pile.minus(List.of(card, card)))
          .hasMessage("the card " + card + " is not in this pile");
    }
  }
}
