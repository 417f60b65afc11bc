package ruleboard.search.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Change;
import ruleboard.facts.FactType;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.game.Onlooker;
import ruleboard.game.Sight;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.search.Branches;
import ruleboard.search.UnsearchableException;

/**
 * Walks every game of rules with secrets or sealed choices. A player can tell two games apart only
 * by what their {@link Onlooker} has told them, and by their own choices. For a bot, the moments of
 * its {@link Knowledge} stand in for the onlooker.
 */
final class SecretGame {
  private static final int PROBES = 30;
  private static final int LONGEST = 400;

  /** Probes can overrate a tree, so only one that seems well beyond the limit is left untried. */
  private static final double DOUBT = 4;

  /**
   * How far a player has come.
   *
   * @param story the number of all that they have been told
   * @param sequence the number of all that they have chosen
   */
  private record Mind(String player, @Nullable Onlooker onlooker, int story, int sequence) {}

  /** Where a player's options begin among their sequences. */
  private record Choosing(int seat, int firstSequence) {}

  private final Game game;
  private final boolean byMoments;
  private final Map<List<Object>, Choosing> choosings = new HashMap<>();
  private final Branches moves;
  private final Luck luck;
  private final Payoffs payoffs;
  private final Map<String, FactType> types;
  private final Map<Object, Integer> sights = new HashMap<>();
  private final Map<List<Integer>, Integer> stories = new HashMap<>();
  private final SequenceForm form = new SequenceForm();

  SecretGame(Game game, Branches moves, Payoffs payoffs) {
    this(game, moves, payoffs, false);
  }

  private SecretGame(Game game, Branches moves, Payoffs payoffs, boolean byMoments) {
    this.game = game;
    this.moves = moves;
    this.payoffs = payoffs;
    this.byMoments = byMoments;
    luck = new Luck(game, moves);
    types = game.factTypes();
  }

  static SecretGame byMoments(Game game, Branches moves, Payoffs payoffs) {
    return new SecretGame(game, moves, payoffs, true);
  }

  /**
   * The number of a story that goes on by a sight or a moment, or -1 if none of the walked games
   * does.
   */
  int storyAfter(int story, Object sight) {
    return stories.getOrDefault(List.of(story, sights.getOrDefault(sight, -1)), -1);
  }

  /** How the solved plan shares itself among a question's options; none if it never comes there. */
  double[] shares(int story, Question question, Object sight) {
    Choosing at =
        choosings.get(
            List.of(question.getPlayer(), storyAfter(story, sight), question.optionNames()));
    return at == null
        ? new double[0]
        : form.shares(at.seat, at.firstSequence, question.getOptions().size());
  }

  Bounds solve(State from, double nearEnough, long mostWork) {
    Chance chance = new Chance(0);
    double size = 0;
    for (int probe = 0; probe < PROBES; probe++) {
      size += probe(from, chance) / PROBES;
      moves.foresee(size / DOUBT);
    }
    List<Mind> minds =
        from.players().stream()
            .map(player -> new Mind(player, byMoments ? null : Onlooker.of(game, player), 0, 0))
            .toList();
    for (Luck.Branch start : luck.all(Map.of(), drawing -> drawing.proceed(from))) {
      walk(start, start.odds(), told(minds, from, null, start.step()), 0);
    }
    return form.solve(nearEnough, mostWork);
  }

  /** Knuth's estimate of how many games there are, from one of them. */
  private double probe(State from, Chance chance) {
    Luck.Branch at = luck.any(Map.of(), drawing -> drawing.proceed(from), chance);
    double games = 1 / at.odds();
    for (int depth = 0; !at.state().isOver(); depth++) {
      State state = at.state();
      Question question = question(state, depth);
      Choice choice = Choice.of(question, List.of(chance.oneOf(question.getOptions())));
      at = luck.any(at.drawn(), drawing -> drawing.choose(state, choice), chance);
      games *= question.getOptions().size() / at.odds();
    }
    return games;
  }

  private void walk(Luck.Branch at, double odds, List<Mind> minds, int depth) {
    State state = at.state();
    if (state.isOver()) {
      form.pay(minds.get(0).sequence, minds.get(1).sequence, odds * payoffs.of(state));
      return;
    }
    Question question = question(state, depth);
    int seat = state.players().indexOf(question.getPlayer());
    Mind mover = minds.get(seat);
    int story = retold(mover.story, state.sightOf(mover.player));
    int sequence = form.firstSequence(seat, mover.sequence, story, question.getOptions().size());
    if (byMoments) {
      choosings.put(
          List.of(mover.player, story, question.optionNames()), new Choosing(seat, sequence));
    }
    for (Object option : question.getOptions()) {
      Choice choice = Choice.of(question, List.of(option));
      List<Mind> chosen = new ArrayList<>(minds);
      chosen.set(seat, new Mind(mover.player, mover.onlooker, mover.story, sequence++));
      for (Luck.Branch next : luck.all(at.drawn(), drawing -> drawing.choose(state, choice))) {
        walk(next, odds * next.odds(), told(chosen, state, choice, next.step()), depth + 1);
      }
    }
  }

  private Question question(State state, int depth) {
    if (depth > LONGEST) {
      throw new UnsearchableException(
          "not decided: a game can go on for over " + LONGEST + " moves");
    }
    Question first = Branches.question(state);
    return game.isSealed(first, state) ? first : Branches.soleQuestion(state);
  }

  private List<Mind> told(List<Mind> minds, State before, @Nullable Choice choice, Step step) {
    if (step.state().isOver()) {
      return minds;
    }
    List<Mind> after = new ArrayList<>();
    for (Mind mind : minds) {
      if (mind.onlooker == null) {
        after.add(choice == null ? mind : withMoment(mind, before, choice));
        continue;
      }
      Onlooker onlooker = mind.onlooker.copy();
      int story = mind.story;
      for (Sight sight : onlooker.see(before, choice, step)) {
        List<Change> news =
            sight.events().stream()
                .flatMap(event -> event.changes().stream())
                .filter(this::isShown)
                .toList();
        story =
            retold(story, Arrays.asList(sight.choice(), news, sight.state().sightOf(mind.player)));
      }
      after.add(new Mind(mind.player, onlooker, story, mind.sequence));
    }
    return after;
  }

  private Mind withMoment(Mind mind, State before, Choice choice) {
    return Knowledge.isSeenBy(mind.player, before.questions().get(0), before, game)
        ? new Mind(
            mind.player,
            null,
            retold(mind.story, new Knowledge.Moment(before.sightOf(mind.player), choice)),
            mind.sequence)
        : mind;
  }

  /** An author's bookkeeping is on no player's screen. */
  private boolean isShown(Change change) {
    FactType type = types.get(change.detail().type());
    return change.detail().listed() || type == null || !type.declared();
  }

  private int retold(int story, Object sight) {
    int number = sights.computeIfAbsent(sight, first -> sights.size());
    return stories.computeIfAbsent(List.of(story, number), first -> stories.size() + 1);
  }
}
