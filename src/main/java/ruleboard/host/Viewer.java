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
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.picture.SvgPicture;
import ruleboard.story.FactsJson;
import ruleboard.studio.common.Feed;
import ruleboard.studio.common.Json;
import ruleboard.studio.edit.BoardView;
import ruleboard.studio.worker.Frame;

/** All that one link is ever sent. The game reaches it only as that player's view. */
final class Viewer {
  /** The name of no player, whose view is what everyone may know. */
  static final String WATCHER = "";

  /** A step that the game took, with the choice that began it if one did. */
  record Moment(State before, Step step, int choices, @Nullable Choice choice) {
    boolean changesAnything() {
      return step.events().stream()
          .flatMap(event -> event.changes().stream())
          .anyMatch(Change::lasting);
    }
  }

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
  private final SvgPicture picture;
  private final Feed feed = new Feed();
  private final List<Shown> frames = Collections.synchronizedList(new ArrayList<>());
  private volatile LongFunction<View> view =
      version -> new View(version, WATCHER, 0, null, List.of(), List.of(), List.of());

  Viewer(String player, BoardFile file, Game game) {
    this.player = player;
    this.game = game;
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

  /** Adds a frame for each moment that this player notices, and for the last. */
  void see(List<Moment> moments) {
    for (int at = 0; at < moments.size(); at++) {
      Moment moment = moments.get(at);
      Choice choice = moment.choice();
      if (choice == null && !moment.changesAnything() && at < moments.size() - 1) {
        continue;
      }
      boolean isOwn = choice != null && choice.player().equals(player);
      // That someone was asked can itself tell of a hidden fact.
      boolean isTold =
          isOwn || !game.hidesFacts() || (choice != null && choice.kind().equals("move"));
      Frame.Said said =
          choice != null && isTold
              ? Frame.Said.of(game, choice, moment.before().round(), isOwn)
              : null;
      Frame frame =
          Frame.ofView(game, moment.before(), moment.step().viewOf(player), moment.choices(), said);
      frames.add(new Shown(new RawValue(Json.write(frame)), frame.scene()));
    }
  }

  /** Takes note of how the game stands, given its player's view of that. */
  void stand(State seen, List<Open> questions) {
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
