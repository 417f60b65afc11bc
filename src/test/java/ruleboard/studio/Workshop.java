package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.http.Studio;
import ruleboard.text.Editor;
import ruleboard.text.TextFile;

/** A designer's folder, with a small course and a house rule. */
record Workshop(Path folder) {
  /** Robot 1 starts on a belt, whatever it plays. The comments and the order are to be kept. */
  static final String COURSE =
      """
      # Do not lose this.
      name: Yard
      docks: [b4 north, d4 north]  # two is enough
      game: roborally
      grid: |
        .  .  .  .  .
        .  .  cw .  .
        .  .  .  .  .
        .  >  .  .  .
        .  .  .  .  .
      flags: [a1]
      settings: {lives: 2}
      """;

  static final String HOUSE_RULE =
      """
      rule "a belt carries its robot"
          agenda-group "belts"
      when
          Phase( opening )
          $robot : Robot( at.belt != null )
      then
          insert( Stride.ride( $robot, $robot.getAt().getBelt(), "belt" ) );
      end
      """;

  Workshop {
    Editor.save(folder.resolve("yard.yaml"), COURSE);
    Editor.save(folder.resolve("house.drl"), HOUSE_RULE);
  }

  Path board() {
    return folder.resolve("yard.yaml");
  }

  Path rule() {
    return folder.resolve("house.drl");
  }

  RuleOptions options() {
    return RuleOptions.NONE.withPack(rule().toString());
  }

  Studio open() {
    return Studio.start(board().toString(), options(), 0);
  }

  static String read(Path file) {
    return TextFile.read(file, file.toString());
  }

  /** Changes a file as an editor would. */
  static void edit(Path file, String old, String fresh) {
    assertThat(read(file)).contains(old);
    Editor.save(file, read(file).replace(old, fresh));
  }

  List<String> fileNames() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
