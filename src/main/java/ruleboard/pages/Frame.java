package ruleboard.pages;

import static java.util.stream.Collectors.toMap;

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
import ruleboard.board.Standee;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Rule;
import ruleboard.facts.Score;
import ruleboard.facts.cards.ShownPile;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.game.Sight;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.story.Effect;
import ruleboard.story.Happening;
import ruleboard.story.Narrator;
import ruleboard.text.Words;

/**
 * One stop on a game's timeline: a phase or an answer, and how things stood after it.
 *
 * @param choices how many choices had been told
 * @param robots what the kit's {@link Panels} show beside the players
 * @param position the pieces and counters of a game of pieces
 * @param notes a few words on each player, and under the empty name on the game
 * @param remarks what the rules say of each player, such as that they are in check
 * @param tokens the authors' facts that the people at the screen may see
 * @param figures all else by which two games are compared
 * @param result how the game ended, or empty
 * @param earlier how many happenings of the frames before it belong to its phase, which a question
 *     stopped. Its own happenings' causes count from the first of those.
 * @param turnedUp the card that each player has turned up in it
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
    Map<String, String> remarks,
    List<Standee> standees,
    List<Token> tokens,
    List<ShownPile> piles,
    Map<String, String> figures,
    String result,
    int earlier,
    List<Line> happenings,
    Map<String, String> turnedUp,
    @Nullable Said said,
    List<String> highlights) {
  /**
   * The choice that a frame begins with.
   *
   * @param text how an onlooker hears of it, or nothing if it is not told
   * @param picks those that the onlooker may know
   * @param offeredBy the rule that offered the move, or empty
   */
  public record Said(
      String player,
      String kind,
      String text,
      List<String> picks,
      String offeredBy,
      boolean concedes) {
    static Said of(Narrator narrator, Choice choice, int round, Optional<Rule> offeredBy) {
      String text = narrator.tell(choice, round).orElse("").replaceFirst("^\\d+\\. ", "");
      return new Said(
          choice.player(),
          choice.kind(),
          text,
          choice.picks(),
          offeredBy.map(Rule::name).orElse(""),
          Concession.in(choice).isPresent());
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
   * @param echoes whether it tells the choice that was made
   * @param ends whether it names the outcome, by a rule whose name is no secret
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
      boolean echoes,
      boolean ends,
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
          happening.effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.ECHO),
          !event.rule().pack().isEmpty()
              && event.changes().stream()
                  .anyMatch(
                      change ->
                          change.detail().type().equals(Outcome.class.getSimpleName())
                              && change.field().equals(Change.NEW)),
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

  /** The frame of what an onlooker has seen. */
  public static Frame of(Game game, Sight sight) {
    return of(game, sight, Map.of());
  }

  /** The same with the figures by which two games are compared. */
  public static Frame toCompare(Game game, Sight sight) {
    Panels panels = game.kit().port(Panels.class, Panels.NONE);
    Map<String, String> figures = new LinkedHashMap<>(panels.figures(sight.state()));
    figures.putAll(panels.position(sight.state()));
    sight
        .state()
        .scene()
        .piles()
        .forEach(
            pile ->
                figures.put(
                    pile.title(),
                    pile.faces().stream().map(ShownPile.Face::name).toList()
                        + " of "
                        + pile.size()));
    sight.state().listedFacts().forEach(fact -> figures.put(fact.id(), fact.label()));
    return of(game, sight, figures);
  }

  private static Frame of(Game game, Sight sight, Map<String, String> figures) {
    Panels panels = game.kit().port(Panels.class, Panels.NONE);
    State before = sight.before();
    State after = sight.state();
    Scene scene = after.scene();
    Map<String, String> marks = new HashMap<>();
    scene.marks().forEach((square, player) -> marks.put(square.toString(), player));
    Map<String, String> notes = new LinkedHashMap<>(panels.notes(game, after));
    sight
        .scores()
        .forEach(
            (player, points) ->
                notes.merge(
                    player,
                    "score " + Words.exact(points),
                    (note, score) -> note.isEmpty() ? score : note + ", " + score));
    Narrator narrator = new Narrator(game);
    List<Event> ofPhase = Stream.concat(sight.earlier().stream(), sight.events().stream()).toList();
    List<Happening> told = narrator.tell(ofPhase);
    List<List<Integer>> sources = narrator.sources(ofPhase);
    Choice choice = sight.choice();
    return new Frame(
        before.round(),
        before.register(),
        before.phase(),
        sight.choices(),
        panels.robots(after),
        marks,
        panels.position(after),
        notes,
        sight.remarks().stream()
            .collect(toMap(Score::getPlayer, Score::getDoubt, (one, other) -> one + ", " + other)),
        scene.standees(),
        Token.allOf(after),
        scene.piles(),
        figures,
        after.outcome().map(Outcome::inWords).orElse(""),
        sight.earlier().size(),
        IntStream.range(sight.earlier().size(), told.size())
            .mapToObj(at -> Line.of(told.get(at), sources.get(at), panels))
            .toList(),
        panels.turnedUp(sight.events()),
        choice == null ? null : Said.of(narrator, choice, before.round(), sight.offeredBy()),
        panels.highlights(new Step(after, sight.events(), Optional.empty())).stream()
            .map(Square::toString)
            .toList());
  }

  public Scene scene() {
    Map<Square, String> placed = new HashMap<>();
    marks.forEach((square, player) -> placed.put(Square.of(square), player));
    return new Scene(
        placed,
        standees,
        tokens.stream()
            .map(
                token ->
                    new Scene.Token(
                        token.label(),
                        token.sign(),
                        Optional.ofNullable(token.at()).flatMap(Square::parse).orElse(null),
                        token.owner()))
            .toList(),
        position.isEmpty() ? null : position,
        piles);
  }
}
