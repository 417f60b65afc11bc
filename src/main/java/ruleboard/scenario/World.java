package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Event;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.WhyNot;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.game.Supervisor;
import ruleboard.pack.RuleOptions;
import ruleboard.text.NearWord;

/** All that one scenario has set up and played. */
public final class World {
  private final String file;
  private final Language language;
  private final Setup setup;
  private final Map<Class<?>, KitWorld> parts = new LinkedHashMap<>();
  private Location step;
  private Location docString;
  private @Nullable ManyGames many;
  private boolean isTerse;

  public World(Path feature, Language language, RuleOptions options) {
    this.language = language;
    file = feature.toString();
    setup = new Setup(feature.resolveSibling(""), options);
    step = Location.of(file);
    docString = step;
  }

  /** Says where the next step is written, and where the text below it begins. */
  public void locate(Location nextStep, Location itsDocString) {
    step = nextStep;
    docString = itsDocString;
  }

  public Location step() {
    return step;
  }

  public Location docString() {
    return docString;
  }

  /** The language in which failures quote columns, directions and cards. */
  public Language language() {
    return language;
  }

  public Setup setup() {
    return setup;
  }

  /** Runs a step, and gives any failure the board and the rules that led to it. */
  public void run(Runnable action) {
    try {
      Supervisor.run(action);
    } catch (StepFailure failure) {
      String evidence =
          started()
              .filter(match -> !isTerse)
              .map(match -> "\n" + Evidence.of(match, failure.players()))
              .orElse("");
      throw new StepFailure(failure.getMessage() + evidence);
    } catch (BadInputException bad) {
      if (bad instanceof RuleFaultException fault) {
        started().ifPresent(match -> match.steps().add(fault.eventsBefore()));
      }
      throw new StepFailure(
          bad.problems().stream().map(Problem::withExcerpt).collect(joining("\n")),
          Set.of(),
          bad.problems().stream()
              .filter(
                  problem ->
                      !problem.location().file().equals(file)
                          && !(bad instanceof RuleFaultException fault && fault.isBreach()))
              .toList());
    }
  }

  /** After the last step: nothing that the scenario said may have gone unused. */
  public void finish() {
    if (setup.hasBoard() || setup.changesRules()) {
      setup.game();
    }
    started().ifPresent(ScenarioGame::checkChoicesWereUsed);
    parts.values().forEach(KitWorld::finish);
  }

  public Optional<ScenarioGame> started() {
    return parts.values().stream().flatMap(part -> part.started().stream()).findFirst();
  }

  /** A kit's part of this scenario, which is made at first need. */
  public <T extends KitWorld> T part(Class<T> type, Function<World, T> make) {
    if (many != null) {
      throw new StepFailure("this step is about one game, and the scenario has played many games");
    }
    return type.cast(parts.computeIfAbsent(type, unused -> make.apply(this)));
  }

  /** The part of the board's own kit. */
  KitWorld ownPart() {
    return KitSteps.of(setup.game().kit()).partOf(this);
  }

  /** The game of any kind, for a step that checks it. */
  ScenarioGame match() {
    return ownPart().settled();
  }

  void playMany(int games, String players) {
    if (!parts.isEmpty() || many != null) {
      throw new StepFailure("many games are played from the start, and only once in a scenario");
    }
    many = new ManyGames(setup.game().unkept(), games, players, setup.seed());
  }

  ManyGames many() {
    if (many == null) {
      throw new StepFailure(
          "no games have been played; first say: When 200 games of \"bot,bot\" are played");
    }
    return many;
  }

  /** The rules that have fired, in its game or in its many games. */
  public Stream<Rule> fired() {
    ManyGames played = many;
    return played != null
        ? setup.game().rules().stream().filter(rule -> played.hasFired(rule.name()))
        : started().stream().flatMap(match -> match.events().stream()).map(Event::rule);
  }

  void expectFired(String rule, boolean expected) {
    Game game = setup.game();
    List<String> known = Inquest.ruleNames(game);
    if (!known.contains(rule)) {
      throw new StepFailure("there is no rule \"" + rule + "\"" + NearWord.hint(rule, known));
    }
    if (many != null) {
      many.expectFired(rule, expected, () -> reason(rule));
      return;
    }
    Optional<Event> firing =
        match().events().stream().filter(event -> event.rule().name().equals(rule)).findFirst();
    if (firing.isPresent() != expected) {
      throw new StepFailure(
          firing
              .map(
                  event ->
                      "the rule %s fired in the phase %s".formatted(event.rule(), event.phase()))
              .orElseGet(() -> "the rule \"" + rule + "\" has not fired" + reason(rule)));
    }
  }

  /** How near a rule has come to firing, in its game or in the first few of its many. */
  public WhyNot whyNot(String rule) {
    return many == null ? setup.inquest().whyNot(rule) : many.whyNot(rule);
  }

  public boolean playsMany() {
    return many != null;
  }

  /** A rule may have fired in a move that a step only tried, which is no reason. */
  private String reason(String rule) {
    return isTerse
        ? ""
        : Optional.of(whyNot(rule))
            .filter(found -> !found.hasFired())
            .map(found -> "\n" + found.text().indent(2).stripTrailing())
            .orElse("");
  }

  /** Leaves the reasons out of failures, which nobody will read. */
  public void beTerse() {
    isTerse = true;
  }

  /** The game, for a step of one kit. */
  public Game game(String kit) {
    Game game = setup.game();
    if (!game.kit().name().equals(kit)) {
      throw new StepFailure(
          "this step is for a game of %s, and the board is for %s"
              .formatted(kit, game.board().game()));
    }
    return game;
  }
}
