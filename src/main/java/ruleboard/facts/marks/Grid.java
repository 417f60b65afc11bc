package ruleboard.facts.marks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Lasting;

/** The marks on the board, and the squares that may be played. There is always just one. */
@PublicApi
public final class Grid implements Lasting {
  private Marks marks;
  private OpenSquares open;

  /** The grid before setup: the board's own marks, and no square open. */
  public Grid(Board board) {
    this(Marks.of(board));
  }

  private Grid(Marks marks) {
    this(marks, OpenSquares.none(marks.layout, "no rule has opened it"));
  }

  private Grid(Marks marks, OpenSquares open) {
    this.marks = marks;
    this.open = open;
  }

  public Marks getMarks() {
    return marks;
  }

  public void setMarks(Marks marks) {
    this.marks = requireNonNull(marks, "marks");
  }

  public OpenSquares getOpen() {
    return open;
  }

  public void setOpen(OpenSquares open) {
    this.open = requireNonNull(open, "open");
  }

  @Override
  public Grid copy() {
    return new Grid(marks, open);
  }

  @Override
  public Grid withoutOffers() {
    return new Grid(marks);
  }

  @Override
  public int rank() {
    return 0;
  }

  @Override
  public Object key() {
    return new Key(marks, open.bits());
  }

  @Override
  public long fingerprint() {
    return marks.fingerprint() + Arrays.hashCode(open.bits());
  }

  @Override
  public Map<String, Object> describe() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("marks", marks);
    fields.put("open", open);
    return fields;
  }

  @Override
  public String toString() {
    return "the grid";
  }

  private static final class Key {
    private final Marks marks;
    private final long[] open;

    Key(Marks marks, long[] open) {
      this.marks = marks;
      this.open = open;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && marks.equals(key.marks) && Arrays.equals(open, key.open);
    }

    @Override
    public int hashCode() {
      return marks.hashCode();
    }
  }

  @Override
  public Map<Square, String> marksToDraw() {
    return getMarks().toMap();
  }
}
