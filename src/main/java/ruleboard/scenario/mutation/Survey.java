package ruleboard.scenario.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.facts.Mutant;
import ruleboard.facts.Rule;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleFile;
import ruleboard.scenario.World;
import ruleboard.text.TextFile;

/** Notes, while the scenarios run under the real rules, which of them each mutant could fail. */
final class Survey {
  /** A mutant with the scenarios to try, the likeliest first. */
  record Subject(Mutant mutant, String text, List<Trial.Run> runs, Trial.Run anyRun) {}

  private record Seen(Trial.Run run, boolean hasFired, boolean isLong, int rulebook) {}

  private static final class Source {
    final String text;
    final List<Mutant> mutants = new ArrayList<>();
    final List<List<Seen>> seen = new ArrayList<>();
    Trial.@Nullable Run first;

    Source(Path file) {
      text = TextFile.read(file, file.toString());
    }
  }

  private final Map<Path, Source> sources = new LinkedHashMap<>();
  private final Map<Object, Integer> rulebooks = new HashMap<>();

  Survey(Set<Path> files) {
    files.forEach(file -> sources.put(file, new Source(file)));
  }

  void add(Location scenario, World world) {
    Game game = world.setup().loaded().orElse(null);
    if (game == null) {
      return;
    }
    Map<Mutant, List<Seen>> candidates = new LinkedHashMap<>();
    for (Pack pack : game.rulebook().packs()) {
      for (RuleFile file : pack.files()) {
        sources.forEach(
            (path, source) -> {
              if (Targets.isSame(file, path, source.text)) {
                begin(source, path, game, new Trial.Run(scenario, file.name()));
                for (int at = 0; at < source.mutants.size(); at++) {
                  candidates.put(source.mutants.get(at).in(file.name()), source.seen.get(at));
                }
              }
            });
      }
    }
    // Of many games only the firings are kept.
    boolean isLong = world.playsMany();
    Set<String> fired = world.fired().map(Rule::name).collect(toSet());
    Set<Mutant> reached =
        isLong
            ? candidates.keySet().stream()
                .filter(
                    each ->
                        each.scope() != Mutant.Scope.CONSEQUENCE || fired.contains(each.owner()))
                .collect(toSet())
            : world.setup().inquest().reached(List.copyOf(candidates.keySet()));
    Object rules = List.of(game.rulebook().packs(), game.rulebook().without().keySet());
    int rulebook = rulebooks.computeIfAbsent(rules, unused -> rulebooks.size());
    candidates.forEach(
        (mutant, seen) -> {
          if (reached.contains(mutant)) {
            seen.add(
                new Seen(
                    new Trial.Run(scenario, mutant.file()),
                    fired.contains(mutant.owner()),
                    isLong,
                    rulebook));
          }
        });
  }

  private static void begin(Source source, Path path, Game game, Trial.Run run) {
    if (source.first == null) {
      source.first = run;
      for (Mutant mutant : Inquest.mutantsOf(game.rulebook(), run.fileName())) {
        source.mutants.add(mutant.in(path.toString()));
        source.seen.add(new ArrayList<>());
      }
    }
  }

  List<Path> unloaded() {
    return sources.keySet().stream()
        .filter(path -> requireNonNull(sources.get(path)).first == null)
        .toList();
  }

  List<Subject> subjects() {
    List<Subject> all = new ArrayList<>();
    for (Source source : sources.values()) {
      for (int at = 0; at < source.mutants.size(); at++) {
        all.add(
            new Subject(
                source.mutants.get(at),
                source.text,
                inOrder(source.seen.get(at)),
                requireNonNull(source.first)));
      }
    }
    return all;
  }

  /** Each other set of packs costs a compilation, so the one with most to show comes first. */
  private static List<Trial.Run> inOrder(List<Seen> seen) {
    Map<Integer, Long> uses =
        seen.stream().collect(groupingBy(Seen::rulebook, Collectors.counting()));
    return seen.stream()
        .sorted(
            Comparator.comparing(Seen::isLong)
                .thenComparing(each -> !each.hasFired())
                .thenComparing(each -> -uses.getOrDefault(each.rulebook(), 0L))
                .thenComparing(Seen::rulebook))
        .map(Seen::run)
        .toList();
  }
}
