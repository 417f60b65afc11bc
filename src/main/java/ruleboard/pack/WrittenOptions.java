package ruleboard.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@link RuleOptions} in a form that JSON can carry to another process. */
public record WrittenOptions(
    List<String> packs,
    List<String> without,
    Map<String, String> settings,
    @Nullable String rulesDir) {
  public static WrittenOptions of(RuleOptions options) {
    return new WrittenOptions(
        options.packs(),
        options.without(),
        options.settings(),
        Objects.toString(options.rulesDir(), null));
  }

  public RuleOptions read() {
    return new RuleOptions(packs, without, settings, rulesDir == null ? null : Path.of(rulesDir));
  }
}
