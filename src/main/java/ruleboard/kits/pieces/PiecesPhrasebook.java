package ruleboard.kits.pieces;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.story.Effect;
import ruleboard.story.Phrasebook;
import ruleboard.text.Words;

/**
 * Words what happens to pieces, counters and dice. A piece that goes from one place and comes to
 * another has moved.
 */
final class PiecesPhrasebook implements Phrasebook {
  private static final String EMPTY = ".";

  @Override
  public List<List<Effect>> effects(List<Event> events) {
    List<List<Effect>> effects = new ArrayList<>();
    Optional<String> mover = Optional.empty();
    for (Event event : events) {
      // A later rule of the same turn may take what the move has caught.
      mover =
          chooserIn(event).isPresent()
              ? chooserIn(event)
              : event.phase().equals("turn") ? Optional.empty() : mover;
      effects.add(
          Stream.concat(ofPieces(event, mover).stream(), ofNumbers(event).stream()).toList());
    }
    return effects;
  }

  /** Only its player sees an answer, but all see the move. */
  private static Optional<String> chooserIn(Event event) {
    return event.changes().stream()
        .filter(
            change ->
                change.detail().type().equals("Answer")
                    || (change.detail().type().equals("Move") && change.field().equals(Change.NEW)))
        .findFirst()
        .map(Change::player);
  }

  private static List<Effect> ofPieces(Event event, Optional<String> mover) {
    List<Change> changes =
        event.changes().stream()
            .filter(change -> change.field().equals("piece") && change.detail().type().isEmpty())
            .toList();
    List<Change> left =
        new ArrayList<>(changes.stream().filter(change -> change.after().equals(EMPTY)).toList());
    Map<String, List<String>> lost = new LinkedHashMap<>();
    List<Effect> effects = new ArrayList<>();
    boolean chosen = chooserIn(event).isPresent();
    for (Change came : changes.stream().filter(change -> !change.after().equals(EMPTY)).toList()) {
      Optional<Change> origin =
          left.stream()
              .filter(gone -> gone.before().equals(came.after()))
              .findFirst()
              .or(
                  () ->
                      left.stream()
                          .filter(gone -> Objects.equals(gone.player(), came.player()))
                          .findFirst());
      origin.ifPresent(left::remove);
      String was = origin.map(Change::before).orElse(came.before());
      Effect.Kind kind = chosen && effects.isEmpty() ? Effect.Kind.ECHO : Effect.Kind.OTHER;
      if (origin.isPresent()) {
        effects.add(
            Effect.move(owned(was), origin.get().subject(), came.subject(), came.player())
                .as(kind));
      } else if (was.equals(EMPTY)) {
        effects.add(
            Effect.of(
                    ownerOf(came.after()),
                    "puts a " + kindOf(came.after()) + " on " + came.subject(),
                    came.player())
                .on(List.of(came.subject()))
                .as(kind));
      }
      if (!was.equals(EMPTY) && !was.equals(came.after()) && !(chosen && origin.isEmpty())) {
        effects.add(
            Effect.of(
                    owned(was),
                    "on "
                        + came.subject()
                        + " becomes "
                        + (ownerOf(was).equals(ownerOf(came.after()))
                            ? "a " + kindOf(came.after())
                            : owned(came.after())),
                    came.player())
                .on(List.of(came.subject())));
      }
      if (!came.before().equals(EMPTY) && (origin.isPresent() || chosen)) {
        lost.computeIfAbsent(came.before(), unused -> new ArrayList<>()).add(came.subject());
      }
    }
    left.forEach(
        gone ->
            lost.computeIfAbsent(gone.before(), unused -> new ArrayList<>()).add(gone.subject()));
    lost.forEach((piece, places) -> effects.add(loss(piece, places, mover)));
    return effects;
  }

  private static Effect loss(String piece, List<String> places, Optional<String> mover) {
    return mover
        .filter(player -> !player.equals(ownerOf(piece)))
        .map(
            player ->
                Effect.of(player, "takes " + owned(piece) + " on " + Words.and(places), player))
        .orElse(
            Effect.of(owned(piece), "leaves the board from " + Words.and(places), ownerOf(piece)))
        .on(places);
  }

  private static List<Effect> ofNumbers(Event event) {
    List<Effect> effects = new ArrayList<>();
    for (Change change : event.changes()) {
      boolean ofPlayer =
          change.detail().type().isEmpty()
              && change.lasting()
              && change.subject().equals(change.player());
      if (ofPlayer) {
        effects.add(
            Effect.of(
                change.subject(),
                "now has " + change.after() + " (" + change.field() + ")",
                change.player()));
      } else if (change.field().equals("again") && change.after().equals("true")) {
        event.players().stream()
            .findFirst()
            .ifPresent(player -> effects.add(Effect.of(player, "moves again", player)));
      } else if (change.detail().type().equals("Answer")
          && change.field().equals(Change.GONE)
          && event.phase().equals("turn")) {
        effects.add(
            Effect.of(
                String.valueOf(change.player()),
                "rolls " + change.subject().replaceAll(".*\\[(.*)].*", "$1"),
                change.player()));
      }
    }
    return effects;
  }

  private static String ownerOf(String piece) {
    return piece.substring(0, piece.indexOf(' '));
  }

  private static String kindOf(String piece) {
    return piece.substring(piece.indexOf(' ') + 1);
  }

  private static String owned(String piece) {
    return ownerOf(piece) + "'s " + kindOf(piece);
  }
}
