package ruleboard.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.facts.Question;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.game.save.SavedGame;
import ruleboard.pack.RuleOptions;
import ruleboard.studio.worker.SteppedGame;
import ruleboard.worker.Json;

/** Two games that differ only in what is hidden from a player send that player the same bytes. */
class SecretsTest {
  /** The registers that are played before a game of robots stops at the viewer's question. */
  private static final int TURNED_UP = 2;

  /** How many games with other secrets each game is compared with. */
  private static final int PAIRS = 5;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
  void nothingHiddenShows(int game) throws Exception {
    judge(SecretRules.of(game), game, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void noHiddenCardOrDieShowsInAnyKit(int game) throws Exception {
    judge(SecretRules.of(game).withCards(), game, 2);
  }

  @Tag("deep")
  @Test
  void nothingHiddenShowsInAThousandPairs() throws Exception {
    for (int game = 100; game < 125; game++) {
      judge(SecretRules.of(game), game, 8);
    }
  }

  private void judge(SecretRules rules, int number, int courses) throws Exception {
    RuleOptions options = new RuleOptions(rules.writeTo(folder), List.of(), Map.of(), null);
    BoardFile board = Boards.read(folder.resolve("b.yaml").toString(), options);
    Game game = Game.of(board);
    List<Seat> seats =
        game.beforeSetup(2, 0).players().stream()
            .map(player -> player.equals(rules.viewer()) ? Seat.HUMAN : Seat.RANDOM)
            .toList();
    for (int course = 0; course < courses; course++) {
      Random random = new Random(1000L * number + course);
      List<Recording> alike =
          random
              .longs(1 + PAIRS, 1_000_000, 9_000_000)
              .mapToObj(seed -> new Recording(game.quiet(), seats, seed))
              .toList();
      playAlike(alike, rules, random);
      assertThat(alike.stream().map(each -> each.state().toString()).distinct())
          .hasSizeGreaterThan(1);
      // A hint takes longer than all the rest.
      String typed = (course == 0 ? "hint\n" : "") + "legend\nboard\nhelp\nd9\nquit\n";

      Map<String, String> first = channels(alike.get(0), game, board, options, rules, typed);
      for (Recording other : alike.subList(1, alike.size())) {
        Map<String, String> second = channels(other, game, board, options, rules, typed);
        for (String channel : first.keySet()) {
          assertThat(second.get(channel))
              .as("%s, in course %d of game %d", channel, course, number)
              .isEqualTo(first.get(channel));
        }
      }
    }
  }

  /** Makes the same choices in the open, and any in secret, up to a question to the viewer. */
  private static void playAlike(List<Recording> alike, SecretRules rules, Random random) {
    Recording one = alike.get(0);
    // Robots have no secrets until the first answer has led to a deal.
    int toAnswer = 1 + random.nextInt(3);
    while (true) {
      alike.forEach(game -> answerInSecret(game, random));
      if (one.state().isOver()) {
        return;
      }
      Question question =
          one.state().questionTo(rules.rival()).orElse(one.state().questions().get(0));
      boolean isViewers = question.getPlayer().equals(rules.viewer());
      if (isViewers && (toAnswer-- == 0 || question.getKind().equals("wave"))) {
        return;
      }
      List<String> shared = new ArrayList<>(question.optionNames());
      alike.forEach(
          game ->
              shared.retainAll(
                  game.state().questionTo(question.getPlayer()).orElseThrow().optionNames()));
      Collections.shuffle(shared, random);
      for (Recording game : alike) {
        Question own = game.state().questionTo(question.getPlayer()).orElseThrow();
        List<String> picks =
            new ArrayList<>(
                own.getKind().equals("power-down")
                    ? List.of("no")
                    : shared.subList(0, own.getCount()));
        if (!isViewers && own.getCount() > TURNED_UP) {
          picks.subList(TURNED_UP, picks.size()).clear();
          List<String> rest = new ArrayList<>(own.optionNames());
          rest.removeAll(picks);
          Collections.shuffle(rest, random);
          picks.addAll(rest.subList(0, own.getCount() - TURNED_UP));
        }
        assertThat(game.choose(Choice.of(own, picks)).refusal()).isEmpty();
      }
    }
  }

  private static void answerInSecret(Recording game, Random random) {
    while (!game.state().isOver()) {
      Optional<Question> open =
          game.state().questions().stream()
              .filter(each -> SecretRules.PRIVATE.contains(each.getKind()))
              .findFirst();
      if (open.isEmpty()) {
        return;
      }
      List<String> names = open.get().optionNames();
      // A spare card that is played is no secret any more.
      String pick = names.contains("yes") ? "no" : names.get(random.nextInt(names.size()));
      assertThat(game.choose(Choice.of(open.get(), pick)).refusal()).isEmpty();
    }
  }

  private Map<String, String> channels(
      Recording played,
      Game game,
      BoardFile board,
      RuleOptions options,
      SecretRules rules,
      String typed)
      throws Exception {
    Map<String, String> sent = new LinkedHashMap<>();
    Path file = Files.writeString(folder.resolve("game.yaml"), SavedGame.textOf(played));
    sent.put("the terminal", terminal(played, file, options, typed));
    sent.put(
        "--explain and --json", terminal(played, file, options, "quit\n", "--explain", "--json"));

    SteppedGame.Order order =
        new SteppedGame.Order(played.seats(), played.seed(), played.choices(), 0, false);
    SteppedGame.Report studio = new SteppedGame(game, order).follow(order);
    assertThat(studio.choices()).isEqualTo(played.choices());
    sent.put("the studio's frames", lines(studio.frames()));
    sent.put("the studio's question", String.valueOf(studio.asked()));

    Recording traced = new Recording(game, played.seats(), played.seed());
    played.choices().forEach(traced::choose);
    Links links = Links.fresh(traced, "127.0.0.1", 0, "", 0);
    try (Table table = new Table(board, traced, SaveFile.open(file), links)) {
      hosted("a seat's ", table.admit(links.seats().get(rules.viewer())).orElseThrow(), sent);
      hosted("a watcher's ", table.admit(links.watch()).orElseThrow(), sent);
      String id =
          table.admit(links.seats().get(rules.viewer())).orElseThrow().view().questions().stream()
              .map(Viewer.Open::id)
              .findFirst()
              .orElse("");
      sent.put(
          "refusals",
          Stream.of(id, rules.rival() + "-whisper-1-0-0")
              .map(
                  question ->
                      catchThrowable(() -> table.choose(rules.viewer(), question, List.of("d9")))
                          .getMessage())
              .collect(joining("\n")));
    }
    return sent;
  }

  private static String terminal(
      Recording played, Path file, RuleOptions options, String typed, String... flags) {
    List<Object> args = new ArrayList<>(List.of("replay", file, "--resume"));
    args.addAll(List.of("--rules", options.packs().get(options.packs().size() - 1)));
    args.addAll(List.of(flags));
    Cli run = Cli.typing(typed, args.toArray());
    assertThat(run.status()).as(run.err()).isZero();
    // Which engine fired the rules depends on what this process has done before.
    String all = (run.out() + run.err()).replaceFirst("\"engine\":\"\\w+\"", "");
    return played.state().isOver() ? all.replace(String.valueOf(played.seed()), "") : all;
  }

  private static void hosted(String whose, Viewer viewer, Map<String, String> sent)
      throws InterruptedException {
    sent.put(whose + "frames", lines(viewer.frames(1, 0).frames()));
    sent.put(whose + "pictures", viewer.picture(0) + viewer.picture(viewer.frameCount() - 1));
    sent.put(whose + "JSON", Json.write(viewer.view()));
    sent.put(whose + "news", Json.write(viewer.feed().await(0)));
  }

  private static String lines(List<?> frames) {
    return frames.stream().map(Json::write).collect(joining("\n"));
  }
}
