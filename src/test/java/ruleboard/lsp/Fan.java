package ruleboard.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import ruleboard.scenario.Scenarios;

/** The manual's fan, saved in a folder whose name has a space and letters beyond ASCII. */
final class Fan {
  static final String RULE = "a fan blows its robot away";

  private Fan() {}

  static Path saveIn(Path folder) throws IOException {
    Path root = folder.resolve("mine spill æ 游戏");
    for (String file : List.of("pack.yaml", "fan.drl", "windy.yaml", "fan.feature")) {
      Scenarios.write(root, "fan/" + file, text(file));
    }
    return root;
  }

  static String text(String file) throws IOException {
    return StringUtils.substringBetween(
        Files.readString(Path.of("docs/rule-authors.md")), " fan/" + file + "\n", "```");
  }
}
