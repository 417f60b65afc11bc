package ruleboard.bots;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.game.Player;
import ruleboard.game.Redeal;
import ruleboard.game.State;

/**
 * Plays any game by firing its rules: by looking ahead if it is open and they appraise positions,
 * and otherwise by tree search in worlds that fit what its player has seen.
 */
public final class GeneralBot {
  private static final int MOVES_AHEAD = 1_000;
  private static final int MOVES_PLAYED_OUT = 10_000;
  private static final int DEALS = 100;

  private final Game game;
  private final Consumer<String> doubts;
  private final Map<Integer, Rewards> rewards = new ConcurrentHashMap<>();

  public GeneralBot(Game game, Consumer<String> doubts) {
    this.game = game.quiet();
    this.doubts = doubts;
  }

  /** Whether everyone sees all, and one player has one pick to make. */
  public boolean isPlain(Question question, State view) {
    return question.getCount() == 1
        && view.knowledgeOf(question.getPlayer())
            .openGame()
            .filter(whole -> whole.questions().size() == 1)
            .isPresent();
  }

  public Player player(long seed) {
    return (question, view) -> {
      if (question.getOptions().size() == 1) {
        return question.getOptions();
      }
      List<Integer> places = imagining(() -> best(question, view.get(), new Chance(seed)));
      if (places.isEmpty()) {
        doubts.accept("the rules failed in every game that a bot imagined, so it chose at random");
        return Player.random(seed).pick(question, view);
      }
      return places.stream().map(question.getOptions()::get).toList();
    };
  }

  /** Does a bot's thinking, and keeps a fault in it from being taken for one of the real game. */
  public static <T> T imagining(Supplier<T> thinking) {
    try {
      return thinking.get();
    } catch (RuleFaultException fault) {
      throw fault.adding("this was in a game that a bot imagined from here");
    }
  }

  private List<Integer> best(Question question, State view, Chance chance) {
    Knowledge knowledge = view.knowledgeOf(question.getPlayer());
    Optional<State> open = knowledge.openGame();
    if (isPlain(question, view)) {
      State state = open.orElseThrow().reseeded(chance.seed());
      Optional<Object> sure =
          game.answers(Score.APPRAISAL)
              ? Optional.of(
                  new Lookahead(game, question.getPlayer(), MOVES_AHEAD).best(state, chance))
              : winAtOnce(state);
      if (sure.isPresent()) {
        return List.of(state.questions().get(0).getOptions().indexOf(sure.get()));
      }
    }
    int players = view.players().size();
    TreeSearch search = new TreeSearch(game, rewardsFor(players), chance, MOVES_PLAYED_OUT);
    if (open.isPresent()) {
      return search.best(List.of(open.get()), question, GeneralBot::rethrow);
    }
    Redeal redeal = new Redeal(game, question.getPlayer(), chance, doubts);
    if (knowledge.lacksOnlyCards()) {
      return search.best(
          Stream.generate(() -> redeal.of(view)).limit(DEALS).toList(),
          question,
          GeneralBot::rethrow);
    }
    BiFunction<Worlds, Knowledge.Moment, Worlds> takeIn =
        (sofar, moment) -> sofar.after(moment, game, players, question.getPlayer());
    Worlds worlds =
        takeIn.apply(
            knowledge.recall(game, Worlds.class, Worlds.UNSEEN, takeIn).orElse(Worlds.UNSEEN),
            knowledge.now(question));
    if (worlds.fit()) {
      return search.best(worlds.states(), question, GeneralBot::rethrow);
    }
    doubts.accept(
        "a bot found no game that fits all that it had seen, so it guessed roughly at the secrets");
    return search.best(
        worlds.states().stream()
            .map(knowledge::withSecretsOf)
            .map(world -> game.hidesCards() ? redeal.of(world) : world)
            .toList(),
        question,
        inAnImpossibleWorld -> {});
  }

  private Optional<Object> winAtOnce(State state) {
    Question question = state.questions().get(0);
    return game.rulebook().isForStakes()
        ? Optional.empty()
        : question.getOptions().stream()
            .<Object>map(option -> option)
            .filter(
                option -> {
                  State next = Plays.after(game, state, option);
                  return next.seed() == state.seed()
                      && next.winners().contains(question.getPlayer());
                })
            .findFirst();
  }

  private Rewards rewardsFor(int players) {
    boolean learns = game.hasLuck() || game.hasSecrets() || game.rulebook().isForStakes();
    return rewards.computeIfAbsent(
        players, count -> learns ? Rewards.learnt(game, count) : new Rewards(game));
  }

  private static void rethrow(RuntimeException fault) {
    throw fault;
  }
}
