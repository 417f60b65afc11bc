package ruleboard.cli.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Outcome;
import ruleboard.formats.records.GameRecord;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.MoveReader;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.story.Narrator;
import ruleboard.text.Words;

/** A record of another program's as it is played, and what is then said of its result. */
final class RecordReplay {
  /** The move by which a game's rules let a player claim a draw. Records do not write it. */
  private static final String CLAIM = "claim";

  private final GameRecord record;
  private final Game game;
  private final Recording recording;
  private final Optional<Outcome> recorded;
  private final List<String> gaps;
  private boolean goesOn;

  RecordReplay(GameRecord record, Game game) {
    this.record = record;
    this.game = game;
    gaps = record.start().gaps();
    recording = new Recording(game, Collections.nCopies(game.minPlayers(), Seat.HUMAN), 0);
    List<String> players = recording.state().players();
    recorded =
        switch (record.result().says()) {
          case NOTHING -> Optional.empty();
          case FIRST -> Optional.of(Outcome.wonBy(players.get(0)));
          case SECOND -> players.stream().skip(1).findFirst().map(Outcome::wonBy);
          case DRAW -> Optional.of(Outcome.draw());
          case VOID -> Optional.of(Outcome.unfinished());
        };
  }

  Recording recording() {
    return recording;
  }

  /** Plays the moves. Players who overlooked that their game was drawn may have played on. */
  void play(BiConsumer<Choice, Step> onStep) {
    MoveReader moves = new MoveReader(game, record.moves());
    while (moves.hasNext() && !isDrawnByBoth()) {
      MoveList.playNext(moves, recording, onStep, record::errorAt);
    }
    goesOn = moves.hasNext();
  }

  /** The choices that lead to nothing that the record contradicts. */
  List<Choice> agreedChoices() {
    List<Choice> all = recording.choices();
    return contradicts(recording.state()) && !all.isEmpty() ? all.subList(0, all.size() - 1) : all;
  }

  /** Says so if {@link #agreedChoices} are not all. */
  Optional<Problem> shortening() {
    return Optional.of(
            Problem.note(
                Location.of(record.source().file()),
                "the scenario stops before the last move, which ends the game otherwise than the record says"))
        .filter(note -> contradicts(recording.state()));
  }

  /** The last line of the story. */
  String ending() {
    State state = recording.state();
    return overruling()
        .map(
            outcome ->
                "By the record (%s), %s after %s."
                    .formatted(
                        record.result().text(),
                        inWords(outcome),
                        Words.count(state.turns(), game.terms().turn())))
        .orElseGet(() -> new Narrator(game).ending(state));
  }

  /** Puts the record's result into what {@code --json} prints. */
  void addResult(Map<String, @Nullable Object> summary) {
    overruling()
        .ifPresent(
            outcome -> {
              summary.put("result", outcome.result().toString());
              summary.put("winner", outcome.winner());
              summary.put("winners", outcome.winners());
            });
    summary.put("recorded", record.result().text().isEmpty() ? null : record.result().text());
    summary.put("difference", difference().orElse(null));
  }

  /** What a reader should know of the result. */
  List<Problem> remarks() {
    Location file = Location.of(record.source().file());
    List<Problem> remarks = new ArrayList<>();
    difference().ifPresent(why -> remarks.add(Problem.warning(file, why)));
    if (goesOn) {
      remarks.add(
          Problem.note(
              file, "the rules draw the game here, and the record's later moves are not played"));
    }
    if (recording.state().isOver() && recorded.isEmpty() && !gaps.isEmpty()) {
      remarks.add(
          Problem.warning(
              file,
              "the record has no result to check this count by, and " + String.join("; ", gaps)));
    }
    return remarks;
  }

  /** The record's outcome, where it is given in place of what the moves lead to. */
  private Optional<Outcome> overruling() {
    State state = recording.state();
    boolean canClaim =
        state.questions().stream().anyMatch(open -> open.optionNames().contains(CLAIM));
    return recorded.filter(
        outcome -> contradicts(state) || (canClaim && outcome.equals(Outcome.draw())));
  }

  private Optional<String> difference() {
    State state = recording.state();
    if (!state.isOver()) {
      return Optional.empty();
    }
    Map<String, Double> scores = game.scores(state);
    double lead =
        scores.values().stream().reduce((first, second) -> Math.abs(first - second)).orElse(0.0);
    boolean otherLead =
        !scores.isEmpty() && record.result().margin().stream().anyMatch(given -> given != lead);
    if (!contradicts(state) && !otherLead) {
      return Optional.empty();
    }
    String ours =
        scores.isEmpty()
            ? "by these rules its moves end otherwise"
            : "the count here is "
                + Words.and(
                    scores.entrySet().stream()
                        .map(each -> Words.exact(each.getValue()) + " for " + each.getKey())
                        .toList());
    String why =
        gaps.isEmpty()
            ? "it may be mistyped, or the game was decided off the board or under other rules"
            : String.join("; ", gaps);
    return Optional.of(
        "the record's result is %s, but %s: %s".formatted(record.result().text(), ours, why));
  }

  private boolean contradicts(State state) {
    return state.isOver() && recorded.isPresent() && !recorded.equals(state.outcome());
  }

  private boolean isDrawnByBoth() {
    return recorded.equals(Optional.of(Outcome.draw()))
        && recorded.equals(recording.state().outcome());
  }

  private String inWords(Outcome outcome) {
    return switch (outcome.result()) {
      case WON -> game.terms().nameOf(outcome.winners().get(0)) + " won";
      case DRAW -> "the game is a draw";
      case UNFINISHED -> "the game has no result";
    };
  }
}
