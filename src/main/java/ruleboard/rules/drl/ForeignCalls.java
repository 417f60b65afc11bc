package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.board.Problem;

/** Finds code that reaches past the game: into Drools' agenda, the clock or Java's own luck. */
final class ForeignCalls {
  private static final Set<String> OF_AGENDA =
      Set.of(
          "halt",
          "setFocus",
          "getAgenda",
          "clearAgenda",
          "fireAllRules",
          "fireUntilHalt",
          "cancelMatch",
          "blockMatch",
          "unblockAllMatches",
          "setGlobal",
          "getEntryPoint",
          "dispose");
  private static final List<List<String>> UNREPEATABLE =
      Stream.of(
              "Math . random",
              "new Random ( )",
              "util . Random ( )",
              "SecureRandom (",
              "ThreadLocalRandom . current",
              ". randomUUID",
              ". currentTimeMillis",
              ". nanoTime",
              ". now (",
              "new Date ( )",
              ". identityHashCode")
          .map(words -> List.of(words.split(" ")))
          .toList();

  private ForeignCalls() {}

  static List<Problem> in(ParsedFile file) {
    List<Token> code = file.tokens();
    List<String> words = Token.texts(code);
    boolean hasEngine = words.contains("drools") || words.contains("kcontext");
    List<Problem> problems = new ArrayList<>();
    for (int at = 0; at < code.size(); at++) {
      String word = words.get(at);
      boolean isCall = Token.at(code, at - 1).equals(".") && Token.at(code, at + 1).equals("(");
      if (isCall && (word.equals("halt") || (hasEngine && OF_AGENDA.contains(word)))) {
        problems.add(
            file.error(
                code.get(at),
                word
                    + " does not work here; a phase fires until its rules come to rest, and an Outcome ends the game"));
      } else if (startsAt(words, at, List.of("entry", "-", "point"))
          || startsAt(words, at, List.of("over", "window"))) {
        problems.add(
            file.error(
                code.get(at),
                "entry points and windows do not work here; all facts are in one place, and know no clock"));
      } else if (startsAt(words, at, List.of("System", ".", "exit"))) {
        problems.add(
            file.warning(
                code.get(at), "this would end Java, which is a fault; an Outcome ends the game"));
      } else if (isUnrepeatable(words, at)) {
        problems.add(
            file.warning(
                code.get(at),
                "this differs from run to run, so no seed and no saved game will repeat; take all luck from chance, as in chance.below( 5 )"));
      }
    }
    return problems;
  }

  /** Whether the code at a token gives another value in another run. */
  static boolean isUnrepeatable(List<String> words, int at) {
    return UNREPEATABLE.stream().anyMatch(call -> startsAt(words, at, call))
        || startsAt(words, at, List.of("Collections", ".", "shuffle"));
  }

  private static boolean startsAt(List<String> words, int at, List<String> call) {
    return words.get(at).equals(call.get(0))
        && words.subList(at, Math.min(words.size(), at + call.size())).equals(call);
  }
}
