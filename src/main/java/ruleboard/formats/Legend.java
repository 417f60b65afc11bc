package ruleboard.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.pack.ElementType;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Tokens;
import ruleboard.text.Findings;
import ruleboard.text.yaml.Scalars;

/** What each token means on one board: floors, players, the packs' elements and its own. */
public final class Legend {
  /** An element with no square yet. */
  public record Piece(String type, Map<String, Object> attributes) {
    static Piece of(Element element) {
      return new Piece(element.type(), element.attributes());
    }

    Element at(Square square) {
      return new Element(type, square, attributes);
    }
  }

  /** A token and what it puts on a square. */
  public record Meaning(String token, Floor floor, @Nullable String player, @Nullable Piece piece) {
    String inWords() {
      if (piece != null) {
        return "the element " + piece.type();
      }
      return player == null ? Tokens.describe(floor) : "the player " + player;
    }
  }

  private final Map<String, Meaning> meanings = new LinkedHashMap<>();
  private final Map<Piece, String> tokensOfPieces = new HashMap<>();

  public Legend(Rulebook rulebook) {
    rulebook.kit().floors().forEach(f -> add(new Meaning(f.token(), f, null, null)));
    for (ElementType type : rulebook.elements().values()) {
      if (!type.token().isEmpty()) {
        addPiece(type.token(), new Piece(type.name(), type.attributes()));
      }
    }
  }

  /** Adds a player's mark, or says what it clashes with. */
  public Optional<String> addPlayer(String name) {
    return add(new Meaning(name, Floor.PLAIN, name, null));
  }

  /** Adds a token for an element, or says what it clashes with. */
  public Optional<String> addPiece(String token, Piece piece) {
    Optional<String> clash = add(new Meaning(token, Floor.PLAIN, null, piece));
    if (clash.isEmpty()) {
      tokensOfPieces.putIfAbsent(piece, token);
    }
    return clash;
  }

  /** Makes a token known whose declaration is faulty, so that its uses give no further errors. */
  void tolerate(String token) {
    add(new Meaning(token, Floor.PLAIN, null, null));
  }

  public Optional<Meaning> meaning(String token) {
    return Optional.ofNullable(meanings.get(Scalars.fold(token)));
  }

  public boolean knows(String token) {
    return meaning(token).isPresent();
  }

  /** The token for a square of a board, which may stand for one of the given elements on it. */
  public String tokenFor(Board board, Square square, Predicate<Element> drawable) {
    Floor floor = board.floor(square);
    String player = board.marks().get(square);
    if (player != null || floor != Floor.PLAIN) {
      return player == null ? floor.token() : player;
    }
    return board.elementsAt(square).stream()
        .filter(drawable)
        .map(element -> tokensOfPieces.get(Piece.of(element)))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(floor.token());
  }

  public boolean draws(String token, Element element) {
    return meaning(token).map(Meaning::piece).filter(Piece.of(element)::equals).isPresent();
  }

  /** The elements that a grid of these tokens leaves to be listed. */
  public List<Element> notDrawn(List<Element> elements, Function<Square, String> tokens) {
    return elements.stream()
        .filter(element -> !draws(tokens.apply(element.at()), element))
        .toList();
  }

  List<String> tokens() {
    List<String> tokens = new ArrayList<>();
    meanings.values().forEach(meaning -> tokens.add(meaning.token()));
    return tokens;
  }

  private Optional<String> add(Meaning meaning) {
    return Optional.ofNullable(meanings.putIfAbsent(Scalars.fold(meaning.token()), meaning))
        .map(taken -> Findings.quoted(meaning.token()) + " already means " + taken.inWords());
  }
}
