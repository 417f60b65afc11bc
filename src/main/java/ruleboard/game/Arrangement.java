package ruleboard.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import ruleboard.board.Dock;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.rules.Snapshot;
import ruleboard.rules.StoredFact;

/**
 * A game of robots whose facts are set by hand, for scenarios and for asking "what if". It changes
 * copies, and checks no rule: keeping the cards and the squares sound is up to the caller.
 */
public final class Arrangement {
  private final Game game;
  private final State from;
  private final List<Lasting> facts = new ArrayList<>();
  private final List<StoredFact> stored;
  private List<Question> questions;
  private int round;
  private int slot;
  private boolean reopened;

  public Arrangement(Game game, State from) {
    this.game = game;
    this.from = from;
    Snapshot snapshot = from.snapshot();
    snapshot.facts().forEach(fact -> facts.add(fact.copy()));
    stored = new ArrayList<>(snapshot.stored());
    questions = snapshot.questions();
    round = snapshot.round();
    slot = snapshot.slot();
  }

  /** A game before setup, whose robots, by number, start elsewhere than on the board's docks. */
  public static State beforeSetup(Game game, SortedMap<Integer, Dock> starts, long seed) {
    return Seating.onDocks(game, starts, seed);
  }

  /** The robots, to be changed in place. */
  public List<Robot> robots() {
    return facts.stream().filter(Robot.class::isInstance).map(Robot.class::cast).toList();
  }

  public Robot robot(int number) {
    for (Lasting fact : facts) {
      if (fact instanceof Robot robot && robot.getNumber() == number) {
        return robot;
      }
    }
    throw new IllegalArgumentException("there is no robot " + number);
  }

  /** The deck, to be changed in place; there is none if no rule has made one. */
  public Optional<Deck> deck() {
    return facts.stream().filter(Deck.class::isInstance).map(Deck.class::cast).findFirst();
  }

  public Tile tile(Square square) {
    return game.course().tile(square);
  }

  /** Takes a robot out of the game, with the authors' facts about it. */
  public Arrangement remove(Robot robot) {
    facts.remove(robot);
    stored.removeIf(fact -> fact.refersTo(robot.rank()));
    return this;
  }

  /** Puts the game before the first phase of a register, with no question open. */
  public Arrangement beforeRegister(int inRound, int register) {
    return before(inRound, game.schedule().firstOfRegister(register));
  }

  /** Puts the game before a phase, even if it had ended. Outside the registers, give register 0. */
  public Arrangement before(int inRound, String phase, int register) {
    return before(inRound, game.schedule().indexOf(phase, register));
  }

  private Arrangement before(int inRound, int inSlot) {
    round = inRound;
    slot = inSlot;
    reopened = true;
    return beforeThisPhase();
  }

  /** Puts in a copy of a robot. */
  public Arrangement add(Robot robot) {
    facts.add(robot.copy());
    facts.sort(Comparator.comparingInt(Lasting::rank));
    return this;
  }

  /** Whether any of the authors' facts is about a robot. */
  public boolean hasFactsAbout(Robot robot) {
    return stored.stream().anyMatch(fact -> fact.refersTo(robot.rank()));
  }

  /** Swaps a robot for a copy of another with the same number. */
  public Arrangement replace(Robot robot, Robot other) {
    facts.set(facts.indexOf(robot), other.copy());
    return this;
  }

  /** Drops the open questions, so that their phase runs again from its start. */
  public Arrangement beforeThisPhase() {
    questions = List.of();
    return this;
  }

  /** A value that is equal when all is alike but the robots and the cards. */
  public static Object worldKey(State state) {
    List<Object> parts = new ArrayList<>(state.snapshot().stored());
    for (Lasting fact : state.snapshot().facts()) {
      if (!(fact instanceof Robot || fact instanceof Deck)) {
        parts.add(fact.key());
      }
    }
    return parts;
  }

  /** Whether a rule has named a winner, even if the register is still being played out. */
  public static boolean isWon(State state) {
    Outcome outcome = state.snapshot().outcome();
    return outcome != null && outcome.winner() != null;
  }

  public State state() {
    Snapshot old = from.snapshot();
    List<Lasting> copies = facts.stream().map(Lasting::copy).toList();
    return from.with(
        new Snapshot(
            copies,
            List.copyOf(stored),
            questions,
            reopened ? null : old.outcome(),
            !reopened && old.over(),
            round,
            slot,
            old.registers(),
            old.seed()));
  }
}
