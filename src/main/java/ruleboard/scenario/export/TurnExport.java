package ruleboard.scenario.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.facts.Question;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.ShownPile;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.Script;
import ruleboard.scenario.TurnPlay;

/** Writes the steps of a game in which players take turns to make moves. */
public record TurnExport(Game game, Script script, Function<State, String> grid) {
  private static final int MOVES_A_LINE = 12;

  /** Writes as far as a move, or for 0 to the end. */
  public State write(int players, long seed, List<Choice> choices, int upTo) {
    if (players != game.minPlayers()) {
      script.given("there are " + players + " players");
    }
    int lastMove = upTo == 0 ? Integer.MAX_VALUE : upTo;
    TurnPlay play = new TurnPlay(game, players, seed, List.of());
    List<String> moves = new ArrayList<>();

    for (Choice choice : choices) {
      play.roll();
      State state = play.match().state();
      if (state.round() > lastMove) {
        break;
      }
      if (state.round() == lastMove && !moves.isEmpty() && isPlainMove(choice, state)) {
        writeMoves(moves);
        writeGrid(state);
      }
      if (isPlainMove(choice, state)) {
        moves.add(choice.picks().get(0));
      } else {
        writeMoves(moves);
        script.answers(choice.player(), choice);
      }
      play.answer(choice.player(), choice.kind(), choice.picks());
    }
    writeMoves(moves);
    play.settle();
    State end = play.match().state();
    writeGrid(end);

    if (!end.isOver()) {
      end.playerInTurn().ifPresent(player -> script.then("it is " + player + "'s turn"));
    }
    return end;
  }

  /** As {@link KitSteps#shown}, given the grid. */
  public static Object shown(State state, String grid) {
    return List.of(
        grid,
        state.builtIn(Cards.class).map(Cards::fields).toList(),
        state.playerInTurn().filter(player -> !state.isOver()));
  }

  /** The step, if there is one, that tells the legal moves of a state from another's. */
  public static List<String> otherMoves(State state, State other) {
    List<String> own = legalMoves(state);
    List<String> its = legalMoves(other);
    if (own.isEmpty() || Set.copyOf(own).equals(Set.copyOf(its))) {
      return List.of();
    }
    boolean isList =
        own.size() <= MOVES_A_LINE && own.stream().allMatch(move -> move.matches("[^\\s,]+"));
    return List.of(
        isList
            ? "the legal moves are " + Script.quoted(String.join(" ", own))
            : its.stream()
                .filter(move -> !own.contains(move))
                .findFirst()
                .map(move -> "the move " + Script.quoted(move) + " is refused")
                .orElse("the number of legal moves is " + own.size()));
  }

  private static List<String> legalMoves(State state) {
    return TurnPlay.firstBySeat(state, TurnPlay::isMove)
        .map(Question::optionNames)
        .orElse(List.of());
  }

  /** Whether "the moves are played" would make just this choice. */
  private static boolean isPlainMove(Choice choice, State state) {
    return TurnPlay.firstBySeat(state, TurnPlay::isMove)
            .filter(question -> Choice.of(question, choice.picks()).equals(choice))
            .isPresent()
        && choice.picks().size() == 1
        && choice.picks().get(0).matches("[^\\s,]+");
  }

  private void writeMoves(List<String> moves) {
    for (int from = 0; from < moves.size(); from += MOVES_A_LINE) {
      List<String> line = moves.subList(from, Math.min(moves.size(), from + MOVES_A_LINE));
      script.when(
          (line.size() == 1 ? "the move %s is played" : "the moves %s are played")
              .formatted(Script.quoted(String.join(" ", line))));
    }
    moves.clear();
  }

  private void writeGrid(State state) {
    if (!game.board().squares().isEmpty()) {
      script.then("the board shows:");
      script.docString(grid.apply(state));
    }
    state.builtIn(Cards.class).forEach(this::writeCards);
  }

  private void writeCards(Cards cards) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("pile", "player", "cards")));
    for (ShownPile pile : ShownPile.allOf(cards)) {
      String names = cards.pile(pile.title()).toString();
      rows.add(
          Stream.of(pile.name(), Objects.toString(pile.owner(), ""), names)
              .map(Script::cell)
              .toList());
    }
    script.then("the cards are:");
    script.table(rows);
  }
}
