package ruleboard.kits.robots.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.bots.Bots;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.facts.UnknownPastException;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;

/** Plays RoboRally under any rules, from what a lone robot has been seen to do on the course. */
public final class RobotBot implements Bots.Family {

  private static final int PROGRAMS_TRIED = 6;
  private static final int PROGRAMS_TRIED_BY_STRONG = 16;
  private static final int GUESSES = 16;
  private static final int MOST_ANSWERS_TRIED = 24;

  /** In moves of a playout. */
  private static final int REHEARSAL_COST = 200;

  /** An answer must gain this much over an earlier one, such as the default. */
  private static final double LEAST_GAIN = 0.05;

  private final Game game;
  private final LoneRobot lone;
  private final Distances distances;
  private final int lethalDamage;

  public RobotBot(Game game) {
    this.game = game.quiet();
    // Rules that appraise have facts that change too often to learn a course for each. The best
    // programs are rehearsed under them.
    lone =
        new LoneRobot(game, new LoneRobot.Tracking(false, false, !game.answers(Score.APPRAISAL)));
    lethalDamage =
        lone.exists() ? lone.lethalDamage(Heuristics.MOST_DAMAGE) : Heuristics.MOST_DAMAGE;
    distances = new Distances(lone);
  }

  /**
   * A weak one overlooks some of its cards. A strong one guesses at the other robots' cards, and
   * tries its best programs against them.
   */
  @Override
  public LongFunction<Player> member(Seat level, Bots.Notes notes) {
    return seed -> player(seed, level, notes);
  }

  private Player player(long seed, Seat level, Bots.Notes notes) {
    return (question, view) -> {
      notes.spent(question.getCount() > 1 ? rehearsalsOf(level) * REHEARSAL_COST : 0);
      String why = "a bot cannot plan the question \"" + question.getKind() + "\"";
      try {
        List<?> picks =
            lone.exists() ? pick(question, withCardsDealt(view.get(), seed), seed, level) : null;
        if (picks != null) {
          return picks;
        }
      } catch (RuleFaultException imagined) {
        why =
            "in a game that a bot imagined, "
                + imagined.problems().get(0).message().replaceFirst(" in the phase .*", "");
      }
      notes.doubt(why + ", so it took the default or chose at random");
      return Player.random(seed).pick(question, view);
    };
  }

  private long rehearsalsOf(Seat level) {
    return level == Seat.STRONG
        ? PROGRAMS_TRIED_BY_STRONG * GUESSES
        : level == Seat.BOT && game.answers(Score.APPRAISAL) ? PROGRAMS_TRIED : 0;
  }

  /** The planner fires rules, which may read a pile that is hidden. */
  private State withCardsDealt(State view, long seed) {
    return game.hidesCards() ? Arrangement.imagined(view, seed, facts -> facts) : view;
  }

  private @Nullable List<?> pick(Question question, State view, long seed, Seat level) {
    boolean strong = level == Seat.STRONG;
    Robot robot = robotOf(question, view);
    if (robot == null || view.questions().isEmpty()) {
      return null;
    }
    try {
      List<Score> scores =
          RobotWords.QUESTIONS.contains(question.getKind())
              ? game.request(view, Score.APPRAISAL, null)
              : List.of();
      if (isProgram(question, robot) && level == Seat.WEAK) {
        List<Card> cards = new ArrayList<>(optionsOf(question, Card.class));
        Collections.shuffle(cards, new Random(seed));
        List<Card> seen = cards.subList(0, Math.min(cards.size(), question.getCount() + 1));
        return planner(view, robot, scores).programs(seen, question.getCount(), 1).get(0).cards();
      }
      if (isProgram(question, robot) && (strong || game.answers(Score.APPRAISAL))) {
        List<List<Card>> programs =
            planner(view, robot, scores)
                .programs(
                    optionsOf(question, Card.class),
                    question.getCount(),
                    strong ? PROGRAMS_TRIED_BY_STRONG : PROGRAMS_TRIED)
                .stream()
                .map(Planner.Candidate::cards)
                .toList();
        Rehearsal rehearsal = rehearsalOf(view);
        List<Card> best = programs.get(best(programs, rehearsal, seed, strong));
        if (!rehearsal.hasMetOffers()) {
          return best;
        }
        // The planner knows nothing of what a robot may be offered on its way.
        List<List<Card>> variants = variantsOf(best, optionsOf(question, Card.class));
        return variants.get(best(variants, rehearsal, seed, false));
      }
      List<?> known = alone(question, view, scores);
      return known != null || question.getCount() > 1 ? known : tryEach(question, view, seed);
    } catch (RuleFaultException | UnknownPastException failed) {
      // The rules may need what this player cannot see. A fault of their own shows in the game
      // itself.
      return alone(question, view, List.of());
    }
  }

  private List<?> tryEach(Question question, State view, long seed) {
    List<?> seen = view.questions().get(0).getOptions();
    List<?> defaults = question.getDefaults();
    int usual =
        defaults == null || defaults.isEmpty()
            ? new Chance(seed).below(seen.size())
            : question.getOptions().indexOf(defaults.get(0));
    List<Integer> order =
        IntStream.concat(IntStream.of(usual), IntStream.range(0, seen.size()))
            .distinct()
            .limit(MOST_ANSWERS_TRIED)
            .boxed()
            .toList();
    return List.of(
        question
            .getOptions()
            .get(
                order.get(
                    best(
                        order.stream().map(at -> List.of(seen.get(at))).toList(),
                        rehearsalOf(view),
                        seed,
                        false))));
  }

  /**
   * The place of the answer that does best over the same guesses. Of nearly equal ones it is the
   * first.
   */
  private int best(
      List<? extends List<?>> answers, Rehearsal rehearsal, long seed, boolean planning) {
    double[] worth = new double[answers.size()];
    int guesses = answers.size() == 1 ? 0 : planning ? GUESSES : 1;
    for (int number = 0; number < guesses; number++) {
      State guess = rehearsal.guess(Chance.derive(seed, number), lone.deck(), planning);
      Arrays.setAll(worth, at -> worth[at] + rehearsal.after(guess, answers.get(at)) / guesses);
    }
    return IntStream.range(0, worth.length)
        .reduce((best, next) -> worth[next] > worth[best] + LEAST_GAIN ? next : best)
        .orElse(0);
  }

  private Rehearsal rehearsalOf(State view) {
    return new Rehearsal(game, this, view, view.questions().get(0).getPlayer());
  }

  /** A program, and then those that have another card of the hand in one register. */
  private static List<List<Card>> variantsOf(List<Card> program, List<Card> hand) {
    Map<List<String>, List<Card>> byKinds = new LinkedHashMap<>();
    for (int register = 0; register < program.size(); register++) {
      for (Card card : Stream.concat(Stream.of(program.get(register)), hand.stream()).toList()) {
        List<Card> variant = new ArrayList<>(program);
        if (program.contains(card)) {
          Collections.swap(variant, register, program.indexOf(card));
        } else {
          variant.set(register, card);
        }
        byKinds.putIfAbsent(variant.stream().map(Card::kind).toList(), variant);
      }
    }
    return List.copyOf(byKinds.values());
  }

  private boolean isProgram(Question question, Robot robot) {
    return question.getKind().equals(RobotWords.PROGRAM)
        && !optionsOf(question, Card.class).isEmpty()
        && robot.isOnBoard()
        && question.getCount() <= lone.registers();
  }

  private static @Nullable Robot robotOf(Question question, State view) {
    return Robots.in(view).stream()
        .filter(each -> each.getPlayer().equals(question.getPlayer()))
        .findFirst()
        .orElse(null);
  }

  /** What a robot that was alone would pick, or null for a question of a pack's own. */
  @Nullable List<?> alone(Question question, State view, List<Score> scores) {
    Robot robot = robotOf(question, view);
    if (robot == null) {
      return null;
    }
    List<Card> cards = optionsOf(question, Card.class);
    if (isProgram(question, robot)) {
      return planner(view, robot, scores).programs(cards, question.getCount(), 1).get(0).cards();
    }
    List<Place> places = optionsOf(question, Place.class);
    if (!places.isEmpty() && question.getCount() == 1) {
      Planner planner = planner(view, robot, scores);
      return List.of(
          Collections.min(
              places,
              Comparator.comparingDouble(
                  place -> planner.costFrom(place.getAt(), place.getFacing()))));
    }
    if (!question.getOptions().containsAll(List.of(Question.YES, Question.NO))
        || !robot.isOnBoard()) {
      return null;
    }
    Boolean rests =
        Heuristics.wantsRest(
            question.getKind(), robot, () -> planner(view, robot, scores).canRest());
    return rests == null ? null : List.of(rests ? Question.YES : Question.NO);
  }

  Planner planner(State view, Robot robot, List<Score> scores) {
    return new Planner(lone, distances, lethalDamage, view, robot, goalsOf(robot, scores));
  }

  Distances distances() {
    return distances;
  }

  static List<Square> goalsOf(Robot robot, List<Score> scores) {
    return scores.isEmpty()
        ? List.of()
        : scores.stream()
            .filter(score -> score.getPlayer().equals(robot.getPlayer()))
            .map(Score::getGoal)
            .filter(Objects::nonNull)
            .toList();
  }

  private static <T> List<T> optionsOf(Question question, Class<T> type) {
    List<?> options = question.getOptions();
    return options.stream().allMatch(type::isInstance)
        ? options.stream().map(type::cast).toList()
        : List.of();
  }
}
