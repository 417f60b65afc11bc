package ruleboard.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.PublicApi;
import ruleboard.facts.Denial;
import ruleboard.facts.Event;
import ruleboard.facts.FactType;
import ruleboard.facts.Lots;
import ruleboard.facts.Question;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.RuleUsage;
import ruleboard.facts.Score;
import ruleboard.facts.Settings;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.rules.GameConstants;
import ruleboard.rules.Rules;
import ruleboard.rules.Session;
import ruleboard.rules.Tape;
import ruleboard.rules.Watchdog;
import ruleboard.rules.drl.Doubts;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.rules.load.RuleLoader;
import ruleboard.rules.load.WarmUp;
import ruleboard.rules.state.Snapshot;
import ruleboard.seam.Kit;
import ruleboard.seam.Terms;

/**
 * A board under its rules: the way into every game. It is immutable, and any number of threads may
 * share it. Each step gives a new {@link State} and leaves the old one as it was, even if a rule
 * fails with a {@link RuleFaultException}.
 *
 * <pre>{@code
 * Game game = Game.load("tic-tac-toe");
 * State state = game.start(2, 1).state();
 * Step step = game.choose(state, Choice.of(state.questions().get(0), "b2"));
 * }</pre>
 */
@PublicApi
public final class Game {
  private final Board board;
  private final Rulebook rulebook;
  private final Location origin;
  private final Rules rules;

  private final Stepper stepper;

  private Game(Board board, Rulebook rulebook, Location origin) {
    this.board = board;
    this.rulebook = rulebook;
    this.origin = origin;
    this.rules = RuleLoader.load(rulebook);
    GuideOnly.refuse(rulebook, rules);
    FaceDownMoves.refuse(rulebook.cards(), rules.usages());
    Map<String, Object> values = new HashMap<>();
    rulebook.settings().forEach((name, setting) -> values.put(name, setting.value()));
    Object global = Vocabulary.of(rulebook.kit()).boardFor(board);
    GameConstants constants =
        new GameConstants(
            global, new Settings(values, rulebook.registers()), board.squares().size());

    this.stepper =
        new Stepper(
            rules,
            constants,
            new Seatings(board, rulebook),
            true,
            EngineChoice.AUTO,
            rulebook.openQuestions());
  }

  private Game(Game other, boolean traced, EngineChoice engine) {
    this(other, traced, engine, other.stepper.constants());
  }

  private Game(Game other, boolean traced, EngineChoice engine, GameConstants constants) {
    this.stepper =
        new Stepper(
            other.rules,
            constants,
            other.stepper.seatings(),
            traced,
            engine,
            other.stepper.openKinds());
    this.board = other.board;
    this.rulebook = other.rulebook;
    this.origin = other.origin;
    this.rules = other.rules;
  }

  /** Loads a board file, or a shipped board by its name, under the shipped rules. */
  public static Game load(String board) {
    return load(board, RuleOptions.NONE);
  }

  /**
   * Loads a board and compiles its rules.
   *
   * @throws BadInputException with every error in the board, the options or the rules
   */
  public static Game load(String board, RuleOptions options) {
    return of(Boards.read(board, options));
  }

  public static Game of(Board board, RuleOptions options) {
    return new Game(board, new Library(options).rulebook(board), Location.of(board.name()));
  }

  /** Not public API, as {@code BoardFile} is not. */
  public static Game of(BoardFile file) {
    return new Game(file.board(), file.rulebook(), file.places().start());
  }

  /** Compiles rules that have no board, and gives those that are in force. Not public API. */
  public static List<Rule> compile(Rulebook rulebook) {
    return RuleLoader.load(rulebook).usages().stream().map(RuleUsage::rule).toList();
  }

  /** What compiles in a rulebook, but is probably a mistake. Not public API. */
  public static List<Problem> warningsOn(Rulebook rulebook) {
    return RuleLoader.load(rulebook).warnings();
  }

  /**
   * Has a handler told when a rule of any game has not returned for five seconds, or has begun to
   * end Java. Java cannot stop the rule's thread, so the handler should end the process.
   */
  public static void whenRuleIsStuck(Consumer<RuleFaultException> handler) {
    Watchdog.start(handler);
  }

  /** Readies the compiler of rules in the background, for the first game. Not public API. */
  public static void warmUp() {
    WarmUp.start();
  }

  public Board board() {
    return board;
  }

  /** Not public API. */
  public Kit kit() {
    return rulebook.kit();
  }

  /** The game's own words. Not public API. */
  public Terms terms() {
    return rulebook.terms();
  }

  /** The packs, phases, settings and elements. Not public API. */
  public Rulebook rulebook() {
    return rulebook;
  }

  /** Every rule that is in force. */
  public List<Rule> rules() {
    return rules.usages().stream().map(RuleUsage::rule).toList();
  }

  /** What each rule that is in force can read and write. Not public API. */
  public List<RuleUsage> usages() {
    return rules.usages();
  }

  /** The types of lasting fact, and all that authors declare, by name. Not public API. */
  public Map<String, FactType> factTypes() {
    return rules.schema().factTypes();
  }

  /** Whether the rules declare a fact that tools list. Not public API. */
  public boolean listsFacts() {
    return rules.schema().declaredTypes().stream()
        .anyMatch(type -> type.notes().lasting() && !type.notes().bookkeeping());
  }

  /** Whether the rules declare a fact or a pile that not everyone sees. Not public API. */
  public boolean hidesFacts() {
    return rules.schema().hidesAny();
  }

  /**
   * Whether a bot may not know all: of such facts, or of what is drawn by lot and never shown. Not
   * public API.
   */
  public boolean hasSecrets() {
    return rules.hasSecrets();
  }

  /** Whether some pile is not seen by all. Not public API. */
  public boolean hidesCards() {
    return rules.schema().hidesCards();
  }

  /** Whether a rule takes luck from {@code chance} or a roll. Not public API. */
  public boolean hasLuck() {
    return rules.hasLuck();
  }

  /** Whether it has neither luck nor secrets. Not public API. */
  public boolean isPlain() {
    return !hasLuck() && !hasSecrets();
  }

  /** Whether several players answer a question of a state at once, each unseen. Not public API. */
  public boolean isSealed(Question question, State state) {
    return Envelope.isShared(question, state.snapshot().questions(), stepper.openKinds());
  }

  /**
   * A rule that takes luck from elsewhere than {@code chance}, or reads the clock. Not public API.
   */
  public Optional<Rule> unrepeatableRule() {
    return usages().stream().filter(Doubts::isUnrepeatable).map(RuleUsage::rule).findFirst();
  }

  /** The global {@code board} of the rules. Not public API. */
  public <T> T boardOfRules(Class<T> type) {
    return type.cast(stepper.constants().board());
  }

  public int minPlayers() {
    return rulebook.minPlayersOn(board);
  }

  public int maxPlayers() {
    return rulebook.maxPlayersOn(board);
  }

  /** This game without events, which is several times as fast. */
  public Game quiet() {
    return new Game(this, false, stepper.engine());
  }

  /**
   * This game, fired by another engine.
   *
   * @throws BadInputException with the line that prevents it, if the choice needs generated code
   */
  public Game withEngine(EngineChoice choice) {
    if (choice == EngineChoice.COMPILED || choice == EngineChoice.BOTH) {
      rules
          .engines()
          .generate()
          .ifPresent(
              refusal -> {
                throw refusal;
              });
    }
    return new Game(this, stepper.traced(), choice);
  }

  /** This game with the engine settled, for work that is known to be long. Not public API. */
  public Game forLongWork() {
    if (stepper.engine() != EngineChoice.AUTO) {
      return this;
    }
    return new Game(
        this,
        stepper.traced(),
        rules.engines().generate().isEmpty() ? EngineChoice.COMPILED : EngineChoice.DROOLS);
  }

  /** The engine that fires the steps of this game. */
  public EngineChoice engine() {
    boolean isFast = !stepper.traced() && rules.engines().isGenerated();
    return stepper.engine() != EngineChoice.AUTO
        ? stepper.engine()
        : isFast ? EngineChoice.COMPILED : EngineChoice.DROOLS;
  }

  /** The line that keeps these rules from being fired as generated code, if one does. */
  public Optional<Problem> obstacleToSpeed() {
    return rules.engines().obstacle();
  }

  /**
   * How often Drools has had to take a game under these rules over from generated code. Not public
   * API.
   */
  public long handovers() {
    return rules.engines().handovers();
  }

  /** This game with each roll left open as a question, whose default is to roll. Not public API. */
  public Game stoppingAtRolls() {
    return under(stepper.constants().stoppingAtRolls());
  }

  /** This game with the phases that run only in a bot's search. Not public API. */
  public Game guided() {
    return under(stepper.constants().withGuide());
  }

  /** This game with a choice kept from one player. Not public API. */
  public Game denying(Denial denial) {
    return under(stepper.constants().denying(denial));
  }

  /** This game as bots and searches imagine it, where no never rule holds. Not public API. */
  public Game imagined() {
    return under(stepper.constants().asImagined());
  }

  /** This game with no {@link Inquest} keeping it, for many games. Not public API. */
  public Game unkept() {
    return keptOn(null);
  }

  Game keptOn(@Nullable Tape tape) {
    return under(stepper.constants().keptOn(tape));
  }

  Rules compiled() {
    return rules;
  }

  private Game under(GameConstants constants) {
    return new Game(this, stepper.traced(), stepper.engine(), constants);
  }

  /** This game with its luck in other hands. Not public API. */
  public Game drawingFrom(Lots lots) {
    return under(stepper.constants().drawingFrom(lots));
  }

  /**
   * Each player's points, as the rules of the phase {@code score} count them. It is empty if the
   * game keeps none.
   */
  public Map<String, Double> scores(State state) {
    return request(state, Score.POINTS);
  }

  /** Whether any rule answers a phase that runs on request. Not public API. */
  public boolean answers(String phase) {
    return rules.groupOnRequest(phase).isPresent();
  }

  /** The points that the rules of such a phase give each player. Not public API. */
  public Map<String, Double> request(State state, String phase) {
    return answers(phase) ? Score.sums(state.players(), request(state, phase, null)) : Map.of();
  }

  /** The scores that they insert, with each firing told to a listener. Not public API. */
  public List<Score> request(State state, String phase, @Nullable Consumer<Event> listener) {
    Optional<Integer> group = rules.groupOnRequest(phase);
    if (group.isEmpty()) {
      return List.of();
    }
    try (Session session = stepper.open(state)) {
      if (listener != null) {
        session.trace(listener);
      }
      return session.request(phase, group.get());
    }
  }

  /** Sets a game up, and runs it until someone must choose. */
  public Step start(int players, long seed) {
    return proceed(beforeSetup(players, seed));
  }

  /** A game in which no rule has fired yet, for going phase by phase from the very start. */
  public State beforeSetup(int players, long seed) {
    GameSetup.Beginning beginning;
    try {
      beginning = stepper.seatings().beginning(this, players);
    } catch (IllegalArgumentException impossible) {
      throw new BadInputException(origin, String.valueOf(impossible.getMessage()));
    }
    State start = begun(beginning, seed);
    return hasSecrets() ? start.with(start.snapshot(), Envelope.EMPTY, new Trail(start)) : start;
  }

  /** The same from any facts of the kit. Not public API. */
  public State beforeSetup(GameSetup.Beginning beginning, long seed) {
    return begun(stepper.seatings().withCards(beginning), seed);
  }

  private State begun(GameSetup.Beginning beginning, long seed) {
    Snapshot.Clock clock =
        new Snapshot.Clock(rules.schedule().firstOfRound() > 0 ? 0 : 1, 0, 0, 0, false);
    return new State(
        rules,
        beginning.players(),
        new Snapshot(beginning.facts(), List.of(), List.of(), List.of(), clock, seed, null));
  }

  /** Makes a choice, and runs the game until someone must choose again. */
  public Step choose(State state, Choice choice) {
    return stepper.answer(state, choice, true);
  }

  /** Makes a choice, and goes no further than the end of the phase that asked for it. */
  public Step answer(State state, Choice choice) {
    return stepper.answer(state, choice, false);
  }

  /** Runs one phase, to its end or to its first questions. Refused while a question is open. */
  public Step nextPhase(State state) {
    return stepper.nextPhase(state);
  }

  /** Runs phases until someone must choose or the game is over. */
  public Step proceed(State state) {
    return stepper.proceed(state);
  }

  /** Gives the rules the answers that are in, without waiting for the rest. Not public API. */
  public Step unseal(State state) {
    return stepper.unseal(state);
  }

  /** Plays on from a state with no events and no states between, which is the fastest way. */
  public Playout playout(State from) {
    return stepper.playout(from);
  }

  /** Where the board is written. Not public API. */
  public Location origin() {
    return origin;
  }

  /** Whether a rule has begun to end Java. Not public API. */
  public static boolean isJavaEnding() {
    return Watchdog.isEndedByRule();
  }

  /** Whether rules are being compiled, which can run an author's code. Not public API. */
  public static boolean isCompiling() {
    return RuleLoader.isCompiling();
  }
}
