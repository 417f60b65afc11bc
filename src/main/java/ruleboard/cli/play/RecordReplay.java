package ruleboard.cli.play;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import ruleboard.board.BadInputException;
import ruleboard.formats.BoardFile;
import ruleboard.formats.records.GameRecord;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.MoveReader;
import ruleboard.game.Seat;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;
import ruleboard.pack.RuleOptions;

/** A record of another program's, and the game under which it is played. */
record RecordReplay(GameRecord record, Game game) {
  /** Where a format serves several games, it is the one under which most of the moves are legal. */
  static RecordReplay of(GameRecord record, RuleOptions options, Function<BoardFile, Game> load) {
    List<RecordReplay> candidates = new ArrayList<>();
    BadInputException failure = null;
    for (String board : record.boards()) {
      try {
        candidates.add(new RecordReplay(record, load.apply(record.board(board, options))));
      } catch (BadInputException unfit) {
        // An option may be for just one of the games.
        failure = unfit;
      }
    }
    if (candidates.isEmpty()) {
      throw requireNonNull(failure);
    }
    return Collections.max(candidates, Comparator.comparingInt(RecordReplay::legalMoves));
  }

  Recording begin() {
    return new Recording(game, Collections.nCopies(game.minPlayers(), Seat.HUMAN), 0);
  }

  void play(Recording recording, BiConsumer<Choice, Step> onStep) {
    MoveList.play(new MoveReader(game, record.moves()), recording, onStep, record::errorAt);
  }

  private int legalMoves() {
    Recording trial = begin();
    try {
      play(trial, (choice, step) -> {});
      return Integer.MAX_VALUE;
    } catch (BadInputException refused) {
      return trial.choices().size();
    }
  }
}
