package ruleboard.bots;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.game.Player;
import ruleboard.game.Redeal;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.pack.BotPlan;
import ruleboard.search.SearchHints;

/**
 * Plays any game by firing its rules: at its best if it is small, by looking ahead if it is open
 * and they appraise positions, and otherwise by tree search in worlds that fit what it has seen.
 */
final class GeneralBot implements Bots.Family {
  private static final int DEALS = 100;

  // In moves of a playout.
  private static final int APPRAISAL_COST = 5;
  private static final int LOOKUP_COST = 100;

  private final Game game;
  private final BotPlan plan;

  private final boolean looksAhead;
  private final Map<Integer, Rewards> rewards = new ConcurrentHashMap<>();
  private final Map<Integer, SmallGame> small = new ConcurrentHashMap<>();

  GeneralBot(Game game) {
    this.game = game.quiet();

    plan = game.rulebook().bots();
    looksAhead =
        game.answers(Score.APPRAISAL)
            && !game.rulebook().isForStakes()
            && plan.search().orElse(BotPlan.Search.LOOKAHEAD) == BotPlan.Search.LOOKAHEAD;
  }

  @Override
  public LongFunction<Player> member(Seat level, Bots.Notes notes) {
    Member member = new Member(level, notes);
    return seed -> (question, view) -> member.pick(question, view, seed);
  }

  private static void rethrow(RuntimeException fault) {
    throw fault;
  }

  private final class Member {
    private final Seat level;
    private final Bots.Notes notes;

    /**
     * Only the strong keep their tree: it gains the others little, and so they play alike when a
     * game is resumed.
     */
    private @Nullable Node kept;

    Member(Seat level, Bots.Notes notes) {
      this.level = level;
      this.notes = notes;
    }

    List<?> pick(Question question, Supplier<State> view, long seed) {
      if (question.getOptions().size() == 1) {
        return question.getOptions();
      }
      List<Integer> places;
      try {
        places = best(question, view.get(), new Chance(seed));
      } catch (RuleFaultException fault) {
        throw fault.adding("this was in a game that a bot imagined from here");
      }
      if (places.isEmpty()) {
        notes.doubt("the rules failed in every game that a bot imagined, so it chose at random");
        return Player.random(seed).pick(question, view);
      }
      return places.stream().map(question.getOptions()::get).toList();
    }

    private List<Integer> best(Question question, State view, Chance chance) {
      Knowledge knowledge = view.knowledgeOf(question.getPlayer());
      int players = view.players().size();
      Optional<Integer> perfect =
          level == Seat.WEAK || question.getCount() > 1
              ? Optional.empty()
              : small
                  .computeIfAbsent(players, count -> new SmallGame(game, count))
                  .best(question, knowledge, chance);
      if (perfect.isPresent()) {
        notes.spent(LOOKUP_COST);
        return List.of(perfect.get());
      }
      Rewards worth =
          rewards.computeIfAbsent(players, count -> new Rewards(game, count, looksAhead));
      Effort effort = Effort.of(level, plan, worth.usualLength());
      Optional<State> open = knowledge.openGame();
      if (open.isPresent() && question.getCount() == 1 && open.get().questions().size() == 1) {
        State state = open.get().reseeded(chance.seed());
        notes.spent(looksAhead ? (long) APPRAISAL_COST * effort.lookahead() : 0);
        Object best =
            looksAhead
                ? Lookahead.best(game, state, worth, effort, chance)
                : searched(state, worth, effort, chance);
        return List.of(state.questions().get(0).getOptions().indexOf(best));
      }
      Imagined imagined =
          open.isPresent()
              ? new Imagined(List.of(open.get()), true)
              : imagined(question, view, knowledge, chance, notes);
      TreeSearch search = new TreeSearch(game, worth, chance, effort.playouts());
      Node root = search.rootFor(imagined.worlds.get(0), question);
      search.grow(root, imagined.worlds, imagined.fit ? GeneralBot::rethrow : impossible -> {});
      notes.spent(search.spent());
      return TreeSearch.best(root);
    }

    /**
     * Playouts are slow to see a win that takes exact moves, so a lookahead checks their choice.
     */
    private Object searched(State state, Rewards worth, Effort effort, Chance chance) {
      Question question = state.questions().get(0);
      TreeSearch search = new TreeSearch(game, worth, chance, effort.playouts());
      Node root =
          Optional.ofNullable(kept)
              .flatMap(earlier -> TreeSearch.within(earlier, state))
              .orElseGet(() -> search.rootFor(state, question));
      search.grow(root, List.of(state), GeneralBot::rethrow);
      notes.spent(search.spent());
      kept = level == Seat.STRONG ? root : null;
      List<?> options = question.getOptions();
      Set<Object> ranked = new LinkedHashSet<>();
      root.ranked().stream()
          .map(
              branch ->
                  options.contains(branch.option)
                      ? branch.option
                      : options.get(root.question.getOptions().indexOf(branch.option)))
          .forEach(ranked::add);
      if (game.rulebook().isForStakes() || game.hasLuck()) {
        return ranked.iterator().next();
      }
      return Lookahead.safest(
          game,
          state,
          List.copyOf(ranked),
          SearchHints.of(game).movesToCheck(options.size(), effort.playouts()),
          effort);
    }
  }

  /** Whole games, and whether they fit all that a player has seen. */
  private record Imagined(List<State> worlds, boolean fit) {}

  private Imagined imagined(
      Question question, State view, Knowledge knowledge, Chance chance, Bots.Notes notes) {
    Redeal redeal = new Redeal(game, question.getPlayer(), chance, notes::doubt);
    if (knowledge.lacksOnlyCards()) {
      return new Imagined(Stream.generate(() -> redeal.of(view)).limit(DEALS).toList(), true);
    }
    BiFunction<Worlds, Knowledge.Moment, Worlds> takeIn =
        (sofar, moment) -> sofar.after(moment, game, view.players().size(), question.getPlayer());
    Worlds worlds =
        takeIn.apply(
            knowledge.recall(game, Worlds.class, Worlds.UNSEEN, takeIn).orElse(Worlds.UNSEEN),
            knowledge.now(question));
    if (worlds.fit()) {
      return new Imagined(worlds.states(), true);
    }
    notes.doubt(
        "a bot found no game that fits all that it had seen, so it guessed roughly at the secrets");
    return new Imagined(
        worlds.states().stream()
            .map(knowledge::withSecretsOf)
            .map(world -> game.hidesCards() ? redeal.of(world) : world)
            .toList(),
        false);
  }
}
