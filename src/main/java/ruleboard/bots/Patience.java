package ruleboard.bots;

import java.util.Optional;
import ruleboard.game.save.Recording;
import ruleboard.text.Words;

/**
 * How long bots may go on by themselves, since rules that an author wrote may never end a game. It
 * counts from a person's last choice, so people always play to the end.
 */
public final class Patience {
  private final Lineup lineup;
  private final Recording recording;
  private int sinceRound;
  private int sinceChoice;

  public Patience(Lineup lineup, Recording recording) {
    this.lineup = lineup;
    this.recording = recording;
    renew();
  }

  /** Counts afresh from where the game stands. */
  public void renew() {
    sinceRound = Math.max(0, recording.state().round() - 1);
    sinceChoice = recording.choices().size();
  }

  /** Why the bots stop here, if they do. */
  public Optional<String> exhausted() {
    int rounds = recording.state().round() - sinceRound;
    return lineup.givesUp(rounds, recording.choices().size() - sinceChoice)
        ? Optional.of(
            "the bots stop after %s by themselves, since this game may never end"
                .formatted(Words.count(rounds - 1, recording.game().terms().turn())))
        : Optional.empty();
  }
}
