package ruleboard.bots;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.game.State;

/** A question in a search tree, with what is known of each answer. */
final class Node {
  /** With more branches than this a node is wide, and relies more on what its moves share. */
  private static final int WIDE = 20;

  /** The visits at which a move's own results begin to outweigh those that it had elsewhere. */
  private static final double SHARING_WIDE = 1000;

  private static final double SHARING_NARROW = 150;
  private static final double EXPLORATION_WIDE = 0.04;
  private static final double EXPLORATION_NARROW = 0.25;

  /** A point of a rating counts as so many games, won or lost. */
  private static final double GAMES_A_POINT = 1.2;

  /** Each move begins with so many games that went evenly. */
  private static final float EVEN_GAMES = 4;

  /** A branch that is worth less than this is as good as lost. */
  private static final double DECIDED = 0.1;

  /** Luck and secrets make a result say less. */
  private static final double EXPLORATION_IN_DOUBT = 0.6;

  /** An answer, and the results of the games that began with it. */
  static final class Branch {
    final Object option;
    final int slot;

    /** The next pick of the same question, or the next question where that is certain. */
    @Nullable Node node;

    /** The end that it is sure to lead to, if everyone plays their best. */
    @Nullable Result proof;

    int visits;
    private float score;

    /** The same for the games in which its player made it at any time (RAVE), with its rating. */
    private float seen;

    private float seenScore;
    private final float guessed;
    private final float guessedScore;

    Branch(Object option, int slot, double rating) {
      this.option = option;
      this.slot = slot;
      guessed = (float) (GAMES_A_POINT * Math.abs(rating));
      guessedScore = rating > 0 ? guessed : 0;
      seen = EVEN_GAMES + guessed;
      seenScore = EVEN_GAMES / 2 + guessedScore;
    }

    void alsoSeen(double reward) {
      seen++;
      seenScore += (float) reward;
    }
  }

  /** The first that has come here. Where the node is certain there is no other. */
  final State state;

  final Question question;
  final boolean isCertain;

  /** Whether a move is taken to be about as good here as later in the game. */
  final boolean sharesResults;

  final List<Branch> branches;
  int visits;

  Node(
      State state,
      Question question,
      boolean isCertain,
      boolean sharesResults,
      List<Branch> branches) {
    this.state = state;
    this.question = question;
    this.isCertain = isCertain;
    this.sharesResults = sharesResults;
    this.branches = branches;
  }

  /** The branch that is most worth the next game. */
  Branch next() {
    boolean isWide = branches.size() > WIDE;
    double sharing = isWide ? SHARING_WIDE : SHARING_NARROW;
    double exploration =
        Math.sqrt(Math.log(visits + 1.0))
            * (!sharesResults
                ? EXPLORATION_IN_DOUBT
                : isWide ? EXPLORATION_WIDE : EXPLORATION_NARROW);
    Branch best = branches.get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (Branch each : branches) {
      double promise;
      if (each.proof != null) {
        promise = each.proof.isLossFor(question.getPlayer()) ? -1 : worthOf(each);
      } else if (sharesResults) {
        double own = each.visits + each.guessed;
        double weight = each.seen / (each.seen + own + each.seen * own / sharing);
        promise =
            weight * each.seenScore / each.seen
                + (1 - weight) * (each.score + each.guessedScore + 0.5) / (own + 1)
                + exploration / Math.sqrt(each.visits + 1.0);
      } else if (each.visits == 0) {
        return each;
      } else {
        promise =
            (each.score + each.guessedScore) / (each.visits + each.guessed)
                + exploration / Math.sqrt(each.visits);
      }
      if (promise > most) {
        most = promise;
        best = each;
      }
    }
    return best;
  }

  void note(Branch branch, double reward) {
    visits++;
    branch.visits++;
    branch.score += (float) reward;
  }

  /** The end that is sure from here: one branch wins, or all are known. */
  @Nullable Result proof() {
    Branch best = null;
    boolean allKnown = true;
    for (Branch each : branches) {
      if (each.proof == null) {
        allKnown = false;
      } else if (each.proof.isWinFor(question.getPlayer())) {
        return each.proof;
      } else if (best == null || worthOf(each) > worthOf(best)) {
        best = each;
      }
    }
    return allKnown && best != null ? best.proof : null;
  }

  /** Sure wins first and sure losses last, and between them the most visited first. */
  List<Branch> ranked() {
    boolean isSolved = proof() != null;
    return branches.stream()
        .sorted(
            Comparator.<Branch>comparingDouble(each -> -standing(each, isSolved))
                .thenComparingDouble(
                    each -> -each.visits - each.seenScore / each.seen / 2 - worthOf(each) / 2))
        .toList();
  }

  /** Whether so many more games could not change which branch comes first. */
  boolean isSettled(double gamesLeft) {
    int first = 0;
    int second = 0;
    for (Branch each : branches) {
      int count = standing(each, false) < 0 ? 0 : each.visits;
      second = Math.max(second, Math.min(first, count));
      first = Math.max(first, count);
    }
    return first - second > gamesLeft;
  }

  /** Whether its best branch wins or loses nearly every game. */
  boolean isDecided() {
    double worth = worthOf(ranked().get(0));
    return worth > 1 - DECIDED || worth < DECIDED;
  }

  private double standing(Branch branch, boolean isSolved) {
    Result proof = branch.proof;
    if (proof == null) {
      return 0;
    }
    String player = question.getPlayer();
    return proof.isWinFor(player)
        ? 2
        : proof.isLossFor(player) ? -1 : isSolved ? worthOf(branch) : 0;
  }

  private double worthOf(Branch branch) {
    return branch.proof == null
        ? branch.score / (branch.visits + 1)
        : branch.proof.worth().applyAsDouble(question.getPlayer());
  }
}
