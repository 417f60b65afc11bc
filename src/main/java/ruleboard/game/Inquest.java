package ruleboard.game;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.facts.Mutant;
import ruleboard.facts.Rule;
import ruleboard.facts.WhyNot;
import ruleboard.pack.Rulebook;
import ruleboard.rules.Tape;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.load.RuleLoader;
import ruleboard.rules.mutate.Mutants;
import ruleboard.rules.probe.NearestMiss;
import ruleboard.rules.probe.Reach;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/** One real game that is kept, to be asked afterwards what its rules came near. Not public API. */
public final class Inquest {
  private final Tape tape = new Tape();
  private final Game game;

  public Inquest(Game game) {
    this.game = game.keptOn(tape);
  }

  /** The game to play. What its bots imagine is not kept. */
  public Game game() {
    return game;
  }

  /** The choices that have been made, or only tried. */
  public List<Choice> choices() {
    return tape.answers(Choice::of);
  }

  /** The names that {@link #whyNot} takes: of the rules in force, and those switched off. */
  public static List<String> ruleNames(Game game) {
    return Stream.concat(
            game.rules().stream().map(Rule::name), game.rulebook().without().keySet().stream())
        .toList();
  }

  /** Refuses a name that no rule has. */
  public static void checkName(String rule, Collection<String> known, Location asked) {
    if (!known.contains(rule)) {
      throw new BadInputException(
          asked, "there is no rule " + Findings.quoted(rule) + NearWord.hint(rule, known));
    }
  }

  /** How near a rule has come to firing so far. */
  public WhyNot whyNot(String rule) {
    Location off = game.rulebook().without().get(rule);
    return off != null
        ? new WhyNot(rule, WhyNot.Reason.SWITCHED_OFF, off, List.of("It is switched off."), 0)
        : NearestMiss.of(RuleLoader.explaining(game.rulebook(), rule), rule, tape);
  }

  /** The same for some people who play it. While it runs, that must tell them no secret. */
  public WhyNot whyNot(String rule, State now, List<String> people) {
    return people.isEmpty() || now.isOver() || !hasSecrets(now)
        ? whyNot(rule)
        : new WhyNot(
            rule,
            WhyNot.Reason.NOT_DECIDED,
            game.origin(),
            List.of(
                "This could show what is hidden from a player. Ask when the game is over, or let bots play."),
            0);
  }

  /** Those of some mutants that could have made this game go otherwise. */
  public Set<Mutant> reached(List<Mutant> mutants) {
    return Reach.of(game.compiled(), tape, mutants);
  }

  /** The mutants of one file of a rulebook. */
  public static List<Mutant> mutantsOf(Rulebook rulebook, String file) {
    return Mutants.of(new MergedPacks(rulebook), file);
  }

  /** Those of a kit, such as a hand of cards, are known by what a view leaves out. */
  private boolean hasSecrets(State now) {
    return game.hasSecrets()
        || game.hidesFacts()
        || now.hasSealedAnswers()
        || now.players().stream()
            .anyMatch(player -> !now.viewOf(player).facts().equals(now.facts()));
  }
}
