package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;
import ruleboard.scenario.Language;
import ruleboard.scenario.Script;
import ruleboard.scenario.StepFailure;

/** Writes the steps of a game of robots. */
public final class RobotExport {
  private static final List<Column> CHECKED =
      List.of(
          Column.ROBOT,
          Column.AT,
          Column.FACING,
          Column.DAMAGE,
          Column.LIVES,
          Column.FLAGS,
          Column.ARCHIVE,
          Column.POWER,
          Column.LOCKED);
  private static final Map<String, String> SAYING_YES =
      Map.of(
          RobotWords.POWER_DOWN, "will announce a power down when asked",
          RobotWords.STAY_DOWN, "chooses to stay down",
          RobotWords.RETURN_DOWN, "chooses to return powered down");

  private final Game game;
  private final int players;
  private final long seed;
  private final Script script;
  private final List<RoundPart> stretches;

  public RobotExport(Game game, int players, long seed, List<Choice> choices, Script script) {
    this.game = game;
    this.players = players;
    this.seed = seed;
    this.script = script;
    stretches = new ArrayList<>(RoundPart.of(game, game.beforeSetup(players, seed), choices));
    // Only a register uses up the choices of a pack that were made along with the programs.
    int last = stretches.size() - 1;
    if (last >= 0
        && stretches.get(last).kind() == RoundPart.Kind.PROGRAMS
        && !stretches.get(last).end().isOver()) {
      stretches.remove(last);
    }
  }

  public State writeWhole() {
    return writeFromDocks(stretches, 0);
  }

  /** From a table of robots if that plays the round alike, or else from the start of the game. */
  public State writeRound(int round) {
    List<RoundPart> played =
        stretches.stream()
            .filter(stretch -> stretch.round() == round)
            .dropWhile(stretch -> stretch.kind() != RoundPart.Kind.REGISTER)
            .toList();
    if (played.isEmpty() || !playsAlikeFromTable(played)) {
      return writeFromDocks(
          stretches.stream().filter(stretch -> stretch.round() <= round).toList(), round);
    }
    script.given("these robots:");
    script.table(table(played.get(0).start(), Column.PROGRAM));
    writeInDetail(played);
    return played.get(played.size() - 1).end();
  }

  private boolean playsAlikeFromTable(List<RoundPart> played) {
    try {
      List<RobotRow> rows =
          RobotRow.read(table(played.get(0).start(), Column.PROGRAM), Language.of("en"));
      RobotPlay play = RobotPlay.fromTable(game, rows, seed);
      for (RoundPart stretch : played) {
        stretch.answers().forEach(answered -> play.match().choose(answered.choice()));
        if (stretch.kind() == RoundPart.Kind.REGISTER) {
          play.playRegisters(1);
        } else {
          play.finishRound();
        }
        play.match().checkChoicesWereUsed();
        if (!table(play.state()).equals(table(stretch.end()))
            || !play.state().listedFacts().equals(stretch.end().listedFacts())
            || !play.state().outcome().equals(stretch.end().outcome())) {
          return false;
        }
      }
      return true;
    } catch (StepFailure | RuleFaultException differs) {
      return false;
    }
  }

  private State writeFromDocks(List<RoundPart> played, int roundInDetail) {
    script.when("a game starts with " + players + (players == 1 ? " robot" : " robots"));
    if (played.isEmpty()) {
      State start = RobotPlay.fromDocks(game, players, seed).state();
      if (!Robots.in(start).isEmpty()) {
        writeCheck(start);
      }
      return start;
    }
    Map<Integer, List<RoundPart>> rounds =
        played.stream()
            .collect(Collectors.groupingBy(RoundPart::round, TreeMap::new, Collectors.toList()));
    rounds.forEach(
        (round, parts) -> {
          script.comment("Round " + round);
          RoundPart last = parts.get(parts.size() - 1);
          if (round == roundInDetail
              || !(last.end().isOver() || last.end().round() > round)
              || last.kind() == RoundPart.Kind.DEAL) {
            writeInDetail(parts);
          } else {
            writeInBrief(parts);
          }
        });
    return played.get(played.size() - 1).end();
  }

  private void writeInBrief(List<RoundPart> round) {
    List<RoundPart.Answered> later = new ArrayList<>();
    for (RoundPart stretch : round) {
      switch (stretch.kind()) {
        case DEAL -> writeDeal(stretch);
        case PROGRAMS -> writePrograms(stretch);
        case REGISTER, CLEAN_UP -> later.addAll(stretch.answers());
      }
    }
    writeChoices(later);
    script.when("the round is finished");
    writeCheck(round.get(round.size() - 1).end());
  }

  private void writeInDetail(List<RoundPart> round) {
    for (RoundPart stretch : round) {
      if (stretch.kind() == RoundPart.Kind.DEAL) {
        writeDeal(stretch);
        writeCheck(stretch.end(), Column.HAND);
      } else if (stretch.kind() == RoundPart.Kind.PROGRAMS && !stretch.end().isOver()) {
        writePrograms(stretch);
      } else {
        writeChoices(stretch.answers());
        script.when(
            stretch.kind() == RoundPart.Kind.REGISTER
                ? "1 register is played"
                : "the round is finished");
        writeCheck(stretch.end());
      }
    }
  }

  private void writeDeal(RoundPart stretch) {
    writeChoices(stretch.answers());
    script.when(stretch.round() == 1 ? "the cards are dealt" : "the next round starts");
  }

  private void writePrograms(RoundPart stretch) {
    List<RoundPart.Answered> answers = stretch.answers();
    boolean usual =
        answers.stream()
            .allMatch(
                each ->
                    each.phase().equals(RobotWords.PROGRAM)
                        && each.choice().kind().equals(RobotWords.PROGRAM)
                        && isOnlyOne(each, answers));
    if (!usual) {
      writeChoices(answers);
      return;
    }
    answers.stream()
        .filter(answered -> !answered.isDefault())
        .map(RoundPart.Answered::choice)
        .forEach(
            choice ->
                script.when(
                    "robot "
                        + choice.player()
                        + " programs "
                        + Script.quoted(String.join(", ", choice.picks()))));
  }

  private void writeChoices(List<RoundPart.Answered> answers) {
    for (RoundPart.Answered answered : answers) {
      Choice choice = answered.choice();
      String robot = "robot " + choice.player();
      String picks = String.join(", ", choice.picks()).toLowerCase(Locale.ROOT);
      String yes = isOnlyOne(answered, answers) ? SAYING_YES.get(choice.kind()) : null;
      if (yes != null && picks.equals(Question.YES)) {
        script.when(robot + " " + yes);
      } else if (choice.kind().equals(RobotWords.RETURN)
          && picks.matches("[a-z]+[0-9]+ (north|east|south|west)")) {
        script.when(robot + " chooses to return at " + picks.replace(" ", " facing "));
      } else if (yes == null || !answered.isDefault()) {
        script.answers(robot, choice);
      }
    }
  }

  private static boolean isOnlyOne(RoundPart.Answered answered, List<RoundPart.Answered> answers) {
    Choice choice = answered.choice();
    return answers.stream()
            .map(RoundPart.Answered::choice)
            .filter(
                other ->
                    other.player().equals(choice.player()) && other.kind().equals(choice.kind()))
            .count()
        == 1;
  }

  private void writeCheck(State state, Column... more) {
    script.then("the robots are:");
    script.table(table(state, more));
  }

  static List<List<String>> table(State state, Column... more) {
    List<Column> columns = Stream.concat(CHECKED.stream(), Stream.of(more)).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(columns.stream().map(Column::toString).toList());
    Robots.in(state)
        .forEach(robot -> rows.add(columns.stream().map(column -> column.of(robot)).toList()));
    return rows;
  }
}
