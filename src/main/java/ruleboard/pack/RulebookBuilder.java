package ruleboard.pack;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.seam.Kit;
import ruleboard.seam.Kits;
import ruleboard.seam.Terms;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Lays the {@code pack.yaml} of each added pack over the game's. */
final class RulebookBuilder {
  private static final int MOST_REGISTERS = 9;
  private static final int MOST_PLAYERS = 99;

  private final String game;
  private final Kit kit;
  private final List<Problem> problems;
  private final List<Pack> packs = new ArrayList<>();
  private final PhaseList phases = new PhaseList();
  private final SettingTable settings = new SettingTable();
  private final ElementTable elements;
  private final CardTable cards = new CardTable();
  private final Map<String, Location> without = new LinkedHashMap<>();
  private final Map<String, Integer> saliences = new HashMap<>();
  private final List<YamlNode> manifests = new ArrayList<>();
  private Terms terms;
  private int registers;
  private int mostRegisters;
  private int minPlayers = 1;
  private int maxPlayers = MOST_PLAYERS;

  /**
   * Starts from a game's own pack.
   *
   * @param problems where errors go that leave something to build on
   */
  RulebookBuilder(PackSource source, PackFinder finder, List<Problem> problems) {
    this.problems = problems;
    game = source.name();
    YamlNode manifest = source.manifest();
    YamlFields fields =
        manifest.fields(
            keysOf(
                manifest
                    .peek("model")
                    .flatMap(YamlNode::text)
                    .flatMap(name -> Scalars.among(name, Kits.names()))
                    .map(Kits::named)));
    kit =
        fields
            .require("model")
            .flatMap(node -> node.oneOf(Kits.names()))
            .map(Kits::named)
            .orElseThrow(() -> new BadInputException(manifest.findings().errors()));
    elements = new ElementTable(kit);
    terms = kit.defaults().terms();
    registers = kit.defaults().registers();
    mostRegisters = registers;
    if (fields.get("players").isEmpty()) {
      minPlayers = kit.defaults().minPlayers();
      maxPlayers = kit.defaults().maxPlayers();
    }
    Optional<PackSource> base = kit.basePack().flatMap(name -> finder.pack("base", name));
    if (base.isPresent()) {
      YamlNode its = base.get().manifest();
      merge(base.get(), its, its.fields(keysOf(Optional.of(kit))));
    } else {
      fields
          .require("phases")
          .filter(node -> node.items().isEmpty())
          .ifPresent(node -> node.error("a game needs at least one phase"));
    }
    merge(source, manifest, fields);
  }

  private static List<String> keysOf(Optional<Kit> kit) {
    return Stream.concat(Pack.KEYS.stream(), kit.stream().flatMap(each -> each.packKeys().stream()))
        .toList();
  }

  void add(PackSource source) {
    try {
      YamlNode manifest = source.manifest();
      YamlFields fields = manifest.fields(keysOf(Optional.of(kit)));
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
    if (packs.stream()
        .flatMap(pack -> pack.files().stream())
        .anyMatch(file -> file.text().contains('"' + PhaseSpec.NEVER + '"'))) {
      phases.watchForBreaches();
    }
    return new Rulebook(
        game,
        kit,
        terms,
        registers,
        mostRegisters,
        minPlayers,
        maxPlayers,
        List.copyOf(packs),
        phases.phases(),
        settings.settings(),
        elements.types(),
        cards.plan(),
        Collections.unmodifiableMap(without),
        List.copyOf(manifests));
  }

  private void merge(PackSource source, YamlNode manifest, YamlFields fields) {
    fields.get("players").ifPresent(this::narrowPlayers);
    fields.items("phases").forEach(item -> phases.declare(item, packs.isEmpty()));
    fields.entries("settings").forEach(settings::declare);
    fields
        .get("registers")
        .flatMap(node -> node.number(1, MOST_REGISTERS))
        .ifPresent(count -> registers = count);
    mostRegisters = Math.max(mostRegisters, registers);
    fields.get("words").ifPresent(this::reword);
    fields.items("needs").forEach(item -> item.word("a pack's name"));
    fields.entries("saliences").forEach(this::nameSalience);
    fields.entries("help").forEach(entry -> entry.value().word("a sentence"));
    fields.entries("endings").forEach(entry -> entry.value().word("a few words"));
    fields.items("open-questions").forEach(item -> item.word("a kind of question"));
    fields.get("played-for").ifPresent(node -> node.oneOf(List.of("win", "stakes")));
    BotPlan.in(List.of(manifest));
    fields.entries("elements").forEach(entry -> elements.declare(entry, mostRegisters));
    fields.items("without").forEach(item -> item.word("a rule's name").ifPresent(this::switchOff));
    cards.declare(fields, source.folder());
    RecordKind.allIn(manifest, game, Optional.empty());
    packs.add(source.read(manifest, Map.copyOf(saliences)));
    manifests.add(manifest);
    problems.addAll(manifest.findings().errors());
  }

  private void reword(YamlNode node) {
    YamlFields words = node.fields(List.of("player", "seat", "turn"));
    terms =
        new Terms(
            words.get("player").flatMap(YamlNode::text).orElse(terms.player()),
            words.get("seat").flatMap(YamlNode::text).orElse(terms.seat()),
            words
                .get("turn")
                .flatMap(turn -> turn.word("a word"))
                .map(Mention::text)
                .orElse(terms.turn()));
  }

  private void nameSalience(YamlNode.Entry entry) {
    if (!entry.name().matches("[A-Z][A-Z0-9_]*")) {
      entry.key().error("a salience's name is in capitals, such as EARLY");
    }
    entry.value().number().ifPresent(value -> saliences.put(entry.name(), value));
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
