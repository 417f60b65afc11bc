package ruleboard.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.CardKind;
import ruleboard.formats.grid.GridReader;
import ruleboard.formats.grid.Size;
import ruleboard.formats.grid.TokenGrid;
import ruleboard.pack.Assembly;
import ruleboard.pack.Assignment;
import ruleboard.pack.CardSets;
import ruleboard.pack.Library;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Tokens;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Reads a board from YAML, and finds all its errors on the way. */
public final class YamlBoardReader {
  /** The keys of a board, in the order in which they are written. */
  public static final List<String> KEYS =
      List.of(
          "format",
          "game",
          "name",
          "description",
          "players",
          "rules",
          "settings",
          "cards",
          "cells",
          "look",
          "rows",
          "skip",
          "ahead",
          "first",
          "lines",
          "zones",
          "counters",
          "size",
          "boards",
          "legend",
          "grid",
          "walls",
          "flags",
          "docks",
          "lasers",
          "pushers",
          "elements");

  static final List<String> USUAL_PLAYERS = List.of("X", "O");

  private static final int FORMAT = 1;
  private static final int MOST_NAMES = 200;
  private static final Size LARGEST = new Size(Board.MAX_SIDE, Board.MAX_SIDE);

  private final YamlNode root;
  private final Findings findings;
  private final Library rules;
  private final Function<Mention, Draft> loadPart;
  private final Function<String, SourceText> openFile;
  private final YamlFields fields;
  private Map<String, List<CardKind>> cards = Map.of();

  YamlBoardReader(
      YamlNode root,
      Library rules,
      Function<Mention, Draft> loadPart,
      Function<String, SourceText> openFile) {
    this.openFile = openFile;
    this.root = root;
    this.rules = rules;
    this.loadPart = loadPart;
    findings = root.findings();
    if (!root.isMap()) {
      String what = root.isNothing() ? "the file is empty" : "this is not a board";
      throw findings.fatal(root.start(), what + "; a board has keys such as \"game: roborally\"");
    }
    root.peek("format").ifPresent(this::checkFormat);
    fields = root.fields(KEYS);
  }

  Draft read() {
    Optional<Join> join = fields.get("boards").map(list -> new Join(list, loadPart));
    Assembly assembly = assemble(join);
    Rulebook rulebook = assembly.rulebook();
    BoardSyntax syntax = BoardSyntax.of(rulebook);
    refuseKeysOfOtherKits(syntax, rulebook.game());
    cards = BoardCards.read(fields, rulebook, openFile);
    Optional<OwnSquares> own = OwnSquares.of(rulebook);
    if (own.isPresent()) {
      return readOwn(own.get(), assembly);
    }
    Function<String, Optional<String>> advice = word -> adviceOnElement(rulebook, word);
    Legend tokens = new Legend(rulebook);
    List<String> players = syntax.has("players") ? players(rulebook, tokens) : List.of();
    readLegend(tokens, new ItemReader(null, rulebook.elements(), rulebook.mostRegisters(), advice));
    Optional<TokenGrid> grid =
        fields.get("grid").flatMap(node -> GridReader.read(node, tokens::knows));
    Optional<Size> size = size(join, grid);

    // With no known size the lists are still checked, on a board as large as can be.
    Size room = size.orElse(LARGEST);
    BoardBuilder builder = new BoardBuilder(rulebook.game(), room.width(), room.height());
    putHeading(builder.players(players), assembly);
    Places places = new Places(findings.source());
    shapeKeys().findFirst().ifPresent(key -> places.squares = square -> key.key().location());
    if (join.isPresent() && size.isPresent() && grid.isEmpty()) {
      join.get()
          .layOut(
              builder,
              places,
              syntax.fixtureLists().stream().filter(list -> fields.get(list.key()).isEmpty()));
    }
    BoardFiller filler = new BoardFiller(builder, places, findings);
    grid.ifPresent(drawn -> filler.draw(drawn, tokens, syntax.has("walls"), advice));
    ItemReader items = new ItemReader(room, rulebook.elements(), rulebook.mostRegisters(), advice);
    filler.addElements(fields, items);
    syntax.fill(fields, items, builder, places);
    Board board = builder.build();
    boolean wasWhole = !findings.hasErrors();
    syntax.check(board, places, findings);
    if (wasWhole && findings.hasErrors()) {
      throw new MisplacedException(findings.errors(), board, rulebook);
    }
    findings.throwIfErrors();
    return new Draft(board, rulebook, places, findings.warnings(), kind());
  }

  private BoardFile.Kind kind() {
    boolean hasParts =
        fields.get("boards").isPresent()
            || fields.entries("cards").stream()
                .anyMatch(set -> CardSets.fileOf(set.value()).isPresent());
    return hasParts ? BoardFile.Kind.JOINED_YAML : BoardFile.Kind.YAML;
  }

  // A later format may have keys that this one lacks, so nothing else is reported.
  private void checkFormat(YamlNode node) {
    Optional<Integer> format = node.text().flatMap(Scalars::number).filter(number -> number > 0);
    if (format.isEmpty()) {
      node.expected("the number " + FORMAT);
    } else if (format.get() > FORMAT) {
      throw findings.fatal(
          node.start(),
          "this board has format %d, and this Ruleboard reads format %d; upgrade Ruleboard"
              .formatted(format.get(), FORMAT));
    }
  }

  private Draft readOwn(OwnSquares own, Assembly assembly) {
    Places places = new Places(findings.source());
    Optional<BoardBuilder> builder = own.read(root, fields, assembly.rulebook(), places);
    findings.throwIfErrors();
    putHeading(builder.orElseThrow(), assembly);
    return new Draft(
        builder.get().build(), assembly.rulebook(), places, findings.warnings(), kind());
  }

  private void putHeading(BoardBuilder builder, Assembly assembly) {
    String name = fields.text("name");
    builder
        .name(name.isEmpty() ? Origin.stem(findings.source().file()) : name)
        .description(fields.text("description"))
        .cards(cards);
    assembly.packs().forEach(builder::pack);
    assembly.settings().forEach(builder::setting);
  }

  private Assembly assemble(Optional<Join> join) {
    Optional<Mention> game = fields.require("game").flatMap(node -> node.word("a game's name"));
    List<Mention> packs = new ArrayList<>(join.map(Join::packs).orElse(List.of()));
    few(fields.items("rules"), "rules")
        .forEach(item -> item.word("a pack's name").ifPresent(packs::add));
    List<Assignment> settings = new ArrayList<>(join.map(Join::settings).orElse(List.of()));
    for (YamlNode.Entry entry : few(fields.entries("settings"), "settings")) {
      Mention name = new Mention(entry.name(), entry.key().location());
      entry
          .value()
          .rawText("one value")
          .map(text -> new Mention(text.strip(), entry.value().location()))
          .ifPresent(value -> settings.add(new Assignment(name, value)));
    }
    try {
      if (game.isPresent()) {
        Assembly assembly = rules.assemble(game.get(), packs, settings);
        assembly.problems().forEach(findings::add);
        return assembly;
      }
    } catch (UnaskedPacksException toBeAsked) {
      throw toBeAsked;
    } catch (BadInputException noGame) {
      noGame.problems().forEach(findings::add);
    }
    checkWithoutGame();
    throw new BadInputException(findings.errors());
  }

  // Each name is looked up among the packs on disk, so a flood of them would take minutes.
  private <T> List<T> few(List<T> items, String key) {
    if (items.size() <= MOST_NAMES) {
      return items;
    }
    fields
        .get(key)
        .orElseThrow()
        .error("\"%s\" has too many entries: the limit is %d".formatted(key, MOST_NAMES));
    return List.of();
  }

  /** Tokens mean nothing without a game, but the grid's shape and the lists can be checked. */
  private void checkWithoutGame() {
    Optional<Size> written = fields.get("size").flatMap(YamlBoardReader::writtenSize);
    Size room =
        fields
            .get("grid")
            .flatMap(node -> GridReader.read(node, word -> !word.matches("[0-9]+|\\p{L}+|#")))
            .map(grid -> new Size(grid.width(), grid.height()))
            .or(() -> written)
            .orElse(LARGEST);
    BoardBuilder scratch = new BoardBuilder("", room.width(), room.height());
    Places places = new Places(findings.source());
    BoardSyntax.all()
        .forEach(syntax -> syntax.fill(fields, ItemReader.within(room), scratch, places));
  }

  private void refuseKeysOfOtherKits(BoardSyntax own, String game) {
    BoardSyntax.all().stream()
        .flatMap(syntax -> syntax.ownKeys().stream())
        .distinct()
        .filter(key -> !own.has(key))
        .forEach(
            key ->
                fields
                    .entry(key)
                    .ifPresent(
                        entry ->
                            entry
                                .key()
                                .error(
                                    '"'
                                        + key
                                        + "\" "
                                        + BoardSyntax.all().stream()
                                            .filter(syntax -> syntax.has(key))
                                            .findFirst()
                                            .orElseThrow()
                                            .whoseKeys()
                                        + ", and "
                                        + game
                                        + " is "
                                        + own.whatGamesAre())));
  }

  private Optional<String> adviceOnElement(Rulebook rulebook, String word) {
    return rules
        .packWithElement(rulebook.game(), word)
        .map(pack -> "; the pack \"" + pack + "\" has it, so add that to \"rules\"");
  }

  private List<String> players(Rulebook rulebook, Legend tokens) {
    Optional<YamlNode> list = fields.get("players");
    List<String> names = new ArrayList<>();
    if (list.isPresent() && !list.get().isList()) {
      list.get().expected("a list of names, such as [X, O]");
    }
    if (list.isEmpty() || !list.get().isList()) {
      names.addAll(USUAL_PLAYERS);
      for (String name : names) {
        tokens.addPlayer(name).ifPresent(clash -> root.error("name the \"players\": " + clash));
      }
    } else {
      for (YamlNode item : list.get().items()) {
        String name = item.word("a player's name").map(Mention::text).orElse("");
        names.add(name);
        if (!Tokens.fitsGrid(name)) {
          item.error("a player's name cannot hold a space or \"|\", or start with \"+\"");
        } else if (!name.isEmpty()) {
          tokens.addPlayer(name).ifPresent(clash -> item.error("this name is taken: " + clash));
        }
      }
    }
    int min = rulebook.minPlayers();
    int max = rulebook.maxPlayers();
    if (names.size() < min || names.size() > max) {
      list.orElse(root)
          .error(
              "these rules are for %s players, and the board has %d"
                  .formatted(min == max ? min : min + " to " + max, names.size()));
    }
    return names;
  }

  private void readLegend(Legend tokens, ItemReader items) {
    for (YamlNode.Entry entry : fields.entries("legend")) {
      Tokens.fault(entry.name()).ifPresent(entry.key()::error);
      items
          .piece(entry.value())
          .flatMap(piece -> tokens.addPiece(entry.name(), piece))
          .ifPresent(clash -> entry.key().error("the token " + clash));
      tokens.tolerate(entry.name());
    }
  }

  private Stream<YamlNode.Entry> shapeKeys() {
    return Stream.of("grid", "boards", "size").flatMap(key -> fields.entry(key).stream());
  }

  private Optional<Size> size(Optional<Join> join, Optional<TokenGrid> grid) {
    Optional<Size> written = fields.get("size").flatMap(YamlBoardReader::writtenSize);
    boolean hasGrid = fields.get("grid").isPresent();
    if (shapeKeys().findAny().isEmpty()) {
      root.error("a board needs a \"size\" or a \"grid\"");
    } else if (hasGrid && join.isPresent()) {
      fields.entry("boards").orElseThrow().key().error("give \"grid\" or \"boards\", not both");
    }
    if (!hasGrid && join.isEmpty()) {
      return written;
    }
    Optional<Size> found =
        hasGrid ? grid.map(g -> new Size(g.width(), g.height())) : join.flatMap(Join::size);
    if (written.isPresent() && found.isPresent() && !written.equals(found)) {
      String other = hasGrid ? "the grid is" : "the joined boards make";
      fields
          .get("size")
          .orElseThrow()
          .error("the size says %s, but %s %s".formatted(written.get(), other, found.get()));
    }
    return found;
  }

  private static Optional<Size> writtenSize(YamlNode node) {
    return node.word("a size such as 7x6").flatMap(word -> Size.parse(word.text(), node::error));
  }
}
