package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.List;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.pack.RuleOptions;
import ruleboard.text.Editor;

/** Reads boards from text, for tests. */
final class Reading {
  private Reading() {}

  static BoardFile file(String yaml) {
    return Boards.parse(yaml, Location.of("test.yaml"), Path.of(""), RuleOptions.NONE);
  }

  static Board board(String yaml) {
    return file(yaml).board();
  }

  static BoardFile file(Path path) {
    return Boards.read(path.toString(), RuleOptions.NONE);
  }

  static Path save(Path folder, String name, String text) {
    Editor.save(folder.resolve(name), text);
    return folder.resolve(name);
  }

  /** Each error as {@code LINE:COLUMN: message}. */
  static List<String> errors(String yaml) {
    return brief(refusal(() -> file(yaml)));
  }

  static List<String> errors(Path path) {
    return brief(refusal(() -> file(path)));
  }

  static List<Problem> refusal(Runnable reading) {
    BadInputException error = catchThrowableOfType(BadInputException.class, reading::run);
    assertThat(error).as("a refusal").isNotNull();
    return error.problems();
  }

  static List<String> brief(List<Problem> problems) {
    return problems.stream()
        .map(p -> p.location().line() + ":" + p.location().column() + ": " + p.message())
        .toList();
  }
}
