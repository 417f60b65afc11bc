package ruleboard.host;

import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Change;
import ruleboard.formats.BoardFile;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Onlooker;
import ruleboard.game.Scene;
import ruleboard.game.Sight;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.pages.Drawn;
import ruleboard.pages.Feed;
import ruleboard.pages.Frame;
import ruleboard.picture.SvgPicture;
import ruleboard.story.FactsJson;
import ruleboard.story.Narrator;
import ruleboard.worker.Json;

/** All that one link is ever sent. The game reaches it only through an {@link Onlooker}. */
final class Viewer {
  static final String WATCHER = Onlooker.NOBODY;

  /** A step that the game took, with the choice that began it if one did. */
  record Moment(State before, Step step, @Nullable Choice choice) {}

  /** An open question, and the name by which it is answered. */
  record Open(String id, String kind, String prompt, int count, List<String> options) {}

  /**
   * What a program is sent.
   *
   * @param version to give as {@code after}, to wait for a change
   */
  record View(
      long version,
      String player,
      int round,
      @Nullable String result,
      List<String> winners,
      List<Map<String, @Nullable Object>> facts,
      List<Open> questions) {}

  record Frames(int take, List<RawValue> frames, Map<String, String> rules) {}

  private record Shown(RawValue json, Scene scene) {}

  private final String player;
  private final Game game;
  private volatile Onlooker onlooker;
  private int take;
  private final SvgPicture picture;
  private final Feed feed = new Feed();
  private final List<Shown> frames = Collections.synchronizedList(new ArrayList<>());
  private volatile LongFunction<View> view =
      version -> new View(version, WATCHER, 0, null, List.of(), List.of(), List.of());

  Viewer(String player, BoardFile file, Game game, int number) {
    take = number;
    this.player = player;
    this.game = game;
    onlooker = Onlooker.of(game, player);
    picture = SvgPicture.of(game.board(), game.rulebook()).seenBy(player);
    feed.publish("board", Map.of("drawn", Drawn.of(file)));
  }

  /** Forgets the last game, for the one of that number. */
  void beginGame(int number) {
    synchronized (frames) {
      frames.clear();
      take = number;
      onlooker = Onlooker.of(game, player);
    }
  }

  String player() {
    return player;
  }

  Feed feed() {
    return feed;
  }

  View view() {
    long version = feed.version();
    return view.apply(version);
  }

  int frameCount() {
    return frames.size();
  }

  /** Adds a frame for all that this player notices, and for where their own question comes. */
  void see(List<Moment> moments) {
    for (Moment moment : moments) {
      State after = moment.step().state();
      List<Sight> sights = onlooker.see(moment.before(), moment.choice(), moment.step());
      // Where the game pauses, later frames may count their causes through this one.
      boolean pauses =
          after.isOver()
              || after.questionTo(player).isPresent()
              || !onlooker.awaited(after).isEmpty()
              || sights.size() > 1;
      for (Sight sight : sights) {
        if (pauses || frames.isEmpty() || isNotable(sight)) {
          Frame frame = Frame.of(game, sight);
          frames.add(new Shown(new RawValue(Json.write(frame)), frame.scene()));
        }
      }
    }
  }

  private boolean isNotable(Sight sight) {
    return sight.choice() != null
        || !sight.earlier().isEmpty()
        || !sight.remarks().isEmpty()
        || sight.events().stream()
            .flatMap(event -> event.changes().stream())
            .anyMatch(Change::lasting)
        || new Narrator(game)
            .tell(sight.events()).stream().anyMatch(told -> !told.effects().isEmpty());
  }

  /** Where it is a secret who is asked, all may still know whose turn it is. */
  List<String> waitingFor(State whole) {
    State seen = onlooker.state();
    List<String> known = onlooker.awaited(whole);
    return !known.isEmpty()
        ? known
        : seen
            .playerInTurn()
            .filter(
                other ->
                    !other.equals(player)
                        && game.kit().phaseOfTurn().equals(Optional.of(seen.phase())))
            .stream()
            .toList();
  }

  /** Takes note of how the game stands, and of this player's open questions. */
  void stand(List<Open> questions) {
    State seen = onlooker.state();
    view =
        version ->
            new View(
                version,
                player,
                seen.round(),
                seen.outcome().map(outcome -> outcome.result().toString()).orElse(null),
                seen.winners(),
                seen.facts().stream().map(FactsJson::of).toList(),
                questions);
  }

  Frames frames(int known, int from) {
    synchronized (frames) {
      int first = known == take ? Math.max(0, Math.min(from, frames.size())) : 0;
      return new Frames(
          take, frames.subList(first, frames.size()).stream().map(Shown::json).toList(), Map.of());
    }
  }

  String picture(int frame) {
    Scene scene;
    synchronized (frames) {
      scene =
          frames.isEmpty()
              ? Scene.of(game.board())
              : frames.get(Math.max(0, Math.min(frame, frames.size() - 1))).scene();
    }
    return picture.with(scene).bare();
  }
}
