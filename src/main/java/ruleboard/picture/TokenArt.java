package ruleboard.picture;

import java.util.stream.Stream;
import ruleboard.game.Scene;

/** A fact that an author declared: a counter with its sign, whose label shows on pointing. */
public final class TokenArt {
  private TokenArt() {}

  static Art of(Scene.Token token) {
    String about = token.label() + (token.owner() == null ? "" : " (" + token.owner() + ")");
    return new Art(
        "token",
        Svg.title(about)
            + "<path d=\"M0-24l21 12v24l-21 12-21-12v-24z\" fill=\"#fff3c4\" stroke=\"#8a6a12\" stroke-width=\"2.5\" stroke-linejoin=\"round\"/>"
            + Svg.label(token.sign(), 0, 0, 21, 36, Svg.INK));
  }

  /** The authors' facts that lie on squares. Those with one sign are one kind of token. */
  public static Stream<Loose> looseIn(Scene scene) {
    return scene.tokens().stream()
        .filter(token -> token.at() != null)
        .map(
            token ->
                new Loose(token.sign(), of(new Scene.Token("", token.sign(), null, null)).svg()));
  }
}
