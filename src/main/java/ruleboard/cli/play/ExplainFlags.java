package ruleboard.cli.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.facts.Event;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.pack.PhaseSpec;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/** The options that ask why things happened, and narrow the answer. */
final class ExplainFlags {
  @Option(names = "--explain", description = "Show each rule that fires, and what it changes.")
  private boolean explain;

  @Option(
      names = {"--robot", "--player"},
      paramLabel = "NAME",
      split = ",",
      description = "Explain only what concerns this robot or player.")
  private List<String> players = new ArrayList<>();

  @Option(
      names = "--round",
      paramLabel = "N",
      split = ",",
      description = "Explain only this round, or move.")
  private List<Integer> rounds = new ArrayList<>();

  @Option(
      names = "--register",
      paramLabel = "N",
      split = ",",
      description = "Explain only this register.")
  private List<Integer> registers = new ArrayList<>();

  @Option(
      names = "--phase",
      paramLabel = "NAME",
      split = ",",
      description = "Explain only this phase.")
  private List<String> phases = new ArrayList<>();

  boolean isOn() {
    return explain
        || !(players.isEmpty() && rounds.isEmpty() && registers.isEmpty() && phases.isEmpty());
  }

  /** Refuses a name that nothing could match, which would look as if no rule had fired. */
  void check(Game game, State state) {
    known("--robot", "player", players, state.players());
    known(
        "--phase",
        "phase",
        phases,
        game.rulebook().phases().stream().map(PhaseSpec::name).toList());
    List<String> numbers =
        IntStream.rangeClosed(1, game.rulebook().registers()).mapToObj(Integer::toString).toList();
    known("--register", "register", registers.stream().map(String::valueOf).toList(), numbers);
  }

  boolean shows(Event event) {
    return (players.isEmpty() || !Collections.disjoint(players, event.players()))
        && allows(rounds, event.round())
        && allows(registers, event.register())
        && allows(phases, event.phase());
  }

  boolean shows(Choice choice, int round) {
    return allows(players, choice.player())
        && allows(rounds, round)
        && registers.isEmpty()
        && phases.isEmpty();
  }

  private static <T> boolean allows(List<T> wanted, T value) {
    return wanted.isEmpty() || wanted.contains(value);
  }

  private static void known(String option, String kind, List<String> typed, List<String> known) {
    for (String name : typed) {
      if (!known.contains(name)) {
        throw new BadInputException(
            Location.of(option),
            "this game has no " + kind + " " + Findings.quoted(name) + NearWord.hint(name, known));
      }
    }
  }
}
