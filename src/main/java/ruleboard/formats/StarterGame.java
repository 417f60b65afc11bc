package ruleboard.formats;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.text.StringSubstitutor;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.seam.Kit;
import ruleboard.seam.Kits;
import ruleboard.text.Resources;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlValue;

/** A small game that works: its pack, a board and a scenario. */
public final class StarterGame {
  private StarterGame() {}

  /** The text of each file, by its path. */
  public static Map<String, String> files(String name) {
    if (!Scalars.isName(name)) {
      throw new BadInputException(
          Location.of(name), "a game's name is one word of letters, digits and hyphens");
    }
    // A kit whose games share a base pack is one for inventing games with.
    Kit kit =
        Kits.all().stream().filter(each -> each.basePack().isPresent()).findFirst().orElseThrow();
    StringSubstitutor filler =
        new StringSubstitutor(Map.of("name", name, "quoted", YamlValue.scalar(name)));
    UnaryOperator<String> template =
        file -> filler.replace(Resources.read(kit.getClass(), "game/" + file));
    Map<String, String> files = new LinkedHashMap<>();
    files.put(name + "/pack.yaml", template.apply("pack.yaml"));
    files.put(name + "/" + name + ".drl", template.apply("rules.drl"));
    files.put(name + ".yaml", template.apply("board.yaml"));
    files.put(name + ".feature", template.apply("scenario.txt"));
    return files;
  }
}
