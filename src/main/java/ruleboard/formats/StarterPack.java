package ruleboard.formats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.pack.Library;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.Resources;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlValue;

/** A small pack that works: an element, a phase for it and one rule. */
public final class StarterPack {
  private static final String SPARE_TOKENS = "*%$&!?=";

  private StarterPack() {}

  /** The text of each file, by its name. */
  public static Map<String, String> files(String name, String game, RuleOptions options) {
    if (!Scalars.isName(name)) {
      throw new BadInputException(
          Location.of(name), "a pack's name is one word of letters, digits and hyphens");
    }
    Library library = new Library(options);
    Rulebook rulebook = library.rulebook(game);
    if (Scalars.among(name, rulebook.elements().keySet()).isPresent()) {
      throw new BadInputException(
          Location.of(name), "the game has an element of this name; choose another");
    }
    List<String> phases = rulebook.phases().stream().map(PhaseSpec::name).toList();
    String phase = Scalars.among(name, phases).isPresent() ? name + "-phase" : name;
    StringSubstitutor filler =
        new StringSubstitutor(
            Map.of(
                "name", name,
                "quoted", YamlValue.scalar(name),
                "game", rulebook.game(),
                "phase", phase,
                "quotedPhase", YamlValue.scalar(phase),
                "lastPhase", YamlValue.scalar(lastPhase(rulebook.phases())),
                "token", YamlValue.scalar(freeToken(name, library, rulebook))));
    Class<?> kit = rulebook.kit().getClass();
    Map<String, String> files = new LinkedHashMap<>();
    files.put("pack.yaml", filler.replace(Resources.read(kit, "starter.yaml")));
    files.put(name + ".drl", filler.replace(Resources.read(kit, "starter.drl")));
    return files;
  }

  /** The last phase of a register, or of a turn in a game that has no registers. */
  private static String lastPhase(List<PhaseSpec> phases) {
    return phases.stream()
        .filter(phase -> phase.runs() == PhaseSpec.Runs.EACH_REGISTER)
        .reduce((earlier, later) -> later)
        .or(
            () ->
                phases.stream()
                    .filter(phase -> phase.runs().isPartOfGame())
                    .reduce((earlier, later) -> later))
        .orElseThrow()
        .name();
  }

  private static String freeToken(String name, Library library, Rulebook rulebook) {
    Legend legend = new Legend(rulebook);
    YamlBoardReader.USUAL_PLAYERS.forEach(legend::addPlayer);
    return (name.toUpperCase(Locale.ROOT) + SPARE_TOKENS)
        .codePoints()
        .filter(character -> Character.isLetter(character) || SPARE_TOKENS.indexOf(character) >= 0)
        .mapToObj(Character::toString)
        .filter(token -> !legend.knows(token))
        .filter(token -> library.packWithElement(rulebook.game(), token).isEmpty())
        .findFirst()
        .orElse("new");
  }
}
