package ruleboard.studio.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.formats.BoardFile;
import ruleboard.pack.ElementType;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pages.Refusal;
import ruleboard.picture.SvgPicture;
import ruleboard.studio.edit.Tool.Aim;

/** The tools for one game: its own, and one for each element that a pack within reach declares. */
public final class Palette {
  /** The palette as the page shows it. */
  record View(List<ToolView> tools, List<PackView> packs) {}

  /** A tool, with a picture of it on b2 for each way that it can point. */
  record ToolView(
      String id,
      String label,
      String group,
      Aim aim,
      String hint,
      List<OptionView> options,
      Map<String, String> icons) {}

  record OptionView(String name, String kind, String value) {}

  record PackView(String name, String description) {}

  private final Board blank;
  private final Map<String, String> packOfElement;
  private final Rulebook rulebook;
  private final List<Tool> tools = new ArrayList<>();
  private final List<Pack> packs = new ArrayList<>();
  private final Map<String, ElementType> elements = new TreeMap<>();

  public Palette(BoardFile file, RuleOptions options) {
    rulebook = file.rulebook();
    Board board = file.board();
    Toolbox toolbox = file.rulebook().kit().port(Toolbox.class);
    blank = toolbox.blank(board);
    tools.addAll(toolbox.tools(board));
    add(
        "erase",
        "Erase",
        tools.isEmpty() ? "Places" : tools.get(tools.size() - 1).group(),
        Aim.NONE,
        "Clears a square of everything. So does the right mouse button.",
        Brush.eraser());
    elements.putAll(file.rulebook().elements());
    Map<String, String> owners = findPacks(board.game(), options);
    packOfElement = Map.copyOf(owners);
    // An element that the board has by other means, such as --rules, needs no pack named.
    owners
        .entrySet()
        .removeIf(
            owner ->
                file.rulebook().elements().containsKey(owner.getKey())
                    && !board.packs().contains(owner.getValue()));
    elements.values().forEach(type -> addElement(type, owners.get(type.name())));
  }

  /** What a palette depends on, so that it need not be made again for every stroke. */
  public static Object basis(BoardFile file) {
    return List.of(
        file.board().game(),
        file.board().shape(),
        file.board().players(),
        file.board().packs(),
        file.rulebook().elements());
  }

  public Board paint(Board board, Stroke stroke) {
    return tools.stream()
        .filter(tool -> tool.id().equals(stroke.tool()))
        .findFirst()
        .orElseThrow(() -> new Refusal("There is no tool called " + stroke.tool() + "."))
        .paint(board, stroke.dabs(), stroke.options());
  }

  boolean declares(String pack, String element) {
    return pack.equals(packOfElement.get(element));
  }

  boolean offersPack(String name) {
    return packs.stream().anyMatch(pack -> pack.name().equals(name));
  }

  public View view() {
    return new View(
        tools.stream().map(this::view).toList(),
        packs.stream().map(pack -> new PackView(pack.name(), pack.description())).toList());
  }

  private ToolView view(Tool tool) {
    Map<String, String> icons = new LinkedHashMap<>();
    for (Direction way :
        tool.aim() == Aim.NONE ? List.of(Direction.NORTH) : List.of(Direction.values())) {
      Board sample = tool.paint(blank, List.of(new Stroke.Dab("b2", way.toString())), Map.of());
      icons.put(
          way.toString(), SvgPicture.of(sample, rulebook, elements).withIdPrefix("icon").bare());
    }
    List<OptionView> options =
        tool.options().stream()
            .map(option -> new OptionView(option.name(), option.kind(), option.usualText()))
            .toList();
    return new ToolView(
        tool.id(), tool.label(), tool.group(), tool.aim(), tool.hint(), options, icons);
  }

  /** Finds the game's optional packs and their elements, and gives the pack of each element. */
  private Map<String, String> findPacks(String game, RuleOptions options) {
    Library library;
    Set<String> builtIn;
    try {
      library = new Library(new RuleOptions(List.of(), List.of(), Map.of(), options.rulesDir()));
      builtIn = library.rulebook(game).elements().keySet();
    } catch (BadInputException gameIsFaulty) {
      // Reading the board reports that.
      return new HashMap<>();
    }
    Map<String, String> owners = new HashMap<>();
    for (String name : library.packNames(game)) {
      withPack(library, game, name)
          .ifPresent(
              with -> {
                packs.add(with.packs().get(with.packs().size() - 1));
                with.elements().forEach(elements::putIfAbsent);
                with.elements().keySet().forEach(type -> owners.putIfAbsent(type, name));
              });
    }
    owners.keySet().removeAll(builtIn);
    return owners;
  }

  /** A pack with errors is left out here, and reports them once a board asks for it. */
  private static Optional<Rulebook> withPack(Library library, String game, String pack) {
    try {
      return Optional.of(library.rulebook(new BoardBuilder(game, 1, 1).pack(pack).build()));
    } catch (BadInputException faulty) {
      return Optional.empty();
    }
  }

  private void addElement(ElementType type, @Nullable String pack) {
    String hint =
        (type.description().isEmpty() ? Toolbox.TOGGLE : type.description())
            + (pack == null ? "" : " It brings the pack \"" + pack + "\".");
    boolean onEdge = type.attributes().get(Element.SIDE) instanceof Direction;
    ToolOption[] options =
        type.attributes().entrySet().stream()
            .filter(attribute -> !onEdge || !attribute.getKey().equals(Element.SIDE))
            .map(attribute -> new ToolOption(attribute.getKey(), attribute.getValue()))
            .toArray(ToolOption[]::new);
    add(
        "element:" + type.name(),
        type.name(),
        "From packs",
        onEdge ? Aim.EDGE : Aim.NONE,
        hint,
        Brush.element(type.name(), pack, onEdge),
        options);
  }

  private void add(
      String id,
      String label,
      String group,
      Aim aim,
      String hint,
      Brush brush,
      ToolOption... options) {
    tools.add(new Tool(id, label, group, aim, hint, List.of(options), brush));
  }
}
