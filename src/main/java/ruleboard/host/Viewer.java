package ruleboard.host;

import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
import ruleboard.picture.SvgPicture;
import ruleboard.story.FactsJson;
import ruleboard.studio.common.Feed;
import ruleboard.studio.edit.BoardView;
import ruleboard.studio.worker.Frame;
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
  private final Onlooker onlooker;
  private final SvgPicture picture;
  private final Feed feed = new Feed();
  private final List<Shown> frames = Collections.synchronizedList(new ArrayList<>());
  private volatile LongFunction<View> view =
      version -> new View(version, WATCHER, 0, null, List.of(), List.of(), List.of());

  Viewer(String player, BoardFile file, Game game) {
    this.player = player;
    this.game = game;
    onlooker = Onlooker.of(game, player);
    picture = SvgPicture.of(game.board(), game.rulebook().elements());
    feed.publish("board", Map.of("drawn", BoardView.Drawn.of(file)));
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
              || !awaited(after).isEmpty()
              || sights.size() > 1;
      for (Sight sight : sights) {
        if (pauses || frames.isEmpty() || isNotable(sight)) {
          Frame frame = Frame.of(game, sight);
          frames.add(new Shown(new RawValue(Json.write(frame)), frame.scene()));
        }
      }
    }
  }

  private static boolean isNotable(Sight sight) {
    return sight.choice() != null
        || !sight.earlier().isEmpty()
        || sight.events().stream()
            .flatMap(event -> event.changes().stream())
            .anyMatch(Change::lasting);
  }

  List<String> awaited(State whole) {
    return onlooker.awaited(whole);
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

  Frames frames(int take, int from) {
    synchronized (frames) {
      int first = take == 1 ? Math.max(0, Math.min(from, frames.size())) : 0;
      return new Frames(
          1, frames.subList(first, frames.size()).stream().map(Shown::json).toList(), Map.of());
    }
  }

  String picture(int frame) {
    return picture.with(frames.get(Math.max(0, Math.min(frame, frames.size() - 1))).scene()).bare();
  }
}
