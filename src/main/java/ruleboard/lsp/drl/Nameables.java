package ruleboard.lsp.drl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.board.CardKind;
import ruleboard.board.Location;
import ruleboard.facts.Glossary;
import ruleboard.facts.Lasting;
import ruleboard.lsp.assist.Offer;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.rules.drl.Block;
import ruleboard.rules.drl.Token;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.YamlDocument;
import ruleboard.text.yaml.YamlNode;

/** What a text may name under some rules: a phase, a setting, a zone, a cause and so on. */
public final class Nameables {
  /** For these, whatever the rules say elsewhere is no guide: it is free, or declared. */
  private static final Pattern LEARNT_ROLE = Pattern.compile(".*[.-].*|question|word");

  private final Rulebook rulebook;
  private final List<SourceText> files;
  private final Types types;

  public Nameables(Rulebook rulebook) {
    this(rulebook, filesOf(rulebook));
  }

  Nameables(Rulebook rulebook, List<SourceText> files) {
    this.rulebook = rulebook;
    this.files = files;
    types = new Types(rulebook, files);
  }

  static List<SourceText> filesOf(Rulebook rulebook) {
    return rulebook.packs().stream()
        .flatMap(pack -> pack.files().stream())
        .map(file -> new SourceText(file.name(), file.text()))
        .toList();
  }

  Types types() {
    return types;
  }

  public Stream<Offer> of(String role) {
    return switch (role) {
      case "phase" -> phases();
      case "setting" -> rulebook.settings().values().stream().map(Nameables::offer);
      case "element" ->
          rulebook.elements().values().stream()
              .map(type -> value(type.name(), type.description()).at(type.location()));
      case "attribute" -> attributes();
      case "card" ->
          cards().map(card -> value(card.name(), card.attributes().getOrDefault("text", "")));
      case "rule" -> latest(rules(files));
      case "fact" ->
          types.all().stream()
              .filter(
                  type ->
                      !(type instanceof ValueType.Java java)
                          || Lasting.class.isAssignableFrom(java.raw()))
              .map(types::offer);
      default ->
          latest(
              Stream.concat(
                  LEARNT_ROLE.matcher(role).matches() ? used(role) : Stream.empty(),
                  Glossary.ofRole(role, types.builtIn()).stream().flatMap(this::listed)));
    };
  }

  /** The values that a setting takes, or some of them. */
  public Stream<Offer> valuesOf(String name) {
    return Stream.ofNullable(rulebook.settings().get(name))
        .flatMap(
            setting ->
                setting.worthTrying().stream().map(each -> value(each, offer(setting).meaning())));
  }

  public Stream<Offer> fieldsOf(String type) {
    return types.named(type).stream()
        .flatMap(shape -> types.membersOf(shape).stream())
        .filter(member -> member.parameters().isEmpty())
        .map(member -> member.offer(true));
  }

  /** Where a rule of that name is first written. Rules with the same origin are one rule. */
  public Optional<Location> originOf(String rule) {
    return rules(files).filter(offer -> offer.label().equals(rule)).findFirst().map(Offer::home);
  }

  static Stream<Offer> rules(List<SourceText> files) {
    return files.stream()
        .flatMap(
            file ->
                Blocks.of(file.text()).stream()
                    .filter(Block::isRule)
                    .map(
                        rule ->
                            Offer.of(rule.name(), Offer.Kind.RULE, "")
                                .showing(file.text().substring(rule.start(), rule.end()))
                                .at(file.locate(rule.nameToken().offset()))));
  }

  /** Of those with one name, the last. */
  static Stream<Offer> latest(Stream<Offer> offers) {
    return offers
        .collect(
            Collectors.toMap(
                Offer::label, offer -> offer, (earlier, later) -> later, LinkedHashMap::new))
        .values()
        .stream();
  }

  private Stream<Offer> phases() {
    return latest(
        Stream.concat(
            rulebook.phases().stream()
                .map(
                    phase ->
                        value(
                                phase.name(),
                                "A phase, which runs "
                                    + phase.runs().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                                    + ".")
                            .at(phase.location())),
            Stream.of(
                value(
                    PhaseSpec.NEVER,
                    "The rule describes what must not be, and a match is a fault."))));
  }

  private static Offer offer(Setting setting) {
    return value(
            setting.name(),
            "%s It takes %s, and is %s by default."
                .formatted(setting.description(), setting.range(), setting.defaultValue())
                .strip())
        .at(setting.location());
  }

  private Stream<Offer> attributes() {
    return latest(
        Stream.concat(
            cards()
                .flatMap(card -> card.attributes().keySet().stream())
                .distinct()
                .map(name -> value(name, "An attribute of cards.")),
            rulebook.elements().values().stream()
                .flatMap(
                    type ->
                        type.attributes().entrySet().stream()
                            .map(
                                each ->
                                    value(
                                            each.getKey(),
                                            "An attribute of %s, which is %s by default."
                                                .formatted(type.name(), each.getValue()))
                                        .at(type.location())))));
  }

  private Stream<CardKind> cards() {
    return rulebook.cards().sets().values().stream().flatMap(List::stream);
  }

  private Stream<Offer> listed(Glossary.Entry role) {
    Stream<YamlNode> maps =
        role.meaning().isEmpty() ? Stream.empty() : rulebook.manifests().stream();
    for (String key : StringUtils.split(role.meaning())) {
      maps = maps.flatMap(map -> map.peek(key).stream());
    }
    return Stream.concat(
        role.members().stream().map(word -> value(word.name(), word.meaning())),
        maps.filter(YamlNode::isMap)
            .flatMap(map -> map.entries().stream())
            .map(
                entry ->
                    value(entry.name(), "")
                        .showing(entry.name() + ": " + YamlDocument.onOneLine(entry.value()))
                        .at(entry.key().location())));
  }

  /** The texts that the rules give in that role. What they only compare with may be a slip. */
  private Stream<Offer> used(String role) {
    Map<String, Offer> used = new LinkedHashMap<>();
    for (SourceText file : files) {
      for (Block block : Blocks.of(file.text())) {
        List<Token> tokens = block.tokens();
        for (int at = 2; at < tokens.size(); at++) {
          Token token = tokens.get(at);
          if (token.isText()
              && Token.at(tokens, at - 1).matches("[(,?:]")
              && Token.at(tokens, at + 1).matches("[,):]")
              && !used.containsKey(token.content())
              && new Site(types, tokens.subList(0, at)).roles().contains(role)) {
            used.put(
                token.content(),
                value(token.content(), "As in \"" + block.name() + "\".")
                    .at(file.locate(token.offset())));
          }
        }
      }
    }
    return used.values().stream();
  }

  private static Offer value(String name, String meaning) {
    return Offer.of(name, Offer.Kind.VALUE, meaning);
  }
}
