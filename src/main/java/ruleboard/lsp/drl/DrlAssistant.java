package ruleboard.lsp.drl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Games;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.Block;
import ruleboard.text.SourceText;

/** Completes and explains DRL, for the game that its file belongs to. */
public final class DrlAssistant implements Assistant {
  /** Comments and texts, of which the last may be open. */
  private static final Pattern NO_CODE =
      Pattern.compile(
          "//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)|'(?:[^'\\\\\\n]|\\\\.)'|\"((?:[^\"\\\\\\n]++|\\\\.)*+)(\")?");

  private final Games games;

  public DrlAssistant(Games games) {
    this.games = games;
  }

  @Override
  public Offers at(Document document, int offset) {
    Optional<MatchResult> around =
        NO_CODE
            .matcher(document.text())
            .results()
            .filter(
                found ->
                    found.start() < offset
                        && (offset < found.end()
                            || (offset == found.end()
                                && found.group(2) == null
                                && !found.group().endsWith("*/"))))
            .findFirst();
    Rulebook rulebook = games.ofPack(document.unit()).orElse(null);
    if (rulebook == null || around.filter(found -> found.group(1) == null).isPresent()) {
      return Offers.NONE;
    }
    List<SourceText> files = new ArrayList<>(Nameables.filesOf(rulebook));
    int own =
        files.stream()
            .map(file -> Path.of(file.file()).toAbsolutePath().normalize())
            .toList()
            .indexOf(document.path());
    files.add(own < 0 ? files.size() : own, document.source());
    if (own >= 0) {
      files.remove(own + 1);
    }
    Nameables names = new Nameables(rulebook, files);
    return around.isPresent()
        ? inText(document, around.get(), offset, rulebook, files)
        : inCode(document, offset, names.types(), rulebook);
  }

  @Override
  public List<Heading> outline(Document document) {
    return Blocks.of(document.text()).stream()
        .filter(block -> !block.name().isBlank())
        .map(
            block ->
                new Heading(
                    block.name(),
                    block.isRule()
                        ? Offer.Kind.RULE
                        : block.keyword().equals("declare") ? Offer.Kind.TYPE : Offer.Kind.METHOD,
                    block.start(),
                    block.end(),
                    block.fields().keySet().stream()
                        .map(
                            field ->
                                new Heading(
                                    field.text(),
                                    Offer.Kind.FIELD,
                                    field.offset(),
                                    field.end(),
                                    List.of()))
                        .toList()))
        .toList();
  }

  private static Offers inText(
      Document document, MatchResult text, int offset, Rulebook rulebook, List<SourceText> files) {
    Nameables names = new Nameables(rulebook, files);
    Site site = siteAt(document, text.start(), names.types());
    List<String> roles = site.roles();
    int from = text.start(1);
    int to = text.group(2) == null ? offset : text.end(1);
    if (roles.contains("way")) {
      // Several ways stand in one text.
      from = Math.max(from, document.text().lastIndexOf(' ', offset - 1) + 1);
      to = Math.min(to, (document.text() + " ").indexOf(' ', offset));
    }
    Stream<Offer> offers =
        site.back(1).equals("rule")
            ? Nameables.latest(Nameables.rules(files.subList(0, files.indexOf(document.source()))))
            : roles.stream().flatMap(names::of);
    return Offers.of(from, to, offers).inRoles(roles, Optional.of(rulebook));
  }

  private static Offers inCode(Document document, int offset, Types types, Rulebook rulebook) {
    String text = document.text();
    int from = offset;
    int to = offset;
    boolean isAttribute = siteAt(document, offset, types).part() == Site.Part.ATTRIBUTES;
    IntPredicate isOfWord =
        letter -> Character.isJavaIdentifierPart(letter) || (isAttribute && letter == '-');
    while (from > 0 && isOfWord.test(text.charAt(from - 1))) {
      from--;
    }
    while (to < text.length() && isOfWord.test(text.charAt(to))) {
      to++;
    }
    return Offers.of(
        from, to, offers(siteAt(document, from, types), types, rulebook, document.source()));
  }

  private static Stream<Offer> offers(Site site, Types types, Rulebook rulebook, SourceText file) {
    if (site.back(1).equals("@")) {
      return DrlWords.annotations(site.part());
    }
    return switch (site.part()) {
      case BETWEEN_BLOCKS -> DrlWords.in(site.part());
      case ATTRIBUTES -> site.isInBrackets() ? saliences(rulebook) : DrlWords.in(site.part());
      case FIELDS ->
          site.back(1).matches(":|extends")
              ? Stream.concat(
                  Stream.of("int", "boolean", "double", "String")
                      .map(name -> Offer.of(name, Offer.Kind.TYPE, "")),
                  types.all().stream().map(types::offer))
              : DrlWords.in(site.part());
      case CONDITION, CODE -> inExpression(site, types, file);
    };
  }

  private static Stream<Offer> inExpression(Site site, Types types, SourceText file) {
    boolean inCondition = site.part() == Site.Part.CONDITION;
    Function<Optional<ValueType>, Stream<Member>> membersOf =
        owner -> owner.stream().flatMap(shape -> types.membersOf(shape).stream());
    if (site.back(1).equals(".")) {
      return membersOf
          .apply(site.owner())
          .filter(
              member ->
                  member.use() != Member.Use.MAKES
                      && member.use() != Member.Use.CHANGES
                      && !member.inJava().isEmpty())
          .map(member -> member.offer(inCondition));
    }
    if (site.back(1).equals("new")) {
      return types.all().stream()
          .flatMap(type -> membersOf.apply(Optional.of(new ValueType.Name(type))))
          .filter(member -> member.use() == Member.Use.MAKES)
          .map(member -> member.offer(false));
    }
    if (site.beginsChange()) {
      return membersOf
          .apply(site.self())
          .filter(member -> !member.inJava().isEmpty())
          .sorted(Comparator.comparing(member -> member.use() != Member.Use.CHANGES))
          .map(member -> member.offer(false));
    }
    boolean inPattern = inCondition && site.self().isPresent();
    boolean beginsPattern =
        inCondition && !inPattern && !site.back(1).equals("from") && !site.caller().equals("eval");
    Stream<Offer> typeNames =
        types.all().stream()
            .map(types::offer)
            .map(
                type -> beginsPattern ? type.typing(Offer.literal(type.label()) + "( $0 )") : type);
    return Stream.of(
            membersOf
                .apply(site.self().filter(self -> inPattern))
                .filter(member -> member.use() == Member.Use.READS)
                .map(member -> member.offer(true)),
            site.variables().stream()
                .map(
                    variable ->
                        variable(variable.token().text(), variable.shape())
                            .at(file.locate(variable.token().offset()))),
            types.globals().entrySet().stream()
                .map(global -> variable(global.getKey(), Optional.of(global.getValue()))),
            typeNames,
            types.functions().values().stream().map(DrlAssistant::function),
            inPattern ? Stream.<Offer>empty() : DrlWords.in(site.part()))
        .flatMap(each -> each);
  }

  private static Offer variable(String name, Optional<ValueType> shape) {
    return Offer.of(name, Offer.Kind.VARIABLE, shape.map(Types::meaningOf).orElse(""))
        .showing(name + shape.map(type -> " : " + type.name()).orElse(""));
  }

  private static Offer function(ValueType.Declared function) {
    String code =
        function.file().text().substring(function.block().start(), function.block().end());
    return Offer.of(function.name(), Offer.Kind.METHOD, "")
        .typing(Offer.literal(function.name()) + "( $0 )")
        .showing(StringUtils.substringBefore(code, "{").strip())
        .at(function.file().locate(function.block().nameToken().offset()));
  }

  private static Stream<Offer> saliences(Rulebook rulebook) {
    return Nameables.latest(
        rulebook.packs().stream()
            .flatMap(pack -> pack.saliences().entrySet().stream())
            .map(
                each ->
                    Offer.of(
                        each.getKey(), Offer.Kind.VALUE, "The salience " + each.getValue() + ".")));
  }

  private static Site siteAt(Document document, int offset, Types types) {
    // A block is known by the token after its keyword, which may be the one that is being typed.
    String before = document.text().substring(0, offset);
    List<Block> blocks = Block.allOf(before + (before.endsWith(" ") ? "\"\"" : ""));
    return new Site(
        types,
        blocks.isEmpty()
            ? List.of()
            : blocks.get(blocks.size() - 1).tokens().stream()
                .filter(token -> token.offset() < offset)
                .toList());
  }
}
