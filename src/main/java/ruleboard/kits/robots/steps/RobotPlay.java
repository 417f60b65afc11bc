package ruleboard.kits.robots.steps;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.kits.robots.Docking;
import ruleboard.kits.robots.RobotArrangement;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;
import ruleboard.pack.PhaseSpec;
import ruleboard.scenario.Language;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.StepText;
import ruleboard.text.NearWord;

/** The steps that set a game of robots up and move it on. Each runs as few phases as it can. */
public final class RobotPlay {

  private final Game game;
  private final ScenarioGame match;
  private final Dealer dealer = new Dealer();

  /** The players who have programmed in this round. */
  private final Set<String> programmed = new HashSet<>();

  /** The latest round that has begun. Between two rounds, the state has the next one's number. */
  private int begun;

  /** The latest round in which cards were dealt. */
  private int dealt;

  private int registersAtRoundStart;

  private RobotPlay(Game game, State beforeSetup) {
    this.game = game;
    match = new ScenarioGame(game, beforeSetup);
  }

  /** A game from the docks, before its first question is answered. */
  static RobotPlay fromDocks(Game game, int robots, long seed) {
    RobotPlay play = new RobotPlay(game, game.beforeSetup(robots, seed));
    play.runWhile(() -> play.state().questions().isEmpty() && !play.isAtOrAfter(RobotWords.DEAL));
    return play;
  }

  /** A game whose robots are as a table says, before register 1. */
  static RobotPlay fromTable(Game game, List<RobotRow> rows, long seed) {
    RobotPlay play =
        new RobotPlay(
            game, game.beforeSetup(Docking.on(game, RobotPlacing.docks(game, rows)), seed));
    play.runWhile(() -> play.state().round() == 0);
    play.place(rows, true);
    return play;
  }

  ScenarioGame match() {
    return match;
  }

  State state() {
    return match.state();
  }

  Robot robot(int number) {
    return Robots.numbered(state(), Integer.parseInt(match.player(Integer.toString(number))))
        .orElseThrow(() -> new StepFailure("setup has not made robot " + number));
  }

  /** The register that is being played or comes next, and after the last one, that one. */
  int register() {
    if (state().register() > 0) {
      return state().register();
    }
    return isBetweenRounds() ? 1 : Math.min(registersPlayed() + 1, game.rulebook().registers());
  }

  void change(List<RobotRow> rows) {
    checkRunning();
    runWhile(() -> state().round() == 0);
    place(rows, false);
  }

  void deal() {
    checkRunning();
    if (!isBetweenRounds() && dealt < state().round() && isAtOrAfter(RobotWords.PROGRAM)) {
      // A table of robots has put the game past the deal.
      goBackTo(RobotWords.DEAL, "the cards are dealt");
    }
    checkNoRegisterPlayed("the cards are dealt");
    runWhile(() -> dealt < Math.max(1, state().round()) && !isAtOrAfter(RobotWords.PROGRAM));
  }

  void hold(int number, List<CardName> cards, Language language) {
    String player = robot(number).getPlayer();
    RobotArrangement facts = new RobotArrangement(game, state());
    dealer.giveHand(facts, facts.robot(number), cards, language);
    if (state().phase().equals(RobotWords.PROGRAM)) {
      // The open questions offer the old hands.
      facts.beforeThisPhase();
    }
    match.set(facts.state());
    programmed.remove(player);
  }

  void program(int number, List<CardName> cards) {
    if (programmed.contains(robot(number).getPlayer())) {
      throw new StepFailure("robot " + number + " has programmed already in this round");
    }
    match.take(attemptProgram(number, cards), "the program of robot " + number);
    programmed.add(Integer.toString(number));
  }

  void expectProgramRefused(int number, List<CardName> cards) {
    if (!programmed.contains(robot(number).getPlayer())
        && !attemptProgram(number, cards).isRefused()) {
      throw StepFailure.about(Integer.toString(number), "that program is allowed");
    }
  }

  void playRegisters(int count) {
    if (count < 0) {
      throw new StepFailure("a game cannot go backwards");
    }
    for (int done = 0; done < count; done++) {
      checkRunning();
      if (!isBetweenRounds() && registersPlayed() == game.rulebook().registers()) {
        throw new StepFailure(
            "all %d registers of this round are played; finish the round first"
                .formatted(game.rulebook().registers()));
      }
      int before = state().registersPlayed();
      runWhile(() -> state().registersPlayed() == before);
    }
  }

  /** Plays on until a phase has run once more. */
  void playThrough(String phase) {
    List<String> known = phases();
    if (!known.contains(phase)) {
      throw new StepFailure("there is no phase \"" + phase + "\"" + NearWord.hint(phase, known));
    }
    int round = state().round();
    runWhile(() -> !state().phase().equals(phase) && state().round() <= round + 1);
    checkRunning();
    if (!state().phase().equals(phase)) {
      throw new StepFailure("the phase \"" + phase + "\" has run, and runs only once");
    }
    advance();
    runWhile(() -> !state().questions().isEmpty());
  }

  void finishRound() {
    int round = Math.max(1, state().round());
    runWhile(() -> state().round() <= round);
  }

  void startNextRound() {
    if (!isBetweenRounds()
        && ((dealt > 0 && dealt == state().round()) || isAtOrAfter(RobotWords.PROGRAM))) {
      finishRound();
    }
    deal();
  }

  void answer(int number, String kind, String picks) {
    checkRunning();
    match.choose(new Choice(robot(number).getPlayer(), kind, StepText.list(picks)));
  }

  /** Has a robot go down in the next round to start, whenever in this round that is said. */
  void announcePowerDown(int number) {
    Robot robot = robot(number);
    boolean questionIsToCome = begun == 0 || (isBetweenRounds() && robot.isDown());
    if (questionIsToCome || (!isBetweenRounds() && !isAtOrAfter(RobotWords.DEAL))) {
      answer(number, RobotWords.POWER_DOWN, Question.YES);
    } else if (!robot.isOnBoard()) {
      answer(number, RobotWords.RETURN_DOWN, Question.YES);
    } else if (robot.getDownInRound() <= begun) {
      announceLate(robot);
    }
  }

  /** The moment for the question has passed, so the rules are asked on a copy of the game. */
  private void announceLate(Robot robot) {
    checkRunning();
    checkHas(RobotWords.POWER_DOWN);
    Step asking =
        game.nextPhase(
            new RobotArrangement(game, state()).before(begun, RobotWords.POWER_DOWN, 0).state());
    Step answered =
        game.answer(
            asking.state(),
            new Choice(robot.getPlayer(), RobotWords.POWER_DOWN, List.of(Question.YES)));
    if (answered.isRefused()) {
      throw StepFailure.about(
          robot.getPlayer(),
          "the rules do not ask "
              + robot
              + " whether to power down"
              + (robot.isDown() ? "; it is down, and may choose to stay down" : ""));
    }
    match.noteFor(robot.getPlayer(), asking);
    match.noteFor(robot.getPlayer(), answered);
    RobotArrangement facts = new RobotArrangement(game, state());
    facts
        .robot(robot.getNumber())
        .setDownInRound(
            Robots.numbered(answered.state(), robot.getNumber()).orElseThrow().getDownInRound());
    match.set(facts.state());
  }

  private Step attemptProgram(int number, List<CardName> cards) {
    checkRunning();
    if (isBetweenRounds() || !isAtOrAfter(RobotWords.PROGRAM)) {
      deal();
    }
    runWhile(() -> !isAtOrAfter(RobotWords.PROGRAM));
    if (!state().phase().equals(RobotWords.PROGRAM)) {
      goBackTo(RobotWords.PROGRAM, "a robot programs");
    }
    if (state().questions().isEmpty()) {
      advance();
    }
    runWhile(() -> state().questions().stream().anyMatch(Question::isAtOnce));
    Choice choice =
        new Choice(
            Integer.toString(number),
            RobotWords.PROGRAM,
            cards.stream().map(CardName::toString).toList());
    // A table may have filled the registers that this program is for.
    RobotArrangement facts = new RobotArrangement(game, state());
    Robot robot = facts.robot(number);
    int unlocked = robot.getProgram().size() - robot.getLocked();
    boolean rulesKeepSome =
        state()
            .questionTo(robot.getPlayer())
            .filter(asked -> asked.getCount() < Math.min(unlocked, robot.getHand().size()))
            .isPresent();
    dealer.clear(facts, robot, rulesKeepSome ? 0 : unlocked);
    return game.answer(facts.state(), choice);
  }

  private void place(List<RobotRow> rows, boolean fresh) {
    if (begun < state().round()) {
      beginRound();
    }
    match.set(new RobotPlacing(game, state(), dealer).apply(rows, fresh));
    registersAtRoundStart = state().registersPlayed();
  }

  private void goBackTo(String phase, String what) {
    checkHas(phase);
    checkNoRegisterPlayed(what);
    match.set(new RobotArrangement(game, state()).before(state().round(), phase, 0).state());
  }

  private void runWhile(BooleanSupplier condition) {
    while (!state().isOver() && condition.getAsBoolean()) {
      advance();
    }
  }

  private void advance() {
    if (isBetweenRounds()) {
      beginRound();
    }
    State before = state();
    match.advance();
    if (before.phase().equals(RobotWords.DEAL) && !state().phase().equals(RobotWords.DEAL)) {
      dealt = before.round();
    }
  }

  private void beginRound() {
    begun = state().round();
    registersAtRoundStart = state().registersPlayed();
    programmed.clear();
    dealer.release(Robots.deckIn(state()));
    match.forgetQuestions();
  }

  private boolean isBetweenRounds() {
    return begun < state().round();
  }

  private int registersPlayed() {
    return state().registersPlayed() - registersAtRoundStart;
  }

  /** Whether the round has come to a phase. A game that lacks it has it before register 1. */
  private boolean isAtOrAfter(String phase) {
    List<String> phases = phases();
    return phases.contains(phase)
        ? phases.indexOf(state().phase()) >= phases.indexOf(phase)
        : state().register() > 0;
  }

  private List<String> phases() {
    return game.rulebook().phases().stream()
        .filter(phase -> phase.runs().isPartOfGame())
        .map(PhaseSpec::name)
        .toList();
  }

  private void checkHas(String phase) {
    if (!phases().contains(phase)) {
      throw new StepFailure("this game has no phase \"" + phase + "\"");
    }
  }

  private void checkNoRegisterPlayed(String what) {
    if (!isBetweenRounds() && registersPlayed() > 0) {
      throw new StepFailure(what + " before register 1; finish this round first");
    }
  }

  private void checkRunning() {
    if (state().isOver()) {
      throw new StepFailure("the game is over: " + match.result());
    }
  }
}
