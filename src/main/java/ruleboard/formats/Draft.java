package ruleboard.formats;

import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.pack.Rulebook;

/** What the reader of one format makes of a text. */
public record Draft(
    Board board, Rulebook rulebook, Places places, List<Problem> warnings, BoardFile.Kind kind) {}
