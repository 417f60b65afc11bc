package ruleboard.facts.pieces;

import org.jspecify.annotations.Nullable;

/** Finds where pieces can get to. It knows that pieces block, and nothing of any game. */
final class MoveFinder {
  private final Field field;
  private final Cells cells;

  MoveFinder(Field field, Cells cells) {
    this.field = field;
    this.cells = cells;
  }

  Moves moves(Steps steps) {
    return steps.ways.areListed() ? steps.in(cells) : walked(steps.piece, steps.ways);
  }

  private Moves walked(Piece piece, Ways ways) {
    Moves found = Moves.NONE;
    for (int word = 0; word < cells.words; word++) {
      for (long left = cells.with(piece.code, word); left != 0; left &= left - 1) {
        found = found.size() == 0 ? ways.roomFor(Long.bitCount(left), piece.seat) : found;
        addMoves(
            piece, field.places[word * Long.SIZE + Long.numberOfTrailingZeros(left)], ways, found);
      }
    }
    return found;
  }

  Moves movesFrom(Piece piece, Place from, Ways ways) {
    if (ways.areListed()) {
      return ways.stepsOf(field, piece).in(cells, from);
    }
    Moves found = ways.roomFor(1, piece.seat);
    addMoves(piece, from, ways, found);
    return found;
  }

  private void addMoves(Piece piece, Place from, Ways ways, Moves found) {
    for (int index = 0; ways.anywhere && index < field.places.length; index++) {
      add(piece, from, field.places[index], found);
    }
    for (Ways.Way way : ways.of(piece.seat)) {
      Place to = way.next[from.index];
      for (int steps = 1; to != null && steps <= ways.most; steps++) {
        if (steps >= ways.least) {
          add(piece, from, to, found);
        }
        to = cells.codes[to.index] == 0 ? way.next[to.index] : null;
      }
    }
  }

  Moves jumps(Steps steps) {
    Moves found = Moves.NONE;
    for (int word = 0; word < cells.words; word++) {
      for (long left = steps.mayHop(cells, word); left != 0; left &= left - 1) {
        Place from = field.places[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
        found = withJumps(found, steps.piece, from, steps.ways, null);
      }
    }
    return found;
  }

  /**
   * Adds the jumps from a place. Pieces that were jumped before stay in the way until the move is
   * over.
   */
  Moves withJumps(Moves before, Piece piece, Place from, Ways ways, @Nullable Move sofar) {
    Moves found = before;
    Place left = sofar == null ? from : sofar.getFrom();
    for (Ways.Way way : ways.of(piece.seat)) {
      Place over = way.next[from.index];
      while (ways.most > 1 && over != null && isFree(over, left)) {
        over = way.next[over.index];
      }
      if (over == null
          || !isRival(over, piece.seat)
          || (sofar != null && sofar.getTaken().contains(over))) {
        continue;
      }
      for (Place to = way.next[over.index];
          to != null && isFree(to, left);
          to = ways.most > 1 ? way.next[to.index] : null) {
        found = found.size() == 0 ? new Moves(2).perhapsRepeated() : found;
        found.append(
            sofar == null ? Move.jump(piece, from, over, to, ways) : sofar.goingOn(over, to));
      }
    }
    return found;
  }

  Moves along(Piece piece, Region track, int steps) {
    Moves found = new Moves(8).perhapsRepeated();
    for (int at = 0; steps != 0 && at < track.size(); at++) {
      if (cells.codes[track.get(at).index] != piece.code || at + steps < 0) {
        continue;
      }
      if (at + steps < track.size()) {
        add(piece, track.get(at), track.get(at + steps), found);
      } else if (at + steps == track.size()) {
        found.append(Move.step(piece, track.get(at), null, false));
      }
    }
    return found;
  }

  boolean reaches(Piece piece, Ways ways, Place target) {
    return ways.anywhere
        ? cells.count(piece.code) > (cells.codes[target.index] == piece.code ? 1 : 0)
        : ways.mayReach(piece, cells, target) && isFoundBackwards(piece, ways, target);
  }

  private boolean isFoundBackwards(Piece piece, Ways ways, Place target) {
    for (Ways.Way way : ways.of(piece.seat)) {
      Place from = way.previous[target.index];
      int steps = 1;
      for (; from != null && cells.codes[from.index] == 0 && steps < ways.most; steps++) {
        from = way.previous[from.index];
      }
      if (from != null && cells.codes[from.index] == piece.code && steps >= ways.least) {
        return true;
      }
    }
    return false;
  }

  /** Adds a move to a place, unless the player's own piece is there. */
  void add(Piece piece, @Nullable Place from, Place to, Moves found) {
    if (field.owners[cells.codes[to.index]] != piece.seat + 1) {
      found.append(Move.step(piece, from, to, cells.codes[to.index] != 0));
    }
  }

  private boolean isFree(Place place, @Nullable Place left) {
    return cells.codes[place.index] == 0 || place.equals(left);
  }

  private boolean isRival(Place place, int seat) {
    Piece there = field.pieces[cells.codes[place.index]];
    return there != null && there.seat != seat;
  }
}
