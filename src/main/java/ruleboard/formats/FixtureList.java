package ruleboard.formats;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import ruleboard.board.Fixture;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlValue;

/** A key under which a kit's boards list the fixtures of one noun. */
public record FixtureList(
    String key,
    String noun,
    Role role,
    BiFunction<ItemReader, YamlNode, Optional<Fixture>> reader) {
  /** What becomes of them when their board is a part of another. */
  public enum Role {
    /** They are not numbered, and come with the part. */
    MOUNTED,
    /** The parts bring theirs, unless the whole lists its own. */
    INHERITED,
    /** They stay behind. The whole may list some with each part, in the part's own squares. */
    OF_THE_WHOLE
  }

  public Function<List<String>, YamlValue> layout() {
    return role == Role.MOUNTED ? YamlValue::column : YamlValue::row;
  }
}
