package ruleboard.studio.worker;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.story.Happening;
import ruleboard.story.Narrator;

/**
 * One stop on a game's timeline: a phase or an answer, and how things stood after it.
 *
 * @param choices how many choices had been made
 * @param robots what the kit's {@link Panels} show beside the players
 * @param position the pieces and counters of a game of pieces
 * @param notes a few words on each player
 * @param tokens the authors' facts that the people at the screen may see
 * @param figures all else by which two games are compared
 * @param result how the game ended, or empty
 */
public record Frame(
    int round,
    int register,
    String phase,
    int choices,
    List<?> robots,
    Map<String, String> marks,
    Map<String, String> position,
    Map<String, String> notes,
    List<String> flags,
    List<Scene.Piece> pieces,
    List<Token> tokens,
    Map<String, String> figures,
    String result,
    List<Line> happenings) {
  /** A {@link Scene.Token}, with its square by name. */
  public record Token(String label, String sign, @Nullable String at, @Nullable String owner) {
    static List<Token> allOf(State state) {
      return state.scene().tokens().stream()
          .map(
              token ->
                  new Token(
                      token.label(),
                      token.sign(),
                      Objects.toString(token.at(), null),
                      token.owner()))
          .toList();
    }
  }

  /**
   * A {@link Happening} as the timeline shows it.
   *
   * @param changes everything that it changed
   * @param squares the squares that its effects name
   */
  public record Line(
      String rule,
      List<String> effects,
      List<String> changes,
      List<String> players,
      List<Integer> because,
      int decider,
      List<Motion> motions,
      List<String> squares) {
    static Line of(Happening happening, Panels panels) {
      Event event = happening.event();
      return new Line(
          event.rule().name(),
          happening.effects().stream().map(Line::arrowed).toList(),
          event.changes().stream().map(Line::arrowed).toList(),
          List.copyOf(event.players()),
          happening.because(),
          happening.decider(),
          event.changes().stream()
              .filter(panels::isMotion)
              .map(
                  change ->
                      new Motion(
                          String.valueOf(change.player()),
                          change.field(),
                          change.before(),
                          change.after()))
              .toList(),
          happening.effects().stream()
              .flatMap(effect -> effect.squares().stream())
              .filter(name -> Square.parse(name).isPresent())
              .toList());
    }

    private static String arrowed(Object words) {
      return words.toString().replace(" -> ", " → ");
    }
  }

  /** A piece's change of square, facing or damage, for the page to animate. */
  public record Motion(String robot, String field, String before, String after) {}

  /**
   * The frame of a step, with only the facts and the events that an onlooker may know, if there is
   * one.
   */
  static Frame of(Game game, State before, Step step, int choices, Optional<String> onlooker) {
    Panels panels = game.kit().port(Panels.class, Panels.NONE);
    State after = step.state();
    Step seen = onlooker.map(step::viewOf).orElse(step);
    Scene scene = after.scene();
    Map<String, String> marks = new HashMap<>();
    scene.marks().forEach((square, player) -> marks.put(square.toString(), player));
    Map<String, String> position = panels.position(after);
    Map<String, String> figures = new LinkedHashMap<>(panels.figures(after));
    figures.putAll(position);
    seen.state().listedFacts().forEach(fact -> figures.put(fact.id(), fact.label()));
    return new Frame(
        before.round(),
        before.register(),
        before.phase(),
        choices,
        panels.robots(after),
        marks,
        position,
        panels.notes(game, after),
        scene.flags().stream().map(Square::toString).toList(),
        scene.robots(),
        Token.allOf(seen.state()),
        figures,
        after.outcome().map(Outcome::inWords).orElse(""),
        new Narrator(game)
            .tell(seen.events()).stream().map(happening -> Line.of(happening, panels)).toList());
  }

  public Scene scene() {
    Map<Square, String> placed = new HashMap<>();
    marks.forEach((square, player) -> placed.put(Square.of(square), player));
    return new Scene(
        placed,
        flags.stream().flatMap(flag -> Square.parse(flag).stream()).toList(),
        pieces,
        tokens.stream()
            .map(
                token ->
                    new Scene.Token(
                        token.label(),
                        token.sign(),
                        Optional.ofNullable(token.at()).flatMap(Square::parse).orElse(null),
                        token.owner()))
            .toList(),
        position.isEmpty() ? null : position);
  }
}
