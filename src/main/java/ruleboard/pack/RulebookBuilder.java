package ruleboard.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Lays the {@code pack.yaml} of each added pack over the game's. */
final class RulebookBuilder {
  private static final List<String> KEYS =
      List.of("description", "model", "players", "phases", "settings", "elements", "without");
  private static final int MOST_PLAYERS = 99;

  private final String game;
  private final Model model;
  private final List<Problem> problems;
  private final List<Pack> packs = new ArrayList<>();
  private final PhaseList phases = new PhaseList();
  private final SettingTable settings = new SettingTable();
  private final ElementTable elements;
  private final Map<String, Location> without = new LinkedHashMap<>();
  private int minPlayers = 1;
  private int maxPlayers = MOST_PLAYERS;

  /**
   * Starts from a game's own pack.
   *
   * @param problems where errors go that leave something to build on
   */
  RulebookBuilder(PackSource source, List<Problem> problems) {
    this.problems = problems;
    game = source.name();
    YamlNode manifest = source.manifest();
    YamlFields fields = manifest.fields(KEYS);
    model =
        fields
            .require("model")
            .flatMap(node -> node.oneOf(List.of("marks", "robots")))
            .map(word -> word.equals("marks") ? Model.MARKS : Model.ROBOTS)
            .orElseThrow(() -> new BadInputException(manifest.findings().errors()));
    elements = new ElementTable(model);
    if (fields.get("players").isEmpty()) {
      minPlayers = model == Model.MARKS ? 2 : 1;
      maxPlayers = model == Model.MARKS ? 4 : 8;
    }
    fields
        .require("phases")
        .filter(node -> node.items().isEmpty())
        .ifPresent(node -> node.error("a game needs at least one phase"));
    merge(source, manifest, fields);
  }

  void add(PackSource source) {
    try {
      YamlNode manifest = source.manifest();
      YamlFields fields = manifest.fields(KEYS);
      Optional<YamlNode.Entry> ownModel = fields.entry("model");
      if (ownModel.isPresent()) {
        throw manifest
            .findings()
            .fatal(
                ownModel.get().key().start(),
                "only a game has a \"model\", and this pack is added to the game " + game);
      }
      merge(source, manifest, fields);
    } catch (BadInputException error) {
      problems.addAll(error.problems());
    }
  }

  void assign(Assignment assignment) {
    settings.assign(assignment).ifPresent(problems::add);
  }

  Map<String, String> assignedSettings() {
    return settings.assigned();
  }

  void switchOff(Mention rule) {
    without.putIfAbsent(rule.text(), rule.location());
  }

  Rulebook build() {
    return new Rulebook(
        game,
        model,
        minPlayers,
        maxPlayers,
        List.copyOf(packs),
        phases.phases(),
        settings.settings(),
        elements.types(),
        Collections.unmodifiableMap(without));
  }

  private void merge(PackSource source, YamlNode manifest, YamlFields fields) {
    fields.get("players").ifPresent(this::narrowPlayers);
    fields.items("phases").forEach(item -> phases.declare(item, packs.isEmpty()));
    fields.entries("settings").forEach(settings::declare);
    fields.entries("elements").forEach(elements::declare);
    fields.items("without").forEach(item -> item.word("a rule's name").ifPresent(this::switchOff));
    packs.add(source.read(manifest));
    problems.addAll(manifest.findings().errors());
  }

  private void narrowPlayers(YamlNode node) {
    Optional<YamlFields> range =
        node.isMap() ? Optional.of(node.fields(List.of("min", "max"))) : Optional.empty();
    int min = bound(range.isEmpty() ? Optional.of(node) : range.get().get("min"), minPlayers);
    int max = bound(range.isEmpty() ? Optional.of(node) : range.get().get("max"), maxPlayers);
    if (min > max) {
      node.error("the fewest players, %d, are more than the most, %d".formatted(min, max));
    } else if (min > maxPlayers || max < minPlayers) {
      node.error(
          "this pack is for %d to %d players, but the rules before it are for %d to %d"
              .formatted(min, max, minPlayers, maxPlayers));
    } else {
      minPlayers = Math.max(min, minPlayers);
      maxPlayers = Math.min(max, maxPlayers);
    }
  }

  private static int bound(Optional<YamlNode> given, int otherwise) {
    return given.flatMap(node -> node.number(1, MOST_PLAYERS)).orElse(otherwise);
  }
}
