package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.Owned;
import ruleboard.facts.Pointed;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.CardSet;
import ruleboard.facts.cards.Pile;
import ruleboard.facts.cards.PlaysCard;
import ruleboard.text.Words;

/**
 * What a player may do in one choice: an immutable value. It says what happens on the board, and
 * whether that is legal is for rules to say.
 */
@PublicApi
public final class Move implements Pointed, Owned, PlaysCard {
  private static final Place[] NONE = {};
  private static final long NO_PIECE = 1;

  private final String player;
  private final @Nullable Piece piece;
  private final @Nullable Place from;
  private final @Nullable Place to;
  private final Place[] taken;
  private final More more;
  private final @Nullable Card card;

  /** Null until a name that is made of other moves' is first needed. */
  private @Nullable String word;

  /**
   * What few moves have.
   *
   * @param via where a jump landed before its end
   * @param ways those of a jump, in which it may go on
   * @param picked how many of the last pieces taken were picked by the player
   * @param also a second piece's move
   */
  private record More(
      List<Place> via,
      @Nullable Ways ways,
      int picked,
      @Nullable Piece becomes,
      @Nullable Move also,
      Supplier<String> naming) {
    static final More NOTHING = new More(List.of(), null, 0, null, null, () -> "");
  }

  private Move(
      String player,
      @Nullable Piece piece,
      @Nullable Place from,
      @Nullable Place to,
      Place[] taken,
      More more,
      @Nullable Card card,
      @Nullable String word) {
    this.player = player;
    this.piece = piece;
    this.from = from;
    this.to = to;
    this.taken = taken;
    this.more = more;
    this.card = card;
    this.word = word;
  }

  /** A move that is only a word, such as {@code pass}. Rules say what it does. */
  public static Move word(String player, String word) {
    return new Move(
        player, null, null, null, NONE, More.NOTHING, null, requireNonNull(word, "word"));
  }

  /** A move for each of some cards, under the card's name. Rules say what it does. */
  public static Moves playing(String player, List<Card> cards) {
    CardSet set = cards instanceof Pile pile ? pile.asSet() : null;
    return set != null
        ? new Moves(new CardPlays(player, set), set.size(), NO_PIECE)
        : Moves.of(cards.stream().sorted().map(card -> playing(player, card)).toList());
  }

  static Move playing(String player, Card card) {
    return new Move(player, null, null, null, NONE, More.NOTHING, card, card.getName());
  }

  /** This move, made by playing a card, as in {@code leap/a1-a3}. */
  public Move using(Card played) {
    return new Move(
        player, piece, from, to, taken, naming(() -> played + "/" + this), played, null);
  }

  /** The card that it plays, or null. */
  @Override
  public @Nullable Card getCard() {
    return card;
  }

  /** A move that only points at a place. Rules say what it does. */
  public static Move pick(String player, Place at) {
    return new Move(player, null, null, at, NONE, More.NOTHING, null, "");
  }

  static Move placing(Piece piece, Place at) {
    return step(piece, null, at, false);
  }

  static Move step(Piece piece, @Nullable Place from, @Nullable Place to, boolean takes) {
    return new Move(
        piece.getPlayer(),
        piece,
        from,
        to,
        takes ? requireNonNull(to).alone : NONE,
        More.NOTHING,
        null,
        "");
  }

  static Move jump(Piece piece, Place from, Place over, Place to, Ways ways) {
    return new Move(
        piece.getPlayer(),
        piece,
        from,
        to,
        over.alone,
        new More(List.of(), ways, 0, null, null, More.NOTHING.naming),
        null,
        "");
  }

  Move goingOn(Place over, Place end) {
    List<Place> via = new ArrayList<>(more.via());
    via.add(requireNonNull(to));
    return new Move(
        player,
        piece,
        from,
        end,
        takenAnd(List.of(over)),
        new More(via, more.ways(), 0, more.becomes(), more.also(), more.naming()),
        null,
        "");
  }

  @Override
  public String getPlayer() {
    return player;
  }

  /** The kind of piece that moves or is put down; empty if none is. */
  public String getKind() {
    return piece == null ? "" : piece.getKind();
  }

  /** Where the piece comes from, or null if from off the board. */
  public @Nullable Place getFrom() {
    return from;
  }

  /** Where it ends, or null if it leaves the board or the move is a word. */
  public @Nullable Place getTo() {
    return to;
  }

  /** The places whose pieces it takes. */
  public Region getTaken() {
    return new Region(taken, taken.length);
  }

  public boolean isTaking() {
    return taken.length > 0;
  }

  public boolean isJump() {
    return more.ways() != null;
  }

  /** Its word, or else empty. */
  public String getWord() {
    String known = word;
    if (known == null) {
      known = more.naming().get();
      word = known;
    }
    return known;
  }

  /** Whether it begins in its player's part of a zone. */
  public boolean startsIn(String zone) {
    return from != null && from.isIn(zone, player);
  }

  /** Whether it ends in its player's part of a zone. */
  public boolean endsIn(String zone) {
    return to != null && to.isIn(zone, player);
  }

  /** This move, which also takes the piece on a place. Its name does not say so. */
  public Move taking(Place at) {
    return taking(List.of(at));
  }

  public Move taking(List<Place> places) {
    return places.isEmpty()
        ? this
        : new Move(player, piece, from, to, takenAnd(places), more, card, word);
  }

  /** This move once for each piece that the player may pick to take, as in {@code d2xg7}. */
  public Moves takingOneOf(List<Place> places) {
    More picking =
        new More(
            more.via(), more.ways(), more.picked() + 1, more.becomes(), more.also(), more.naming());
    return Moves.of(
        places.stream()
            .map(
                at -> new Move(player, piece, from, to, takenAnd(List.of(at)), picking, card, word))
            .toList());
  }

  /** This move, after which the piece is of another kind. */
  public Move becoming(String kind) {
    if (to == null) {
      throw new IllegalArgumentException(
          "the move " + this + " leaves no piece to become a " + kind);
    }
    return new Move(
        player,
        piece,
        from,
        to,
        taken,
        new More(
            more.via(),
            more.ways(),
            more.picked(),
            to.field.piece(player, kind),
            more.also(),
            more.naming()),
        card,
        word);
  }

  /** This move, and then another as part of it. Its name does not say so. */
  public Move with(Move second) {
    return with(second, more.naming(), word);
  }

  private Move with(Move second, Supplier<String> naming, @Nullable String name) {
    Move also = more.also() == null ? second : more.also().with(second);
    return new Move(
        player,
        piece,
        from,
        to,
        taken,
        new More(more.via(), more.ways(), more.picked(), more.becomes(), also, naming),
        card,
        name);
  }

  /** This move, and then another that the player picks too, as in {@code d1-d4/g7}. */
  public Move then(Move second) {
    return with(second, () -> this + "/" + second, null);
  }

  /** This move under another name. */
  public Move named(String name) {
    return new Move(player, piece, from, to, taken, more, card, requireNonNull(name, "name"));
  }

  private More naming(Supplier<String> name) {
    return new More(more.via(), more.ways(), more.picked(), more.becomes(), more.also(), name);
  }

  /** Equal moves have the same bit here, and in {@link #stepBit}. */
  long pieceBit() {
    Piece arriving = arriving();
    return arriving == null ? NO_PIECE : from == null ? placingBit(arriving) : 1L << arriving.code;
  }

  static long placingBit(Piece piece) {
    return Long.MIN_VALUE >>> piece.code;
  }

  long stepBit() {
    return 1L
        << (to == null ? getWord().hashCode() : from == null ? to.index : to.index - from.index);
  }

  @Nullable Piece piece() {
    return piece;
  }

  /** What stands at its end afterwards. */
  @Nullable Piece arriving() {
    return more.becomes() == null ? piece : more.becomes();
  }

  Place[] takenPlaces() {
    return taken;
  }

  @Nullable Ways ways() {
    return more.ways();
  }

  @Nullable Move also() {
    return more.also();
  }

  @Override
  public List<Square> squares() {
    Stream<Square> own =
        Stream.of(Stream.ofNullable(from), more.via().stream(), Stream.ofNullable(to), picked())
            .flatMap(places -> places)
            .map(Place::getSquare);
    Move second = more.also();
    return Stream.concat(
            own,
            second == null || getWord().isEmpty()
                ? Stream.empty()
                : Stream.ofNullable(second.end()))
        .toList();
  }

  @Override
  public @Nullable Square end() {
    return to == null ? null : to.getSquare();
  }

  private Stream<Place> picked() {
    return Arrays.stream(taken, taken.length - more.picked(), taken.length);
  }

  private Place[] takenAnd(List<Place> places) {
    Place[] all = Arrays.copyOf(taken, taken.length + places.size());
    for (int at = 0; at < places.size(); at++) {
      all[taken.length + at] = places.get(at);
    }
    return all;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A short cut.
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Move move
            && Objects.equals(to, move.to)
            && Objects.equals(from, move.from)
            && Objects.equals(more.also(), move.more.also())
            && getWord().equals(move.getWord())
            && Objects.equals(arriving(), move.arriving())
            && player.equals(move.player)
            && Arrays.equals(taken, move.taken)
            && (more == move.more || more.via().equals(move.more.via())));
  }

  @Override
  public int hashCode() {
    int hash = to == null ? getWord().hashCode() : to.index;
    hash += from == null ? 0 : 131 * (from.index + 1);
    hash += more.picked() > 0 ? 7919 * taken[taken.length - 1].index : 0;
    return more.also() == null ? hash : hash + 17_389 * more.also().hashCode();
  }

  /** Whether it differs from another at most in the way that it takes. */
  boolean doesTheSameAs(Move other) {
    return Objects.equals(from, other.from)
        && Objects.equals(to, other.to)
        && Objects.equals(arriving(), other.arriving())
        && Set.copyOf(getTaken()).equals(Set.copyOf(other.getTaken()))
        && getWord().equals(other.getWord())
        && Objects.equals(more.also(), other.more.also());
  }

  /** A hash of all that it does. */
  long fingerprint() {
    Piece arriving = arriving();
    long hash = Chance.derive(from == null ? -1 : from.index, to == null ? -1 : to.index);
    hash += (long) getWord().hashCode() * Byte.MAX_VALUE + (arriving == null ? 0 : arriving.code);
    for (Place place : taken) {
      hash = Chance.derive(hash, place.index);
    }
    return more.also() == null ? hash : Chance.derive(hash, more.also().fingerprint());
  }

  /** How it is typed, saved and shown. */
  @Override
  public String toString() {
    Place any = from == null ? to : from;
    if (any == null || !getWord().isEmpty()) {
      return getWord();
    }
    boolean plain = any.field.plan().plainNotation();
    String link = plain ? "" : taken.length > more.picked() ? "x" : "-";
    String path =
        Stream.of(Stream.ofNullable(from), more.via().stream(), Stream.ofNullable(to))
            .flatMap(places -> places)
            .map(Place::getName)
            .collect(joining(link));
    Piece becomes = more.becomes();
    String promotion =
        becomes == null ? "" : (plain ? "" : "=") + becomes.getToken().toLowerCase(Locale.ROOT);
    return path
        + (to == null ? "-off" : "")
        + promotion
        + picked().map(at -> "x" + at).collect(joining());
  }

  /** Not public API. */
  @Override
  public int takenByPointing() {
    return more.picked();
  }

  /** Not public API. */
  @Override
  public String label() {
    Piece becomes = more.becomes();
    return becomes != null
        ? (becomes.looks().glyph() + " " + Words.capital(becomes.getKind())).strip()
        : from != null && to == null ? "Off the board" : "";
  }
}
