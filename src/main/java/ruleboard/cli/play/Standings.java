package ruleboard.cli.play;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.picture.Painter;
import ruleboard.picture.TextPicture;

/** Shows how a game stands. */
public record Standings(Game game) {
  /** The board, the players' figures, and the authors' facts. */
  String picture(State state) {
    Scene scene = state.scene();
    return Stream.of(
            TextPicture.draw(game.board(), game.rulebook().elements(), scene),
            Painter.of(game.board()).figures(state),
            TextPicture.facts(scene, game.terms()))
        .filter(part -> !part.isEmpty())
        .collect(joining("\n"));
  }

  String legend(State state) {
    return TextPicture.legend(game.board(), game.rulebook().elements(), state.scene());
  }
}
