package ruleboard.analysis;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.analysis.PlainWalk.Node;
import ruleboard.cli.Cli;
import ruleboard.facts.Outcome;

/**
 * {@code count}, {@code solve} and {@code playtest} say of random games what a plain walk finds.
 */
class SmallGamesTest {
  private static final int FEW = 40;
  private static final int DEPTH = 3;

  @TempDir Path folder;
  private final Misses shares = new Misses("a share's interval");
  private final Misses lengths = new Misses("the mean length's interval");

  @Test
  void countTellsTheTruth() {
    forGames(FEW, SmallGamesTest::judgeCount);
  }

  @Test
  void solveTellsTheTruth() {
    forGames(FEW, SmallGamesTest::judgeSolve);
  }

  @Test
  void playtestTellsTheTruth() {
    forGames(FEW, this::judgePlaytest);
    shares.assertFew();
    lengths.assertFew();
  }

  @Test
  @Tag("deep")
  void allThreeTellTheTruthOfAThousandGames() {
    forGames(
        1_000,
        (game, walk) -> {
          judgeCount(game, walk);
          judgeSolve(game, walk);
          judgePlaytest(game, walk);
        });
    shares.assertFew();
    lengths.assertFew();
  }

  private void forGames(int games, BiConsumer<SmallGame, PlainWalk> judge) {
    for (int seed = 0, judged = 0; judged < games; seed++) {
      SmallGame game = SmallGame.of(seed, folder);
      PlainWalk walk = new PlainWalk(game);
      if (walk.isWhole()) {
        try {
          judge.accept(game, walk);
        } catch (AssertionError wrong) {
          throw new AssertionError(game + wrong.getMessage(), wrong);
        }
        judged++;
      }
    }
  }

  private static void judgeCount(SmallGame game, PlainWalk walk) {
    if (walk.isEndless && !walk.isLucky) {
      judgeLevels(game.run("count", "--depth", DEPTH).json(), levels(walk, DEPTH));
    }
    Cli count = game.run("count", "--limit", 20_000);
    if (walk.isLucky || walk.isEndless) {
      assertThat(count.status()).isEqualTo(2);
      assertThat(count.err())
          .containsAnyOf(
              walk.isLucky ? "not decided" : "for ever",
              walk.isEndless ? "for ever" : "not decided");
      return;
    }
    JsonNode json = count.json();
    List<Map<Node, Long>> levels = levels(walk, Integer.MAX_VALUE);
    judgeLevels(json, levels);
    assertThat(json.path("games").asLong()).isEqualTo(games(levels, end -> true));
    for (String player : walk.players) {
      assertThat(json.path("wins").path(player).asLong()).isEqualTo(games(levels, wonBy(player)));
    }
    assertThat(json.path("draws").asLong())
        .as("draws")
        .isEqualTo(games(levels, Outcome.draw()::equals));
    assertThat(json.path("unfinished").asLong())
        .isEqualTo(games(levels, Outcome.unfinished()::equals));
    assertThat(json.path("allPositions").asLong())
        .isEqualTo(walk.nodes().stream().map(node -> node.position).distinct().count());
  }

  private static void judgeLevels(JsonNode json, List<Map<Node, Long>> levels) {
    assertThat(json.path("paths").valueStream().map(JsonNode::asLong))
        .as("paths")
        .containsExactlyElementsOf(
            levels.stream().map(level -> level.values().stream().reduce(0L, Long::sum)).toList());
    assertThat(json.path("positions").valueStream().map(JsonNode::asLong))
        .as("positions")
        .containsExactlyElementsOf(
            levels.stream()
                .map(level -> level.keySet().stream().map(node -> node.position).distinct().count())
                .toList());
  }

  /** By depth, the number of ways to each state. */
  private static List<Map<Node, Long>> levels(PlainWalk walk, int depth) {
    List<Map<Node, Long>> levels = new ArrayList<>();
    Map<Node, Long> level = Map.of(walk.starts.get(0), 1L);
    while (!level.isEmpty() && levels.size() <= depth) {
      levels.add(level);
      Map<Node, Long> next = new HashMap<>();
      level.forEach((node, ways) -> node.next().forEach(to -> next.merge(to, ways, Long::sum)));
      level = next;
    }
    return levels;
  }

  private static long games(List<Map<Node, Long>> levels, Predicate<Outcome> counted) {
    return levels.stream()
        .flatMap(level -> level.entrySet().stream())
        .filter(each -> each.getKey().state.outcome().filter(counted).isPresent())
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private static void judgeSolve(SmallGame game, PlainWalk walk) {
    Cli solve = game.run("solve");
    if (solve.status() != 0) {
      assertThat(walk.isLucky || walk.isEndless).as(solve.err()).isTrue();
      return;
    }
    JsonNode json = solve.json();
    if (json.has("values")) {
      assertThat(walk.isLucky).isTrue();
      for (double endless : new double[] {0, 1}) {
        assertThat(walk.bestShare(endless))
            .isCloseTo(
                json.path("values").path(walk.players.get(0)).asDouble(),
                within(json.path("within").asDouble() + 1e-6));
      }
      return;
    }
    List<String> winners = whoCanForce(walk, false, false);
    if (json.path("winner").isNull()) {
      assertThat(whoCanForce(walk, false, true)).as("who can win with luck").isEmpty();
    } else {
      assertThat(winners).contains(json.path("winner").asText());
    }
    if (walk.isLucky) {
      assertThat(game.luck()).isNotEqualTo("setup");
      return;
    }
    Node start = walk.starts.get(0);
    Node next = requireNonNull(start.moves.get(json.path("move").asText())).get(0);
    if (!winners.isEmpty()) {
      judgeWin(json, walk, winners, next);
    } else {
      judgeNoWin(json, walk, next);
    }
    if (json.has("margin") && walk.nodes().stream().allMatch(node -> isOnPoints(walk, node))) {
      assertThat(json.path("margin").asDouble())
          .isEqualTo(margin(walk, start, start.mover()) + 0.0);
      assertThat(margin(walk, next, start.mover()) + 0.0).isEqualTo(json.path("margin").asDouble());
    }
  }

  private static void judgeWin(JsonNode json, PlainWalk walk, List<String> winners, Node next) {
    Node start = walk.starts.get(0);
    String winner = json.path("winner").asText();
    Map<Node, Integer> moves = walk.forced(winner, wonBy(winner), false);
    if (winners.contains(start.mover())) {
      assertThat(walk.forced(start.mover(), wonBy(start.mover()), false))
          .as("the best move keeps the win")
          .containsKey(next);
    }
    if (json.hasNonNull("plies")) {
      assertThat(moves).containsEntry(start, json.path("plies").asInt());
      assertThat(moves)
          .as("the winner hurries, and the others delay")
          .containsEntry(next, json.path("plies").asInt() - 1);
    }
  }

  private static void judgeNoWin(JsonNode json, PlainWalk walk, Node next) {
    boolean restsOnUnfinished = !whoCanForce(walk, true, false).isEmpty();
    String otherwise = walk.players.size() > 2 ? "open" : "draw";
    if (restsOnUnfinished || json.has("result")) {
      assertThat(json.path("result").asText("draw"))
          .isEqualTo(restsOnUnfinished ? "unfinished" : otherwise);
    }
    String mover = walk.starts.get(0).mover();
    if (whoCanForce(walk, true, false).contains(mover)) {
      assertThat(walk.forced(mover, wonOrUnfinished(mover), false))
          .as("the best move keeps the chance")
          .containsKey(next);
    } else if (walk.players.size() == 2) {
      for (String player : walk.players) {
        assertThat(
                walk.forced(
                    player, restsOnUnfinished ? wonBy(player) : wonOrUnfinished(player), false))
            .as("the best move keeps the result")
            .doesNotContainKey(next);
      }
    }
  }

  private static List<String> whoCanForce(PlainWalk walk, boolean orUnfinished, boolean luckHelps) {
    return walk.players.stream()
        .filter(
            player ->
                walk.forced(
                        player, orUnfinished ? wonOrUnfinished(player) : wonBy(player), luckHelps)
                    .keySet()
                    .containsAll(walk.starts))
        .toList();
  }

  private static boolean isOnPoints(PlainWalk walk, Node node) {
    double lead = lead(walk, node, walk.players.get(0));
    Outcome due = lead == 0 ? Outcome.draw() : Outcome.wonBy(walk.players.get(lead > 0 ? 0 : 1));
    return !walk.isEndless && node.state.outcome().orElse(due).equals(due);
  }

  private static double margin(PlainWalk walk, Node node, String player) {
    if (node.state.isOver()) {
      return lead(walk, node, player);
    }
    DoubleStream margins = node.next().mapToDouble(next -> margin(walk, next, player));
    return (node.mover().equals(player) ? margins.max() : margins.min()).orElseThrow();
  }

  private static double lead(PlainWalk walk, Node node, String player) {
    return walk.scores(node).entrySet().stream()
        .mapToDouble(each -> each.getKey().equals(player) ? each.getValue() : -each.getValue())
        .sum();
  }

  private void judgePlaytest(SmallGame game, PlainWalk walk) {
    if (walk.isEndless) {
      return;
    }
    String seats = String.join(",", walk.players.stream().map(player -> "random").toList());
    JsonNode json =
        game.run(
                "playtest",
                "--players",
                seats,
                "--threads",
                1,
                "--seed",
                game.text().hashCode() & 0xffff)
            .json();
    List<Predicate<Outcome>> results = new ArrayList<>();
    walk.players.forEach(player -> results.add(wonBy(player)));
    results.addAll(List.of(Outcome.draw()::equals, Outcome.unfinished()::equals));
    for (Predicate<Outcome> result : results) {
      JsonNode share = json.path("results").path(results.indexOf(result));
      double chance = walk.mean(end -> result.test(end) ? 1 : 0, 0);
      if (chance == 0 || chance > 1 - 1e-9) {
        assertThat(share.path("share").asDouble(-1))
            .as(share.toString())
            .isEqualTo((double) Math.round(chance));
      } else {
        shares.add(chance, share.path("low").asDouble(), share.path("high").asDouble());
      }
    }
    double mean = json.path("turns").path("mean").asDouble();
    double margin = json.path("turns").path("margin").asDouble();
    lengths.add(walk.mean(end -> 0, 1), mean - margin, mean + margin);
  }

  private static Predicate<Outcome> wonBy(String player) {
    return end -> end.winners().contains(player);
  }

  private static Predicate<Outcome> wonOrUnfinished(String player) {
    return wonBy(player).or(Outcome.unfinished()::equals);
  }
}
