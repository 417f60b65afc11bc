package ruleboard.formats.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Fixture;
import ruleboard.board.Square;

/**
 * What changed in a course, as far as it lies on one of its parts.
 *
 * @param inCourse where a square of the part lies in the course
 */
record PartChange(Board before, Board after, UnaryOperator<Square> inCourse) {
  /** Takes the pack that the part lacks for a type of element, if it lacks one. */
  Board appliedTo(Board part, Function<String, Optional<String>> missingPack) {
    BoardBuilder changed =
        new BoardBuilder(part.game(), part.width(), part.height())
            .name(part.name())
            .description(part.description());
    part.settings().forEach(changed::setting);
    part.fixtures().stream().filter(Fixture::numbered).forEach(changed::fixture);
    Set<String> packs = new LinkedHashSet<>(part.packs());
    packs.removeIf(pack -> before.packs().contains(pack) && !after.packs().contains(pack));
    Set<String> types = new TreeSet<>();
    for (Square own : part.squares()) {
      Square there = inCourse.apply(own);
      changed.floor(
          own, before.floor(there) == after.floor(there) ? part.floor(own) : after.floor(there));
      for (Direction side : Direction.values()) {
        boolean isSame = before.hasWall(there, side) == after.hasWall(there, side);
        if (isSame ? part.hasWall(own, side) : after.hasWall(there, side)) {
          changed.wall(own, side);
        }
      }
      on(
              part,
              own,
              board -> board.fixtures().stream().filter(each -> !each.numbered()).toList(),
              Fixture::at)
          .forEach(each -> changed.fixture(each.moved(own, 0)));
      on(part, own, Board::elements, Element::at)
          .forEach(
              element -> changed.element(new Element(element.type(), own, element.attributes())));
      on(part, own, Board::elements, Element::at).forEach(element -> types.add(element.type()));
    }
    types.forEach(type -> missingPack.apply(type).ifPresent(packs::add));
    packs.forEach(changed::pack);
    return changed.build();
  }

  /** The things of a kind that a square of the part is to have. */
  private <T> List<T> on(
      Board part, Square own, Function<Board, List<T>> all, Function<T, Square> place) {
    BiFunction<Board, Square, List<T>> at =
        (board, square) ->
            all.apply(board).stream().filter(thing -> place.apply(thing).equals(square)).toList();
    List<T> now = at.apply(after, inCourse.apply(own));
    return now.equals(at.apply(before, inCourse.apply(own))) ? at.apply(part, own) : now;
  }
}
