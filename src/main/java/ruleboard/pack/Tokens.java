package ruleboard.pack;

import java.util.Optional;
import ruleboard.board.Floor;
import ruleboard.text.yaml.Scalars;

/** What may stand for a square in a grid. */
public final class Tokens {
  private static final int LONGEST = 3;

  private Tokens() {}

  /** Why a text cannot be the token of an element, if it cannot. */
  public static Optional<String> fault(String token) {
    if (token.isEmpty() || token.codePointCount(0, token.length()) > LONGEST) {
      return Optional.of("a token has one to three characters");
    }
    return fitsGrid(token)
        ? Optional.empty()
        : Optional.of("a token cannot hold a space or \"|\", or start with \"+\"");
  }

  /** Whether a word can be told from the spaces and walls of a grid. */
  public static boolean fitsGrid(String word) {
    return !word.startsWith("+")
        && word.chars()
            .noneMatch(c -> c == '|' || Character.isSpaceChar(c) || Character.isISOControl(c));
  }

  /** A floor in words, such as "belt north". */
  public static String describe(Floor floor) {
    return floor == Floor.PLAIN ? "an empty square" : Scalars.fold(floor.name()).replace('_', ' ');
  }
}
