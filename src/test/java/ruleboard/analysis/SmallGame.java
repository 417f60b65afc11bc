package ruleboard.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.pack.RuleOptions;

/**
 * One of the games of the pack {@code maze}, drawn from a seed. They share their compiled rules.
 */
record SmallGame(Path board, String text, List<String> packs, String luck, boolean repetition) {
  private static final String PACKS = "src/test/resources/ruleboard/analysis/";
  private static final List<String> PLAYERS = List.of("Ann", "Bob", "Cat");

  static SmallGame of(int seed, Path folder) {
    SplittableRandom random = new SplittableRandom(seed);
    int players = List.of(1, 2, 2, 2, 2, 2, 3, 3).get(random.nextInt(8));
    boolean circles = random.nextInt(3) == 0;
    boolean repetition = circles && random.nextBoolean();
    String luck =
        repetition || random.nextInt(4) > 0
            ? "none"
            : List.of("setup", "roll", "move").get(random.nextInt(3));
    List<String> packs = new ArrayList<>(List.of(PACKS + "maze"));
    if (random.nextInt(4) == 0) {
      packs.add(PACKS + "given-up.drl");
    }
    boolean scored = random.nextInt(3) == 0;
    if (scored) {
      packs.add(PACKS + "scored.drl");
    }
    String text =
        """
        game: maze
        players: %s
        counters: {heap: %d}
        settings: {plan: %d, luck: %s, circles: %s, repetition: %s, extra-turns: %s, on-points: %s, ends: %d}
        """
            .formatted(
                PLAYERS.subList(0, players),
                circles ? 3 : random.nextInt(3, 8),
                seed,
                luck,
                circles,
                repetition,
                random.nextBoolean(),
                scored && random.nextInt(4) > 0,
                random.nextInt(2, 6));
    return new SmallGame(
        Games.write(folder.resolve("small.yaml"), text), text, packs, luck, repetition);
  }

  boolean readsRound() {
    return packs.contains(PACKS + "given-up.drl");
  }

  Game load() {
    return Game.load(
        board.toString(),
        packs.stream().reduce(RuleOptions.NONE, RuleOptions::withPack, (one, other) -> other));
  }

  Cli run(String command, Object... more) {
    List<Object> args = new ArrayList<>(List.of(command, board, "--json"));
    packs.forEach(pack -> args.addAll(List.of("--rules", pack)));
    args.addAll(List.of(more));
    return Cli.run(args.toArray());
  }

  @Override
  public String toString() {
    return text + packs;
  }
}
