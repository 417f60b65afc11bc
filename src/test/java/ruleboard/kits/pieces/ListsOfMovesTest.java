package ruleboard.kits.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.facts.Chance;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Move;
import ruleboard.facts.pieces.Moves;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Position;
import ruleboard.facts.pieces.Turn;
import ruleboard.game.Games;

/** Lists that are kept as bits behave as plain lists of the same moves do. */
class ListsOfMovesTest {
  private static final List<String> KINDS = List.of("man", "king");
  private static final List<String> WAYS =
      List.of(
          "ahead",
          "ahead-left ahead-right",
          "diagonal",
          "any",
          "knight",
          "any leap-0-2 leap-0-1",
          "orthogonal far");

  private final Chance chance = new Chance(1);

  /** Some moves, and what they should be. */
  private record Pair(Moves moves, List<Move> plain) {
    Pair narrowed(Moves fewer, Predicate<Move> stays) {
      return new Pair(fewer, plain.stream().filter(stays).toList());
    }
  }

  static List<String> boards() {
    return List.of(
        "8/8/8/8/8/8/8/8",
        "5/5/5/5/5/5",
        "2/2/2/2/2/2/2",
        "1/1/1/1/1",
        "16/16/16/16",
        "13/13/13/13/13",
        "..#../.#.../...../#...#");
  }

  @ParameterizedTest
  @MethodSource("boards")
  void narrowingKeepsTheMovesThatFitInTheirOrder(String grid) {
    Field field = fieldOf(grid);
    int seen = 0;
    for (int trial = 0; trial < 300; trial++) {
      Pair pair = anyMoves(anyPosition(field), chance.oneOf(field.players()));
      if (!pair.plain().isEmpty()) {
        // The first look at a move takes another way than a walk through them all.
        int at = chance.below(pair.plain().size());
        assertThat(pair.moves().get(at)).isEqualTo(pair.plain().get(at));
      }
      assertThat(pair.moves()).containsExactlyElementsOf(pair.plain());
      seen += pair.plain().size();
    }
    assertThat(seen).isGreaterThan(20);
  }

  @ParameterizedTest
  @MethodSource("boards")
  void aTurnOffersEachMoveOnceAndKeepsTheFirstReasonForItsBan(String grid) {
    Field field = fieldOf(grid);
    for (int trial = 0; trial < 200; trial++) {
      Position position = anyPosition(field);
      String player = chance.oneOf(field.players());
      Turn turn = new Turn(player, position);
      Set<Move> offered = new LinkedHashSet<>();
      Map<Move, String> reasons = new HashMap<>();
      for (int step = 0; step < 5; step++) {
        if (chance.below(3) > 0) {
          Pair more = anyMoves(position, player);
          turn.offer(more.moves());
          offered.addAll(more.plain());
        } else {
          Pair some = narrowed(new Pair(turn.getOffered(), List.copyOf(offered)), field);
          String reason = "reason " + step;
          turn.ban(some.moves(), reason);
          some.plain().forEach(move -> reasons.putIfAbsent(move, reason));
        }
      }
      for (Move move : anyMoves(position, player).plain()) {
        assertThat(turn.getLegal().contains(move))
            .isEqualTo(offered.contains(move) && !reasons.containsKey(move));
      }
      assertThat(turn.getOffered()).containsExactlyElementsOf(offered);
      assertThat(turn.getLegal())
          .containsExactlyElementsOf(
              offered.stream().filter(move -> !reasons.containsKey(move)).toList());
      reasons.forEach(
          (move, reason) -> assertThat(turn.getLegal().whyNot(move.toString())).endsWith(reason));
    }
  }

  @ParameterizedTest
  @MethodSource("boards")
  void aPieceJumpsOverEachRivalWithAnEmptyPlaceBehind(String grid) {
    Field field = fieldOf(grid);
    List<String> ways = List.of("north", "north-east", "south", "west");
    int seen = 0;
    for (int trial = 0; trial < 200; trial++) {
      Position position = anyPosition(field);
      String player = chance.oneOf(field.players());
      List<String> expected = new ArrayList<>();
      for (Place from : position.placesOf(player, "man")) {
        for (String way : ways) {
          List<Place> ray = position.ray(from, way, player);
          if (ray.size() > 1
              && position.holdsRival(ray.get(0), player)
              && position.isEmpty(ray.get(1))) {
            expected.add(from + "x" + ray.get(1));
          }
        }
      }
      assertThat(position.jumps(player, "man", String.join(" ", ways)).stream().map(Move::toString))
          .containsExactlyElementsOf(expected);
      seen += expected.size();
    }
    assertThat(seen).isPositive();
  }

  private static Field fieldOf(String grid) {
    return Games.of("{game: draughts, grid: \"%s\"}".formatted(grid)).boardOfRules(Field.class);
  }

  private Position anyPosition(Field field) {
    Position position = Position.start(field);
    for (Place place : field.places()) {
      if (chance.below(2) == 0) {
        position = position.with(place, chance.oneOf(field.players()), chance.oneOf(KINDS));
      }
    }
    return position;
  }

  private Pair anyMoves(Position position, String player) {
    String kind = chance.oneOf(KINDS);
    String ways = chance.oneOf(WAYS);
    if (chance.below(6) == 0) {
      Moves jumps = position.jumps(player, kind, "diagonal");
      return new Pair(jumps, List.copyOf(jumps));
    }
    Pair pair =
        new Pair(
            position.moves(player, kind, ways),
            position.placesOf(player, kind).stream()
                .flatMap(from -> position.movesFrom(from, ways).stream())
                .toList());
    for (int left = chance.below(3); left > 0; left--) {
      pair = narrowed(pair, position.field());
    }
    return pair;
  }

  private Pair narrowed(Pair pair, Field field) {
    Moves moves = pair.moves();
    List<Place> places = field.places().stream().filter(any -> chance.below(2) == 0).toList();
    return switch (chance.below(7)) {
      case 0, 1, 2 -> pair.narrowed(moves.quiet(), move -> !move.isTaking());
      case 3 -> pair.narrowed(moves.taking(), Move::isTaking);
      case 4 -> pair.narrowed(moves.startingIn("crowning"), move -> move.startsIn("crowning"));
      case 5 -> pair.narrowed(moves.endingIn("crowning"), move -> move.endsIn("crowning"));
      default -> pair.narrowed(moves.endingOn(places), move -> places.contains(move.getTo()));
    };
  }
}
