package ruleboard.analysis.tune;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.ArrayList;
import java.util.List;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.board.Board;
import ruleboard.text.Words;

/**
 * What a search has found.
 *
 * @param met whether games that the search never saw show every goal to be met
 * @param changes the edits in words
 * @param searched how many games were played in all
 */
public record Tuned(
    boolean met,
    List<String> changes,
    List<Edit> edits,
    List<String> verdict,
    int searched,
    Report before,
    Report after,
    @JsonIgnore Board board) {
  static Tuned of(Brief brief, Report before, Trials.Confirmed last, Progress progress) {
    List<Edit> edits = Edit.between(brief.file(), last.contender().file());
    Report after =
        edits.isEmpty() && !last.met() && before.games() >= last.report().games()
            ? before
            : last.report();
    Goals goals = brief.goals();
    List<String> verdict = new ArrayList<>();
    if (last.met()) {
      verdict.add(
          (edits.isEmpty()
                  ? "The board meets the goals as it is"
                  : "The goals are met with " + Words.count(edits.size(), "change"))
              + ", as "
              + Words.count(after.games(), "fresh game")
              + " confirm.");
    } else {
      verdict.add(
          progress.isCancelled()
              ? "The search was stopped. This is its best board so far, and no fresh games have confirmed it."
              : "The goals are not shown to be met. This is the nearest board that was found; more to vary, or more minutes, may help.");
    }
    if (edits.isEmpty() && !last.met()) {
      verdict.add("Nothing was changed.");
    }
    if (goals.fair()) {
      verdict.add(
          "For %s and a tolerance of %s, it %sis %s%s."
              .formatted(
                  Words.count(after.players().size(), "player"),
                  Words.exact(goals.look().tolerance()),
                  edits.isEmpty() ? "" : "was " + before.fairness() + ", and ",
                  edits.isEmpty() ? "" : "now ",
                  after.fairness()));
    }
    if (goals.length() != null) {
      verdict.add(
          "The median game %stakes %d %s; the goal is %s."
              .formatted(
                  edits.isEmpty() ? "" : "took " + before.turns().median() + ", and now ",
                  after.turns().median(),
                  after.turnUnit(),
                  goals.length()));
    }
    if (!brief.options().settings().isEmpty() || !brief.options().without().isEmpty()) {
      verdict.add(
          "That holds only under the same --set and --without, which the board does not carry.");
    }
    return new Tuned(
        last.met(),
        edits.stream().map(Edit::words).toList(),
        edits,
        verdict,
        progress.played(),
        before,
        after,
        Edit.apply(edits, brief.file().board(), brief.file().rulebook()));
  }
}
