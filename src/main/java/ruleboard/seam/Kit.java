package ruleboard.seam;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import ruleboard.board.Board;
import ruleboard.board.Floor;

/**
 * A kind of game: a vocabulary of facts, with what reads, draws and plays them. Each layer declares
 * the port that it needs, and asks the kit for it. Kits are found as services.
 */
public interface Kit {
  /** What a game's {@code pack.yaml} calls it, under {@code model}. */
  String name();

  /** What holds for its games unless their {@code pack.yaml} says otherwise. */
  Defaults defaults();

  /** The pack under {@code rules/base} that each of its games is built on, if any. */
  default Optional<String> basePack() {
    return Optional.empty();
  }

  /** The keys of a {@code pack.yaml} that only this kit reads. */
  default List<String> packKeys() {
    return List.of();
  }

  /** The phase in which a turn is taken. A game that ends before it has not had that turn. */
  default Optional<String> phaseOfTurn() {
    return Optional.empty();
  }

  /** The floors that its boards may have. */
  List<Floor> floors();

  /** Whether a board is one of this kit's. */
  boolean owns(Board board);

  /** The most players that a board has room for. */
  int seatsOn(Board board);

  /** The names of so many players on a board, if it names them. */
  default List<String> playersOn(Board board, int count) {
    return board.players();
  }

  /** What makes each of the ports that it fills. */
  Map<Class<?>, Supplier<?>> ports();

  /** A port that every kit must fill. */
  default <P> P port(Class<P> type) {
    return type.cast(requireNonNull(ports().get(type), type.getName()).get());
  }

  /** A port, or the general one if this kit has none of its own. */
  default <P> P port(Class<P> type, P general) {
    return ports().containsKey(type) ? port(type) : general;
  }

  /** The values of {@code players}, {@code registers} and {@code words}. */
  record Defaults(int minPlayers, int maxPlayers, int registers, Terms terms) {}
}
