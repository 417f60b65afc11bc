package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.Owned;
import ruleboard.facts.Pointed;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.PlaysCard;

/**
 * What a player may do in one choice: an immutable value. It says what happens on the board, and
 * whether that is legal is for rules to say.
 */
@PublicApi
public final class Move implements Pointed, Owned, PlaysCard {
  private static final Place[] NONE = {};

  private final String player;
  private final @Nullable Piece piece;
  private final @Nullable Place from;
  private final @Nullable Place to;
  private final Place[] taken;
  private final More more;
  private final @Nullable Card card;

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
      String word) {
    static final More NOTHING = new More(List.of(), null, 0, null, null, "");
  }

  private Move(
      String player,
      @Nullable Piece piece,
      @Nullable Place from,
      @Nullable Place to,
      Place[] taken,
      More more) {
    this(player, piece, from, to, taken, more, null);
  }

  private Move(
      String player,
      @Nullable Piece piece,
      @Nullable Place from,
      @Nullable Place to,
      Place[] taken,
      More more,
      @Nullable Card card) {
    this.card = card;
    this.player = player;
    this.piece = piece;
    this.from = from;
    this.to = to;
    this.taken = taken;
    this.more = more;
  }

  /** A move that is only a word, such as {@code pass}. Rules say what it does. */
  public static Move word(String player, String word) {
    return new Move(player, null, null, null, NONE, new More(List.of(), null, 0, null, null, word));
  }

  /** A move for each of some cards, under the card's name. Rules say what it does. */
  public static Moves playing(String player, List<Card> cards) {
    Card[] sorted = cards.toArray(new Card[0]);
    Arrays.sort(sorted);
    Moves moves = new Moves(sorted.length);
    for (Card card : sorted) {
      moves.append(word(player, card.getName()).holding(card));
    }
    return moves;
  }

  /** This move, made by playing a card, as in {@code leap/a1-a3}. */
  public Move using(Card played) {
    return named(played + "/" + this).holding(played);
  }

  private Move holding(Card played) {
    return new Move(player, piece, from, to, taken, more, played);
  }

  /** The card that it plays, or null. */
  @Override
  public @Nullable Card getCard() {
    return card;
  }

  /** A move that only points at a place. Rules say what it does. */
  public static Move pick(String player, Place at) {
    return new Move(player, null, null, at, NONE, More.NOTHING);
  }

  static Move placing(Piece piece, Place at) {
    return step(piece, null, at, false);
  }

  static Move step(Piece piece, @Nullable Place from, @Nullable Place to, boolean takes) {
    return new Move(
        piece.getPlayer(), piece, from, to, takes ? new Place[] {to} : NONE, More.NOTHING);
  }

  static Move jump(Piece piece, Place from, Place over, Place to, Ways ways) {
    return new Move(
        piece.getPlayer(),
        piece,
        from,
        to,
        new Place[] {over},
        new More(List.of(), ways, 0, null, null, ""));
  }

  Move goingOn(Place over, Place end) {
    List<Place> via = Stream.concat(more.via().stream(), Stream.of(requireNonNull(to))).toList();
    return new Move(
        player,
        piece,
        from,
        end,
        takenAnd(List.of(over)),
        new More(via, more.ways(), 0, more.becomes(), more.also(), ""));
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
    return more.word();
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
        : new Move(player, piece, from, to, takenAnd(places), more, card);
  }

  /** This move once for each piece that the player may pick to take, as in {@code d2xg7}. */
  public Moves takingOneOf(List<Place> places) {
    More picking =
        new More(
            more.via(), more.ways(), more.picked() + 1, more.becomes(), more.also(), more.word());
    return Moves.of(
        places.stream()
            .map(at -> new Move(player, piece, from, to, takenAnd(List.of(at)), picking, card))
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
            more.word()),
        card);
  }

  /** This move, and then another as part of it. Its name does not say so. */
  public Move with(Move second) {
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
            more.becomes(),
            more.also() == null ? second : more.also().with(second),
            more.word()),
        card);
  }

  /** This move, and then another that the player picks too, as in {@code d1-d4/g7}. */
  public Move then(Move second) {
    return with(second).named(this + "/" + second);
  }

  /** This move under another name. */
  public Move named(String word) {
    return new Move(
        player,
        piece,
        from,
        to,
        taken,
        new More(more.via(), more.ways(), more.picked(), more.becomes(), more.also(), word),
        card);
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
            second == null || more.word().isEmpty()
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
  public boolean equals(@Nullable Object other) {
    return other instanceof Move move
        && Objects.equals(to, move.to)
        && Objects.equals(from, move.from)
        && Objects.equals(arriving(), move.arriving())
        && player.equals(move.player)
        && Arrays.equals(taken, move.taken)
        && more.via().equals(move.more.via())
        && more.word().equals(move.more.word())
        && Objects.equals(more.also(), move.more.also());
  }

  @Override
  public int hashCode() {
    return 67 * (from == null ? -1 : from.index)
        + (to == null ? -1 : to.index)
        + (more.picked() > 0 ? 13 * taken[taken.length - 1].index : 0)
        + more.word().hashCode();
  }

  /** Whether it differs from another at most in the way that it takes. */
  boolean doesTheSameAs(Move other) {
    return Objects.equals(from, other.from)
        && Objects.equals(to, other.to)
        && Objects.equals(arriving(), other.arriving())
        && Set.copyOf(getTaken()).equals(Set.copyOf(other.getTaken()))
        && more.word().equals(other.more.word())
        && Objects.equals(more.also(), other.more.also());
  }

  /** A hash of all that it does. */
  long fingerprint() {
    Piece arriving = arriving();
    long hash = Chance.derive(from == null ? -1 : from.index, to == null ? -1 : to.index);
    hash += (long) more.word().hashCode() * Byte.MAX_VALUE + (arriving == null ? 0 : arriving.code);
    for (Place place : taken) {
      hash = Chance.derive(hash, place.index);
    }
    return more.also() == null ? hash : Chance.derive(hash, more.also().fingerprint());
  }

  /** How it is typed, saved and shown. */
  @Override
  public String toString() {
    Place any = from == null ? to : from;
    if (any == null || !more.word().isEmpty()) {
      return more.word();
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
}
