package ruleboard.lsp.yaml;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.YamlSchema;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.drl.Nameables;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Games;
import ruleboard.pack.ElementType;
import ruleboard.pack.PhaseSpec;
import ruleboard.pack.Rulebook;
import ruleboard.seam.Kits;

/** Completes and explains a board or a {@code pack.yaml}: from its schema, and from its packs. */
public final class YamlAssistant implements Assistant {
  /** Typed at the cursor, so that there is a word to find even where nothing is written. */
  private static final String MARK = "\uE000";

  private static final Pattern TOKEN = Pattern.compile("[^\\s|]+");

  private final SchemaWalk boards = new SchemaWalk(YamlSchema.BOARD);
  private final SchemaWalk packs = new SchemaWalk(YamlSchema.PACK);
  private final Games games;
  private final Shelves shelves;

  public YamlAssistant(Games games, Shelves shelves) {
    this.games = games;
    this.shelves = shelves;
  }

  @Override
  public Offers at(Document document, int offset) {
    return at(document, offset, Optional.empty());
  }

  /** Takes the rules, if more than the board decides them. */
  public Offers at(Document document, int offset, Optional<Rulebook> given) {
    List<YamlScan.Word> words =
        YamlScan.of(
            document.text().substring(0, offset) + MARK + document.text().substring(offset));
    YamlScan.Word word =
        words.stream()
            .filter(each -> each.start() <= offset && offset < each.end())
            .findFirst()
            .orElse(null);
    if (word == null) {
      return Offers.NONE;
    }
    boolean isPack = document.kind() == Document.Kind.MANIFEST;
    Optional<Rulebook> rulebook =
        isPack
            ? games.ofPack(document.folder())
            : given.or(
                () ->
                    valuesOf(words, "game")
                        .findFirst()
                        .flatMap(
                            game ->
                                games.ofBoard(
                                    document.path(),
                                    game,
                                    valuesOf(words, "rules -|rules").toList())));
    Place place = new Place(document, words, word, rulebook, isPack ? packs : boards);
    String path = String.join(" ", word.path());
    if (word.form() == YamlScan.Form.LINE_OF_TEXT) {
      MatchResult token =
          TOKEN
              .matcher(word.text())
              .results()
              .filter(found -> found.group().contains(MARK))
              .findFirst()
              .orElseThrow();
      return Offers.of(
          word.start() + token.start(),
          word.start() + token.end() - 1,
          path.matches("(board )?grid") ? place.tokens() : Stream.empty());
    }
    Stream<Offer> offers =
        Stream.concat(
            word.form() == YamlScan.Form.VALUE ? Stream.empty() : place.keys(path),
            word.form() == YamlScan.Form.KEY ? Stream.empty() : place.values(path));
    return Offers.of(word.start(), word.end() - 1, offers)
        .inRoles(path.matches("without( -)?") ? List.of("rule") : List.of(), rulebook);
  }

  @Override
  public List<Heading> outline(Document document) {
    return keysUnder(List.of(), YamlScan.of(document.text()));
  }

  private static List<Heading> keysUnder(List<String> path, List<YamlScan.Word> words) {
    List<Heading> headings = new ArrayList<>();
    for (int at = 0; at < words.size() && path.size() < 2; at++) {
      YamlScan.Word key = words.get(at);
      if (key.form() == YamlScan.Form.KEY && key.path().equals(path) && !key.text().isBlank()) {
        List<YamlScan.Word> own =
            words.subList(at + 1, words.size()).stream()
                .takeWhile(word -> word.path().size() > path.size())
                .toList();
        headings.add(
            new Heading(
                key.text(),
                Offer.Kind.FIELD,
                key.start(),
                own.isEmpty() ? key.end() : own.get(own.size() - 1).end(),
                keysUnder(Stream.concat(path.stream(), Stream.of(key.text())).toList(), own)));
      }
    }
    return headings;
  }

  private static Stream<String> valuesOf(List<YamlScan.Word> words, String path) {
    return words.stream()
        .filter(
            word -> word.form() != YamlScan.Form.KEY && String.join(" ", word.path()).matches(path))
        .map(word -> word.text().replace(MARK, ""))
        .filter(text -> !text.isEmpty());
  }

  /** One word of a file. */
  private final class Place {
    private final Document document;
    private final List<YamlScan.Word> words;
    private final YamlScan.Word word;
    private final Optional<Rulebook> rulebook;
    private final SchemaWalk schema;

    Place(
        Document document,
        List<YamlScan.Word> words,
        YamlScan.Word word,
        Optional<Rulebook> rulebook,
        SchemaWalk schema) {
      this.document = document;
      this.words = words;
      this.word = word;
      this.rulebook = rulebook;
      this.schema = schema;
    }

    Stream<Offer> keys(String path) {
      boolean needsColon = word.form() != YamlScan.Form.KEY;
      Stream<Offer> declared =
          switch (path) {
            case "settings", "records - settings" -> named("setting");
            case "zones", "board signs" -> named("zone");
            case "counters" -> named("counter");
            case "help" -> named("question");
            default ->
                element(path)
                    .flatMap(
                        type ->
                            type.attributes().entrySet().stream()
                                .map(
                                    each ->
                                        Offer.of(
                                                each.getKey(),
                                                Offer.Kind.FIELD,
                                                "It is %s by default.".formatted(each.getValue()))
                                            .at(type.location())));
          };
      Set<String> taken =
          words.stream()
              .filter(
                  other ->
                      other.form() == YamlScan.Form.KEY
                          && other.holder() == word.holder()
                          && !other.equals(word))
              .map(YamlScan.Word::text)
              .collect(toSet());
      return Stream.concat(
              declared.map(key -> key.typing(needsColon ? Offer.literal(key.label()) + ": " : "")),
              schema
                  .keys(word.path(), needsColon)
                  .filter(key -> !path.isEmpty() || suitsKit(key.label())))
          .filter(key -> taken.add(key.label()));
    }

    Stream<Offer> values(String path) {
      String key = word.path().isEmpty() ? "" : word.path().get(word.path().size() - 1);
      if (path.matches("(rules|needs)( -)?")) {
        return shelves.packs(
            document.kind() == Document.Kind.MANIFEST
                ? document.folder().resolveSibling("")
                : document.folder(),
            rulebook.map(Rulebook::game),
            false);
      }
      if (path.matches("(records - )?settings \\S+")) {
        return rulebook.stream().flatMap(rules -> new Nameables(rules).valuesOf(key));
      }
      if (path.matches("(elements -|legend \\S+) type|legend \\S+")) {
        return named("element");
      }
      return switch (path) {
        case "game" -> shelves.games(document.folder());
        case "boards - file", "records - board" ->
            shelves.boards(document.folder(), word.text().replace(MARK, ""));
        case "phases - after", "phases - before" ->
            named("phase").filter(phase -> !phase.label().equals(PhaseSpec.NEVER));
        case "without", "without -" -> named("rule");
        case "open-questions -" -> named("question");
        default ->
            Stream.concat(
                schema.values(word.path()),
                element(path).flatMap(type -> valuesLike(type.attributes().get(key))));
      };
    }

    Stream<Offer> tokens() {
      Stream<Offer> own =
          words.stream()
              .filter(
                  each -> each.form() == YamlScan.Form.KEY && each.path().equals(List.of("legend")))
              .map(
                  token ->
                      Offer.of(
                          token.text(),
                          Offer.Kind.VALUE,
                          "This board's own token for "
                              + valuesOf(
                                      words, "legend " + Pattern.quote(token.text()) + "( type)?")
                                  .findFirst()
                                  .orElse("an element")
                              + "."));
      List<String> players = valuesOf(words, "(board )?players -").toList();
      return Stream.concat(
          own,
          rulebook.stream()
              .flatMap(rules -> BoardSyntax.of(rules).tokens(rules, players).stream())
              .map(
                  token ->
                      Offer.of(token.token(), Offer.Kind.VALUE, token.meaning()).at(token.home())));
    }

    private boolean suitsKit(String key) {
      return rulebook
          .map(
              rules ->
                  document.kind() == Document.Kind.MANIFEST
                      ? rules.kit().packKeys().contains(key)
                          || Kits.all().stream().noneMatch(kit -> kit.packKeys().contains(key))
                      : BoardSyntax.of(rules).has(key)
                          || BoardSyntax.all().stream().noneMatch(syntax -> syntax.has(key)))
          .orElse(true);
    }

    /** The type that the word's own mapping names, if it is that of an element. */
    private Stream<ElementType> element(String path) {
      Stream<String> types =
          valuesOf(
              words.stream().filter(other -> other.holder() == word.holder()).toList(),
              "(elements -|legend \\S+) type");
      return path.matches("(elements -|legend) ?.*")
          ? types.flatMap(
              type ->
                  rulebook.stream().flatMap(rules -> Stream.ofNullable(rules.elements().get(type))))
          : Stream.empty();
    }

    private Stream<Offer> named(String role) {
      return rulebook.stream().flatMap(rules -> new Nameables(rules).of(role));
    }
  }

  private static Stream<Offer> valuesLike(@Nullable Object usual) {
    Stream<?> values =
        usual instanceof Direction
            ? Stream.of(Direction.values())
            : usual instanceof Boolean ? Stream.of(true, false) : Stream.empty();
    return values.map(value -> Offer.of(value.toString(), Offer.Kind.VALUE, ""));
  }
}
