package ruleboard.facts.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Change;
import ruleboard.text.Words;

/**
 * Something that was done with cards. A comparison of piles could not tell a draw from a shuffle.
 *
 * @param actor the player who did it, or empty
 * @param before the cards as they lay
 * @param earlier the deed before it, if that may yet be told
 * @param number counts those deeds, and this one
 */
@SuppressWarnings("ArrayRecordComponent") // Deeds are never compared.
record Deed(
    Kind kind,
    String actor,
    Spot from,
    Spot to,
    Slot[] before,
    @Nullable Deed earlier,
    int number) {
  private static final int MOST_NAMED = 10;

  /** What is done. */
  enum Kind {
    SHUFFLE,
    DRAW,
    MOVE,
    PEEK,
    REVEAL,
    ROLL,
    REMOVE;

    /** Who sees the cards of a peek or a reveal. */
    long showsTo(String actor, Tabletop table) {
      return this == PEEK ? table.bitOf(actor) : Slot.ALL;
    }
  }

  /** What everyone sees of it, and then what each player alone has come to see. */
  List<Change> changes(Tabletop table) {
    List<String> players = table.players;
    List<Slot> after = Stream.of(before).map(slot -> changed(slot, table)).toList();
    List<Change> changes = new ArrayList<>();
    String subject = actor.isEmpty() ? "the dealer" : actor;
    changes.add(note(subject, inWords(cards(after)), actor.isEmpty() ? null : actor, null));
    for (int seat = 0; seat < players.size() && kind != Kind.SHUFFLE; seat++) {
      long bit = 1L << seat;
      List<String> news =
          IntStream.range(0, after.size())
              .filter(at -> after.get(at).seers() != Slot.ALL)
              .filter(at -> (after.get(at).seers() & ~before[at].seers() & bit) != 0)
              .mapToObj(at -> after.get(at).card().getName())
              .toList();
      String player = players.get(seat);
      if (!news.isEmpty()) {
        changes.add(note(player, "sees " + String.join(" ", news), player, Set.of(player)));
      }
    }
    return changes;
  }

  /** A card as it lies now. */
  private Slot changed(Slot slot, Tabletop table) {
    return switch (kind) {
      case SHUFFLE, REMOVE -> slot;
      case DRAW, MOVE, ROLL -> slot.landed(from, to);
      case PEEK, REVEAL -> slot.shownTo(kind.showsTo(actor, table));
    };
  }

  private String inWords(String cards) {
    return switch (kind) {
      case SHUFFLE -> "shuffles " + named(from);
      case DRAW ->
          to.seat() >= 0 && to.owner().equals(actor)
              ? "draws %s from %s".formatted(cards, named(from))
              : "turns %s from %s to %s".formatted(cards, named(from), named(to));
      case MOVE -> "moves %s from %s to %s".formatted(cards, named(from), named(to));
      case PEEK -> "looks at %s in %s".formatted(cards, named(from));
      case REVEAL -> "shows %s in %s".formatted(cards, named(from));
      case ROLL -> "rolls " + cards;
      case REMOVE -> "puts %s away".formatted(cards);
    };
  }

  /** Those that lie face up by name, and the others by their number. */
  private String cards(List<Slot> after) {
    List<String> open =
        after.stream()
            .filter(slot -> slot.seers() == Slot.ALL)
            .map(slot -> slot.card().getName())
            .toList();
    if (open.size() > MOST_NAMED) {
      return count(after.size());
    }
    int down = after.size() - open.size();
    return open.isEmpty()
        ? count(down)
        : String.join(" ", open) + (down > 0 ? " and " + count(down) : "");
  }

  private String count(int number) {
    return from.holdsDice()
        ? number + (number == 1 ? " die" : " dice")
        : Words.count(number, "card");
  }

  private String named(Spot spot) {
    String whose = spot.seat() < 0 ? "the" : spot.owner().equals(actor) ? "their" : null;
    return (whose == null ? spot.owner() + "'s" : whose) + " " + spot.spec().name();
  }

  private static Change note(
      String subject, String words, @Nullable String player, @Nullable Set<String> seenBy) {
    return new Change(
        subject,
        Change.NOTE,
        "",
        words,
        player,
        true,
        new Change.Detail(Cards.class.getSimpleName(), 0, null, null, seenBy, false));
  }
}
