package ruleboard.studio.worker;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.story.Effect;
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
    List<Line> happenings,
    @Nullable Said said,
    List<String> highlights) {
  /**
   * The choice that a frame begins with.
   *
   * @param text how an onlooker hears of it, or nothing if it is not told
   * @param picks those that the onlooker may know
   */
  public record Said(String player, String kind, String text, List<String> picks) {
    public static Said of(Game game, Choice choice, int round, boolean isOwn) {
      boolean shown = isOwn || !game.hidesFacts();
      Optional<String> text = new Narrator(game).tell(choice, round, shown);
      return new Said(
          choice.player(),
          choice.kind(),
          text.orElse("").replaceFirst("^\\d+\\. ", ""),
          isOwn || (shown && text.isPresent()) ? choice.picks() : List.of());
    }
  }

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
      boolean stops,
      List<Motion> motions,
      List<String> squares) {
    static Line of(Happening happening, List<Integer> sources, Panels panels) {
      Event event = happening.event();
      return new Line(
          event.rule().name(),
          happening.effects().stream().map(Line::arrowed).toList(),
          event.changes().stream().map(Line::arrowed).toList(),
          List.copyOf(event.players()),
          Stream.concat(happening.because().stream(), sources.stream()).distinct().toList(),
          happening.decider(),
          happening.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.STOP),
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
  static Frame of(
      Game game,
      State before,
      Step step,
      int choices,
      Optional<String> onlooker,
      @Nullable Said said) {
    Panels panels = game.kit().port(Panels.class, Panels.NONE);
    Step seen = onlooker.map(step::viewOf).orElse(step);
    // One person against bots may look into their registers; people who share a screen may not.
    State shown = onlooker.filter(String::isEmpty).isPresent() ? seen.state() : step.state();
    Map<String, String> figures = new LinkedHashMap<>(panels.figures(shown));
    figures.putAll(panels.position(shown));
    seen.state().listedFacts().forEach(fact -> figures.put(fact.id(), fact.label()));
    return of(game, before, seen, shown, choices, figures, said);
  }

  /** The frame of a step as one player sees it, with nothing to compare games by. */
  public static Frame ofView(Game game, State before, Step seen, int choices, @Nullable Said said) {
    return of(game, before, seen, seen.state(), choices, Map.of(), said);
  }

  private static Frame of(
      Game game,
      State before,
      Step seen,
      State after,
      int choices,
      Map<String, String> figures,
      @Nullable Said said) {
    Panels panels = game.kit().port(Panels.class, Panels.NONE);
    Scene scene = after.scene();
    Map<String, String> marks = new HashMap<>();
    scene.marks().forEach((square, player) -> marks.put(square.toString(), player));
    Map<String, String> position = panels.position(after);
    List<Happening> told = new Narrator(game).tell(seen.events());
    List<List<Integer>> sources = Narrator.sources(seen.events());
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
        IntStream.range(0, told.size())
            .mapToObj(at -> Line.of(told.get(at), sources.get(at), panels))
            .toList(),
        said,
        panels.highlights(seen).stream().map(Square::toString).toList());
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
