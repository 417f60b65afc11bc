package ruleboard.cli.play;

import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.bots.Lineup;
import ruleboard.cli.common.Terminal;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Notation;
import ruleboard.game.Onlooker;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.TypedAnswer;
import ruleboard.game.save.Recording;
import ruleboard.picture.Painter;
import ruleboard.text.TextTable;

/** Puts a game's questions to the person at the terminal. */
final class Human {
  private static final int MOST_LISTED_SQUARES = 16;
  private static final String HELP = "You may also type hint, board, legend or quit.";

  /** A terminal's second screen, which leaves nothing to scroll back to. */
  private static final String OPEN_PRIVATE = "\033[?1049h\033[H";

  private static final String CLOSE_PRIVATE = "\033[2J\033[?1049l";

  private final BufferedReader in;
  private final PrintWriter out;
  private final boolean echoes;
  private final Recording recording;
  private final Lineup lineup;
  private final Standings standings;

  /** The screen, if several people sit at it. */
  private final @Nullable PrintWriter sharedScreen;

  private String lastShown = "";

  Human(Terminal terminal, PrintWriter out, Recording recording, Lineup lineup, boolean isShared) {
    sharedScreen = isShared && terminal.interactive() ? terminal.rawOut() : null;
    this.in = terminal.in();
    this.echoes = terminal.interactive();
    this.out = out;
    this.recording = recording;
    this.lineup = lineup;
    standings = new Standings(recording.game());
  }

  /** Asks until the game takes an answer. Gives none if the person quits or the input ends. */
  Optional<Map.Entry<Choice, Step>> answer(Question question) {
    if (sharedScreen == null || !Onlooker.isSecret(recording.game(), recording.state(), question)) {
      return ask(question);
    }
    out.printf(
        "Hand the screen to %s, and press Enter. ",
        recording.game().terms().nameOf(question.getPlayer()));
    if (readLine() == null) {
      return Optional.empty();
    }
    sharedScreen.append(OPEN_PRIVATE).flush();
    lastShown = "";
    try {
      return ask(question);
    } finally {
      sharedScreen.append(CLOSE_PRIVATE).flush();
    }
  }

  private Optional<Map.Entry<Choice, Step>> ask(Question question) {
    show(question);
    while (true) {
      out.print(prompt(question));
      out.flush();
      String typed = readLine();
      if (typed == null || !echoes) {
        out.println(typed == null ? "" : typed);
      }
      if (typed == null) {
        return Optional.empty();
      }
      String word = typed.strip().toLowerCase(Locale.ROOT);
      boolean isOption = question.optionNames().stream().anyMatch(word::equalsIgnoreCase);
      if (!isOption && word.matches("quit|exit")) {
        return Optional.empty();
      }
      if (isOption || !obey(word, question)) {
        Choice choice = inFull(question, TypedAnswer.read(question, typed));
        Step step = recording.choose(choice);
        if (!step.isRefused()) {
          return Optional.of(Map.entry(choice, step));
        }
        out.println("That will not do: " + step.refusal().orElseThrow() + ".");
      }
    }
  }

  private static Choice inFull(Question question, Choice choice) {
    List<?> defaults = question.getDefaults();
    return choice.picks().isEmpty() && defaults != null ? Choice.of(question, defaults) : choice;
  }

  /** Carries out a word that is no answer, and tells whether it was one. */
  private boolean obey(String word, Question question) {
    State state = recording.state();
    List<?> defaults = question.getDefaults();
    if (word.matches("help|\\?") || (word.isEmpty() && (defaults == null || defaults.isEmpty()))) {
      out.println(howToAnswer(question) + " " + HELP);
    } else if (word.equals("hint")) {
      // Neither the seed nor the count of choices, which are secrets, may colour the advice.
      List<?> picks = lineup.pick(Seat.BOT, question, 0, state.round(), () -> state);
      out.println("A bot would pick: " + String.join(", ", Choice.of(question, picks).picks()));
    } else if (word.equals("board")) {
      lastShown = "";
      show(question);
    } else if (word.equals("legend")) {
      out.print(standings.legend(state.viewOf(question.getPlayer())));
    } else {
      return false;
    }
    return true;
  }

  private void show(Question question) {
    State view = recording.state().viewOf(question.getPlayer());
    String picture = standings.picture(view);
    if (!picture.equals(lastShown)) {
      out.println();
      out.print(picture);
      if (lastShown.isEmpty()) {
        out.print("\n" + standings.legend(view) + HELP + "\n");
      }
      lastShown = picture;
    }
    boolean cards = Notation.of(recording.game()).offersCards(question);
    if (TypedAnswer.isNumbered(question)) {
      out.println(
          cards
              ? "\nThe hand of " + recording.game().terms().nameOf(question.getPlayer()) + ":"
              : "\nThe options:");
      List<String> names = question.optionNames();
      TextTable table = new TextTable("  ");
      for (int from = 0; from < names.size(); from += 5) {
        table.row(
            IntStream.range(from, Math.min(from + 5, names.size()))
                .mapToObj(index -> (index + 1) + ") " + names.get(index))
                .toArray());
      }
      out.print(table);
    } else if (!TypedAnswer.isYesOrNo(question)
        && question.getOptions().size() <= MOST_LISTED_SQUARES) {
      List<String> names = question.optionNames();
      out.println(
          "Open: "
              + String.join(
                  names.stream().anyMatch(name -> name.contains(" ")) ? ", " : " ", names));
    }
    Painter.of(recording.game().board())
        .reminders(view, question)
        .forEach(line -> out.println("  " + line));
  }

  private String prompt(Question question) {
    List<?> defaults = question.getDefaults();
    String how = "";
    if (TypedAnswer.isYesOrNo(question)) {
      how = List.of(Question.YES).equals(defaults) ? " [Y/n]" : " [y/N]";
    } else if (question.getCount() > 1) {
      how = " (" + question.getCount() + " numbers, in order)";
    } else if (defaults != null && !defaults.isEmpty()) {
      how = " [" + defaults.get(0) + "]";
    }
    return "%s: %s%s > "
        .formatted(
            recording.game().terms().titleOf(question.getPlayer()), question.getPrompt(), how);
  }

  private static String howToAnswer(Question question) {
    if (TypedAnswer.isYesOrNo(question)) {
      return "Type y or n.";
    }
    if (question.getCount() > 1) {
      String example =
          IntStream.rangeClosed(1, question.getCount())
              .mapToObj(Integer::toString)
              .collect(joining(" "));
      return "Type "
          + question.getCount()
          + " different numbers from the list, such as "
          + example
          + ".";
    }
    return TypedAnswer.isNumbered(question)
        ? "Type a number or a name from the list."
        : "Type one of the options, such as " + question.getOptions().get(0) + ".";
  }

  private @Nullable String readLine() {
    try {
      return in.readLine();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
