package ruleboard.formats;

import java.util.Map;
import java.util.Optional;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.pack.Rulebook;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/**
 * The port of a kit whose boards have a grid and a shape of their own, in place of the general one.
 */
public interface OwnSquares {
  /** The players, the shape and what stands on it; nothing if the file has errors. */
  Optional<BoardBuilder> read(YamlNode root, YamlFields fields, Rulebook rulebook, Places places);

  /** The values of the keys that say all that. */
  Map<String, YamlValue> write(Board board);

  static Optional<OwnSquares> of(Rulebook rulebook) {
    return rulebook.kit().ports().containsKey(OwnSquares.class)
        ? Optional.of(rulebook.kit().port(OwnSquares.class))
        : Optional.empty();
  }
}
