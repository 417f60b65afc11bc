package ruleboard.kits.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Move;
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size: 5x7",
        "size: 8x8",
        "size: 10x10",
        "size: 12x12",
        "grid: ..#../.#.../...../#...#"
      })
  void aPieceMovesAlongItsWaysUntilItIsBlocked(String board) {
    Field field = Games.of("{game: go, " + board + "}").boardOfRules(Field.class);
    Chance chance = new Chance(1);
    Position position = Position.start(field);
    for (int change = 0; change < 60; change++) {
      Place place = chance.oneOf(field.places());
      position =
          change % 4 == 3
              ? position.without(place)
              : position.with(place, chance.oneOf(field.players()), "stone");
      String player = chance.oneOf(field.players());
      assertMoves(position, player, "orthogonal", 1, 1);
      assertMoves(position, player, "orthogonal 3", 3, 3);
      assertMoves(position, player, "orthogonal far", 1, Integer.MAX_VALUE);
      assertMoves(position, player, "orthogonal 2 far", 2, Integer.MAX_VALUE);
    }
  }

  private static void assertMoves(
      Position position, String player, String ways, int least, int most) {
    List<Move> all = new ArrayList<>();
    Set<Place> reached = new HashSet<>();
    for (Place from : position.field().places()) {
      if (!position.holds(from, player)) {
        continue;
      }
      List<Move> own = new ArrayList<>();
      for (String way : List.of("north", "east", "south", "west")) {
        List<Place> ray = position.ray(from, way, player);
        for (int steps = least;
            steps <= Math.min(most, ray.size()) && position.areEmpty(ray.subList(0, steps - 1));
            steps++) {
          Place to = ray.get(steps - 1);
          reached.add(to);
          if (!position.holds(to, player)) {
            own.add(position.move(from, to));
          }
        }
      }
      assertThat(position.movesFrom(from, ways)).containsExactlyElementsOf(own);
      all.addAll(own);
    }
    assertThat(position.moves(player, "stone", ways)).containsExactlyElementsOf(all);
    assertThat(
            position.field().places().stream()
                .filter(to -> position.reaches(player, "stone", ways, to)))
        .containsExactlyInAnyOrderElementsOf(reached);
  }

  @Test
  void aMoveThatTwoWaysGiveIsThereOnce() {
    Field field = Games.of("{game: go, size: 5x5}").boardOfRules(Field.class);
    Position position = Position.start(field).with(field.place("a1"), "Black", "stone");
    assertThat(
            position.moves("Black", "stone", "knight leap-2-1 leap-0-2").stream()
                .map(move -> move.getTo().getName()))
        .containsExactlyInAnyOrder("b3", "c2", "a3", "c1");
  }

  @Test
  void aLeapThatLeadsNowhereGivesNoMove() {
    Field field = Games.of("{game: go, size: 5x5}").boardOfRules(Field.class);
    Position position = Position.start(field).with(field.place("a1"), "Black", "stone");
    assertThat(position.moves("Black", "stone", "leap-0-0")).isEmpty();
    assertThat(position.moves("Black", "stone", "leap-0-0 diagonal")).hasSize(1);
  }

  @Test
  void aPositionCountsHowOftenItWasRememberedUnderEachLabel() {
    Field field = Games.of("{game: go, size: 3x2}").boardOfRules(Field.class);
    // Java gives the last two the same hash.
    List<String> labels = List.of("", "Black", "White", "Aa", "BB");
    Chance chance = new Chance(1);
    Position position = Position.start(field);
    Map<List<Object>, Integer> seen = new HashMap<>();
    for (int change = 0; change < 3_000; change++) {
      Place place = chance.oneOf(field.places());
      position =
          chance.below(2) == 0 ? position.without(place) : position.with(place, "Black", "stone");
      String label = chance.oneOf(labels);
      List<Object> key = List.of(position.inWords(), label);
      assertThat(position.timesSeen(label)).isEqualTo(seen.getOrDefault(key, 0));
      position = position.remembered(label);
      assertThat(position.timesSeen(label)).isEqualTo(seen.merge(key, 1, Integer::sum));
    }
  }

  @Test
  void aPieceThatGoesAnywhereReachesEveryPlaceButItsOwn() {
    Field field = Games.of("{game: go, size: 5x5}").boardOfRules(Field.class);
    Position position = Position.start(field).with(field.place("a1"), "Black", "stone");
    assertThat(position.reaches("Black", "stone", "anywhere", field.place("d2"))).isTrue();
    assertThat(position.reaches("Black", "stone", "anywhere", field.place("a1"))).isFalse();
    assertThat(position.reaches("White", "stone", "anywhere", field.place("d2"))).isFalse();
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
