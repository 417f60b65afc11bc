package ruleboard.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.StackedDeal;
import ruleboard.game.Arrangement;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Redeal;
import ruleboard.game.Seat;
import ruleboard.game.State;

class CardBotTest {
  private final List<String> doubts = new ArrayList<>();

  private static State dealt(Game game, long seed, Map<String, List<String>> piles) {
    Arrangement facts =
        new Arrangement(game, game.nextPhase(game.beforeSetup(game.minPlayers(), seed)).state());
    facts.put(StackedDeal.of(facts.all(Cards.class).get(0), piles));
    return game.proceed(facts.state()).state();
  }

  private String pick(Game game, State state, String player) {
    Question question = state.questionTo(player).orElseThrow();
    return new GeneralBot(game)
        .member(Seat.BOT, doubts::add)
        .apply(3)
        .pick(question, () -> state.viewOf(player))
        .toString();
  }

  @Test
  void theOthersAreAskedAboutTheirNewCards() {
    Game game = Game.load("hearts").quiet();
    State real = game.start(4, 1).state();
    real =
        game.choose(
                real,
                Choice.of(
                    real.questionTo("East").orElseThrow(),
                    real.questionTo("East").orElseThrow().getOptions().subList(0, 3)))
            .state();
    State world = new Redeal(game, "North", new Chance(7), doubts::add).of(real.viewOf("North"));
    Cards cards = world.builtIn(Cards.class).findFirst().orElseThrow();

    assertThat(world.sightOf("North")).isEqualTo(real.sightOf("North"));
    assertThat(cards.pile("hand")).doesNotHaveDuplicates().hasSize(52);
    assertThat(world.questions())
        .hasSize(4)
        .allSatisfy(
            asked ->
                assertThat(asked.getOptions())
                    .isEqualTo(cards.pile("hand", asked.getPlayer()).sorted()));
    assertThat(world.questionTo("West").orElseThrow().optionNames())
        .isNotEqualTo(real.questionTo("West").orElseThrow().optionNames());
    assertThat(doubts).isEmpty();
  }

  @Test
  void aBotsChoiceOwesNothingToTheHiddenCards() {
    Game game = Game.load("hearts").quiet();
    Map<String, List<String>> own =
        Map.of("hand of North", List.of("2C 5C 9C 4D 8D KD 3S QS AS 2H 7H JH AH".split(" ", -1)));
    State one = dealt(game, 1, own);
    State other = dealt(game, 2, own);

    assertThat(one.toString()).isNotEqualTo(other.toString());
    assertThat(pick(game, one, "North")).isEqualTo(pick(game, other, "North"));
  }

  @Test
  void aBotCallsWithTheKingAndFoldsTheJack() {
    Game game = Game.load("kuhn").quiet();
    Map.of("K", "[call]", "J", "[fold]")
        .forEach(
            (card, answer) -> {
              State state = dealt(game, 1, Map.of("hand of South", List.of(card)));
              State bet = game.choose(state, Choice.of(state.questions().get(0), "bet")).state();
              assertThat(pick(game, bet, "South")).isEqualTo(answer);
            });
  }
}
