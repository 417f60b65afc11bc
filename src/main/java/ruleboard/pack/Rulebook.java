package ruleboard.pack;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.seam.Kit;
import ruleboard.seam.Terms;
import ruleboard.text.yaml.YamlNode;

/**
 * A game's pack and the added ones, put together but not compiled.
 *
 * @param registers how many a round has
 * @param mostRegisters the most that any of the packs gives a round, which a board may name
 * @param packs the kit's base if it has one, the game's own, then the added ones in the order in
 *     which they replace rules
 * @param phases every phase, in order
 * @param settings every setting, by name
 * @param elements every element type, by name
 * @param without the rules to switch off, each with where that was asked for
 * @param manifests the {@code pack.yaml} of each pack, for the keys that the kit reads
 */
public record Rulebook(
    String game,
    Kit kit,
    Terms terms,
    int registers,
    int mostRegisters,
    int minPlayers,
    int maxPlayers,
    List<Pack> packs,
    List<PhaseSpec> phases,
    Map<String, Setting> settings,
    Map<String, ElementType> elements,
    CardPlan cards,
    Map<String, Location> without,
    List<YamlNode> manifests) {
  /** The game's own pack. */
  public Pack ownPack() {
    return packs.get(kit.basePack().isPresent() ? 1 : 0);
  }

  /** The packs that a board or an option has added. */
  public List<Pack> addedPacks() {
    return packs.subList(packs.indexOf(ownPack()) + 1, packs.size());
  }

  public int minPlayersOn(Board board) {
    return Math.max(minPlayers, board.players().size());
  }

  public int maxPlayersOn(Board board) {
    return Math.min(maxPlayers, kit.seatsOn(board));
  }

  /** What the last pack that explains a kind of question says of it, or nothing. */
  public String helpOn(String kind) {
    return manifests.stream()
        .flatMap(
            manifest ->
                manifest
                    .peek("help")
                    .flatMap(help -> help.peek(kind))
                    .flatMap(YamlNode::text)
                    .stream())
        .reduce("", (earlier, later) -> later);
  }

  /** By the name of a rule that ends the game, what its players call that ending. */
  public Map<String, String> endings() {
    return manifests.stream()
        .flatMap(manifest -> manifest.peek("endings").stream())
        .flatMap(all -> all.entries().stream())
        .collect(
            Collectors.toMap(
                YamlNode.Entry::name,
                entry -> entry.value().text().orElse(""),
                (earlier, later) -> later));
  }

  /**
   * The kinds of question whose answers the rules get at once, though others are asked the same.
   */
  public Set<String> openQuestions() {
    return manifests.stream()
        .flatMap(manifest -> manifest.peek("open-questions").stream())
        .flatMap(kinds -> kinds.isList() ? kinds.items().stream() : Stream.of(kinds))
        .flatMap(kind -> kind.text().stream())
        .collect(toSet());
  }

  /** Whether players care for their scores, and not for who wins. */
  public boolean isForStakes() {
    return manifests.stream()
        .flatMap(manifest -> manifest.peek("played-for").flatMap(YamlNode::text).stream())
        .reduce("", (earlier, later) -> later)
        .equalsIgnoreCase("stakes");
  }

  public BotPlan bots() {
    return BotPlan.in(manifests);
  }

  /** The phases that run only in the games that a bot imagines. */
  public List<String> phasesInSearch() {
    return phases.stream()
        .filter(phase -> phase.runs() == PhaseSpec.Runs.IN_SEARCH)
        .map(PhaseSpec::name)
        .toList();
  }

  /** These rules with another text for one of their files. */
  public Rulebook withText(String fileName, String text) {
    List<Pack> changed =
        packs.stream()
            .map(
                pack ->
                    new Pack(
                        pack.name(),
                        pack.description(),
                        pack.files().stream()
                            .map(
                                file ->
                                    file.name().equals(fileName)
                                        ? new RuleFile(fileName, text)
                                        : file)
                            .toList(),
                        pack.hash(),
                        pack.path(),
                        pack.saliences()))
            .toList();
    return with(changed, settings);
  }

  public Rulebook withSetting(Setting setting) {
    Map<String, Setting> changed = new LinkedHashMap<>(settings);
    changed.put(setting.name(), setting);
    return with(packs, changed);
  }

  private Rulebook with(List<Pack> otherPacks, Map<String, Setting> otherSettings) {
    return new Rulebook(
        game,
        kit,
        terms,
        registers,
        mostRegisters,
        minPlayers,
        maxPlayers,
        otherPacks,
        phases,
        otherSettings,
        elements,
        cards,
        without,
        manifests);
  }
}
