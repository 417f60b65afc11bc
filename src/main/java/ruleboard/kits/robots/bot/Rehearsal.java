package ruleboard.kits.robots.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.Fact;
import ruleboard.facts.Lasting;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Deck;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.game.Teams;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;

/**
 * Plays the rest of a round by the whole rules, on what one seat may see and a guess at the rest,
 * and says how that seat then stands.
 */
final class Rehearsal {
  private static final double A_WIN = 40;

  /** A life that is not the last, beyond the way and the damage that its loss brings. */
  private static final double A_SPARE_LIFE = 5;

  private static final double THE_LAST_LIFE = 60;

  /** A rival who is this many registers further behind matters about a third as much. */
  private static final double A_LEAD = 5;

  /** What the others' setbacks count for, all together, beside one's own. */
  private static final double RIVALRY = 0.6;

  /** What it is worth to be asked later, when others may have upset the plan. */
  private static final double A_CHOICE = 0.02;

  /** An author's rules may never stop asking. */
  private static final int MOST_ANSWERS = 200;

  private final Game game;
  private final RobotBot bot;
  private final State view;
  private final String me;
  private final Teams teams;
  private final List<Square> flags;
  private final Map<Integer, Double> startingCosts = new HashMap<>();
  private final double leadingCost;
  private boolean hasMetOffers;

  Rehearsal(Game game, RobotBot bot, State view, String me) {
    this.game = game;
    this.bot = bot;
    this.view = view;
    this.me = me;
    teams = Teams.of(view);
    flags = view.scene().squaresOf(Fixtures.FLAG);
    Robots.in(view).forEach(robot -> startingCosts.put(robot.getNumber(), cost(robot, List.of())));
    leadingCost = startingCosts.values().stream().mapToDouble(cost -> cost).min().orElse(0);
  }

  /**
   * The view with the unseen cards dealt at random. Robots that have programmed get the cards that
   * a bot would play with such a hand if {@code planning}, and else stand still.
   */
  State guess(long seed, List<Card> deck, boolean planning) {
    Chance chance = new Chance(seed);
    List<Card> unseen = new ArrayList<>(deck);
    Robots.in(view)
        .forEach(
            robot -> {
              unseen.removeAll(robot.getHand());
              unseen.removeAll(robot.getProgram().cards());
            });
    // A pack may keep cards in facts of its own.
    Set<String> kept =
        view.listedFacts().stream()
            .flatMap(fact -> fact.fields().values().stream())
            .map(Fact::text)
            .collect(Collectors.toSet());
    unseen.removeIf(card -> !kept.isEmpty() && kept.contains(card.toString()));
    Map<Integer, Program> programs = new HashMap<>();
    for (Robot robot : Robots.in(view)) {
      if (planning && !robot.getPlayer().equals(me) && robot.isOnBoard() && !robot.isDown()) {
        programs.put(robot.getNumber(), guessProgram(robot, unseen, chance));
      }
    }
    Pile rest = Pile.EMPTY.plus(unseen);
    return Arrangement.imagined(
        view,
        seed,
        facts -> {
          for (Lasting fact : facts) {
            if (fact instanceof Deck own) {
              own.setCards(rest);
            } else if (fact instanceof Robot robot && programs.containsKey(robot.getNumber())) {
              robot.setProgram(programs.get(robot.getNumber()));
            }
          }
          return facts;
        });
  }

  private Program guessProgram(Robot robot, List<Card> unseen, Chance chance) {
    int registers = robot.getProgram().size();
    int count = registers - robot.getProgram().cards().size();
    int dealt =
        Robots.in(view).stream()
            .filter(own -> own.getPlayer().equals(me))
            .mapToInt(own -> own.getHand().size() + own.getDamage())
            .sum();
    List<Card> hand = new ArrayList<>();
    while (hand.size() < Math.max(count, dealt - robot.getDamage()) && !unseen.isEmpty()) {
      hand.add(unseen.remove(chance.below(unseen.size())));
    }
    Iterator<Card> picks =
        bot.planner(view, robot, List.of())
            .programs(hand, Math.min(count, hand.size()), 1)
            .get(0)
            .cards()
            .iterator();
    Program program = robot.getProgram();
    for (int register = 1; register <= registers && picks.hasNext(); register++) {
      program = program.card(register) == null ? program.with(register, picks.next()) : program;
    }
    return program;
  }

  /** How good it is to answer the seat's first question so. The higher, the better. */
  double after(State guess, List<?> picks) {
    return after(guess, guess.questions().get(0), picks, true);
  }

  /** Takes whether the seat may yet say yes, once, where the default is no. */
  private double after(State from, Question first, List<?> picks, boolean mayAgree) {
    double best = Double.NEGATIVE_INFINITY;
    double choices = 0;
    try (Playout playout = game.playout(from)) {
      playout.answer(first, picks);
      for (int answers = 0;
          answers < MOST_ANSWERS && playout.runOutRound(view.round());
          answers++) {
        Question question = playout.questions().get(0);
        if (mayAgree && isOwnOffer(question)) {
          choices += A_CHOICE;
          hasMetOffers = true;
          best = Math.max(best, after(playout.state(), question, List.of(Question.YES), false));
        }
        playout.answer(question, usual(question, playout));
      }
      return Math.max(best, worth(playout.state())) + choices;
    }
  }

  /** Whether the seat has been asked, in some round that was played, if it would use something. */
  boolean hasMetOffers() {
    return hasMetOffers;
  }

  private boolean isOwnOffer(Question question) {
    return question.getPlayer().equals(me)
        && !RobotWords.QUESTIONS.contains(question.getKind())
        && question.getOptions().contains(Question.YES);
  }

  private List<?> usual(Question question, Playout playout) {
    boolean plans =
        question.getPlayer().equals(me) && RobotWords.QUESTIONS.contains(question.getKind());
    List<?> picks =
        plans ? bot.alone(question, playout.state(), List.of()) : question.getDefaults();
    return picks == null ? question.getOptions().subList(0, question.getCount()) : picks;
  }

  private double worth(State end) {
    if (end.isOver() && !end.winners().isEmpty()) {
      return end.winners().contains(me) ? A_WIN - end.register() : -A_WIN;
    }
    List<Score> scores = game.request(end, Score.APPRAISAL, null);
    Map<String, Double> points = Score.sums(end.players(), scores);
    List<Robot> robots = Robots.in(end);
    double rivals = robots.stream().mapToDouble(this::threat).sum();
    double worth = 0;
    for (Robot robot : robots) {
      double weight =
          robot.getPlayer().equals(me)
              ? 1
              : teams.areMates(me, robot.getPlayer()) ? RIVALRY : -RIVALRY * threat(robot) / rivals;
      worth +=
          weight
              * (points.getOrDefault(robot.getPlayer(), 0.0)
                  - cost(robot, RobotBot.goalsOf(robot, scores))
                  + startingCost(robot));
    }
    return worth;
  }

  /** Worth is counted from here, so that it can be set against a win. */
  private double startingCost(Robot now) {
    return startingCosts.getOrDefault(now.getNumber(), 0.0);
  }

  private double cost(Robot robot, List<Square> goals) {
    Tile at = robot.isOnBoard() && !robot.getAt().isOutside() ? robot.getAt() : robot.getArchive();
    int place = at.isOutside() ? 0 : Distances.place(at, robot.getFacing());
    double way =
        goals.isEmpty()
            ? bot.distances().through(flags, robot.getFlags(), place)
            : bot.distances().toNearest(goals, place);
    double damage =
        Distances.REGISTERS_A_DAMAGE
            * robot.getDamage()
            * Heuristics.weightOfDamage(
                robot.getDamage() / 2, robot.getDownInRound() > view.round());
    return way
        + damage
        - (robot.getLives() == 0 ? 0 : THE_LAST_LIFE + A_SPARE_LIFE * (robot.getLives() - 1));
  }

  /** How likely a robot is to beat this one, beside the other rivals. */
  private double threat(Robot robot) {
    return teams.areMates(me, robot.getPlayer())
        ? 0
        : Math.exp((leadingCost - startingCost(robot)) / A_LEAD) + 0.01;
  }
}
