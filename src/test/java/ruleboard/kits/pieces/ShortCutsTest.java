package ruleboard.kits.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Position;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;

/** The quick ways give what the plain ones do. */
class ShortCutsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "game: go, size: 5x5",
        "game: go, size: 8x8",
        "game: go, size: 9x9",
        "game: go, size: 16x8",
        "game: go, size: 13x13",
        "game: go, grid: ..#../.#.../...../#...#",
        "game: hex, size: 11x11",
        "game: hex, size: 14x14"
      })
  void libertiesAreTheEmptyNeighboursOfAGroup(String board) {
    Field field = Games.of("{" + board + "}").boardOfRules(Field.class);
    Chance chance = new Chance(1);
    Position position = Position.start(field);
    for (int stones = 0; stones < 2 * field.places().size(); stones++) {
      Place last = chance.oneOf(field.places());
      position = position.with(last, chance.oneOf(field.players()), "stone");
      Set<Place> around = new HashSet<>();
      position.group(last).forEach(stone -> around.addAll(stone.getNeighbours()));
      around.retainAll(position.emptyPlaces());
      assertThat(position.libertiesOf(last)).containsExactlyInAnyOrderElementsOf(around);
    }
  }

  @Test
  void aDrawIsEvenAmongTheLegalMovesThoughFewAre() {
    Game game = Game.load("chess").quiet().forLongWork();
    State inCheck = Games.after(game, "e2e4 d7d5 f1b5");
    Question question = inCheck.questions().get(0);
    Chance chance = new Chance(1);
    Map<String, Integer> draws = new HashMap<>();
    for (int draw = 0; draw < 5_000; draw++) {
      draws.merge(question.anyOption(chance).toString(), 1, Integer::sum);
    }
    assertThat(draws).containsOnlyKeys("c7c6", "b8c6", "b8d7", "c8d7", "d8d7");
    assertThat(draws.values()).allMatch(count -> count > 900 && count < 1_100);
  }
}
