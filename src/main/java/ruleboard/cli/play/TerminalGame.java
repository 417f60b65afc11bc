package ruleboard.cli.play;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.bots.Lineup;
import ruleboard.bots.Patience;
import ruleboard.cli.common.EventText;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Terminal;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Onlooker;
import ruleboard.game.Seat;
import ruleboard.game.Sight;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.story.FactsJson;
import ruleboard.story.Narrator;
import ruleboard.text.Texts;

/** One game at the terminal: it asks whoever is to choose, tells what happened, and saves. */
final class TerminalGame {
  private final Terminal terminal;
  private final Recording recording;
  private final ExplainFlags explain;
  private final boolean json;
  private final PrintWriter out;
  private final Commentary commentary;
  private final List<Event> explained = new ArrayList<>();
  private final List<String> people;
  private final Onlooker onlooker;
  private @Nullable SaveFile saveTo;
  private String toResume = "";
  private boolean seedIsKnown;

  /** The state that the last step led to. */
  private State before;

  /** While people play, what is hidden from them is not told. */
  TerminalGame(
      Terminal terminal,
      Recording recording,
      ExplainFlags explain,
      boolean json,
      boolean isPlayed) {
    this.terminal = terminal;
    this.recording = recording;
    this.explain = explain;
    this.json = json;
    // Under --json the standard output is one object, so a person reads along on standard error.
    PrintWriter aside =
        isPlayed && recording.seats().contains(Seat.HUMAN)
            ? terminal.err()
            : new PrintWriter(Writer.nullWriter());
    out = json ? aside : terminal.out();
    Game game = recording.game();
    explain.check(game, recording.state());
    people = isPlayed ? Seat.people(recording.seats(), recording.state().players()) : List.of();
    onlooker = Onlooker.sharedBy(game, people);
    seedIsKnown = people.isEmpty();
    before = game.beforeSetup(recording.seats().size(), recording.seed());
    commentary =
        explain.isOn() ? new Explainer(out, game.terms(), explain) : new Commentator(out, game);
  }

  /** Notes that the people gave the seed themselves. Any other would let them work out all luck. */
  void seedWasGiven() {
    seedIsKnown = true;
  }

  /** Names the game, and tells of its setup. */
  void begin() {
    List<String> players = recording.state().players();
    String seats =
        IntStream.range(0, players.size())
            .mapToObj(index -> players.get(index) + " " + recording.seats().get(index))
            .collect(joining(", "));
    String seed = seedIsKnown ? "seed " + recording.seed() + "; " : "";
    out.printf("%s (%s%s)%n", recording.game().board().name(), seed, seats);
    tell(null, recording.start());
  }

  /** Saves now, and after every choice from here on. */
  void saveTo(SaveFile file, RuleFlags rules) {
    toResume =
        "ruleboard replay "
            + Texts.forShell(file.path().toString())
            + " --resume"
            + rules.notInSavedGames();
    saveTo = file;
    file.write(recording);
  }

  /** Tells of a choice that the recording has taken. */
  void made(Choice choice, Step step) {
    if (saveTo != null) {
      saveTo.write(recording);
    }
    tell(choice, step);
  }

  /** Plays until the game is over, or a person stops. */
  void playOn() {
    follow(this::takeTurns);
  }

  /** Lets some choices be made. If a rule fails, it tells what led up to that. */
  void follow(Runnable choosing) {
    try {
      choosing.run();
    } catch (RuleFaultException fault) {
      commentary.ledToFault(onlooker.seenOf(fault.eventsBefore()));
      revealSeed();
      throw fault;
    }
  }

  /** Tells the seed once this game cannot go on, so that it can be repeated. */
  private void revealSeed() {
    if (!seedIsKnown && (saveTo == null || recording.state().isOver())) {
      seedIsKnown = true;
      out.println("The seed was " + recording.seed() + ".");
    }
  }

  private void takeTurns() {
    Lineup lineup = new Lineup(recording.game(), recording.seats());
    Human human = new Human(terminal, out, recording, lineup, people.size() > 1);
    Patience patience = new Patience(lineup, recording);
    Set<String> told = new HashSet<>();
    while (!recording.state().isOver()) {
      Question question = recording.state().questions().get(0);
      if (lineup.seatOf(question, recording.state().players()) == Seat.HUMAN) {
        Optional<Map.Entry<Choice, Step>> answer = human.answer(question);
        if (answer.isEmpty()) {
          return;
        }
        made(answer.get().getKey(), answer.get().getValue());
        patience.renew();
      } else if (patience.exhausted().isPresent()) {
        terminal
            .err()
            .println(Problem.note(recording.game().origin(), patience.exhausted().orElseThrow()));
        return;
      } else {
        Choice choice = lineup.choose(recording, question);
        lineup.doubts().keySet().stream()
            .filter(told::add)
            .forEach(
                doubt -> terminal.err().println(Problem.note(recording.game().origin(), doubt)));
        Step step = recording.choose(choice);
        if (step.isRefused()) {
          throw new BadInputException(
              Location.of(recording.game().board().name()),
              "the options of %s cannot be told apart by name: %s"
                  .formatted(question, step.refusal().orElseThrow()));
        }
        made(choice, step);
      }
    }
  }

  /** Shows how the game stands, and gives what {@code --json} prints. */
  Map<String, @Nullable Object> end() {
    return end(
        new Narrator(recording.game())
            .ending(recording.game().hidesFacts() ? onlooker.state() : recording.state()));
  }

  /** The same with another last line. */
  Map<String, @Nullable Object> end(String ending) {
    State state = onlooker.state();
    Standings standings = new Standings(recording.game());
    out.printf("%n%s%n%s%n", standings.picture(state), ending);
    revealSeed();
    if (saveTo != null && !state.isOver()) {
      out.println("To play on: " + toResume);
    }
    Map<String, @Nullable Object> summary = new LinkedHashMap<>();
    summary.put("result", state.outcome().orElse(Outcome.unfinished()).result().toString());
    summary.put("winner", state.winner().orElse(null));
    summary.put("winners", state.winners());
    if (recording.game().answers(Score.POINTS)) {
      summary.put("scores", FactsJson.numbers(onlooker.scores()));
    }
    summary.put("turns", state.turns());
    summary.put("seed", seedIsKnown ? recording.seed() : null);
    summary.put("engine", recording.game().engine().toString());
    summary.put("facts", state.facts().stream().map(FactsJson::of).toList());
    if (explain.isOn()) {
      summary.put("events", explained.stream().map(EventText::asJson).toList());
    }
    return summary;
  }

  private void tell(@Nullable Choice choice, Step step) {
    for (Sight sight : onlooker.see(before, choice, step)) {
      if (sight.choice() != null) {
        commentary.chose(sight.choice(), sight.before().round());
      }
      commentary.happened(sight.events());
      if (json && explain.isOn()) {
        sight.events().stream().filter(explain::shows).forEach(explained::add);
      }
    }
    before = step.state();
  }
}
