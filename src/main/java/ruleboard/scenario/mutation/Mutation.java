package ruleboard.scenario.mutation;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.facts.Mutant;
import ruleboard.game.Supervisor;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.WrittenOptions;
import ruleboard.scenario.run.TestRun;
import ruleboard.worker.Remark;
import ruleboard.worker.RulesFailure;
import ruleboard.worker.RulesProcess;
import ruleboard.worker.Threads;

/** Tries each mutant of some files against the scenarios of one run, on every core. */
public final class Mutation implements AutoCloseable {
  /** Each process takes about half a gigabyte. */
  private static final int MOST_PROCESSES = 8;

  /** A mutant may keep a game going for ever, though each of its phases ends. */
  private static final Duration LEAST_PATIENCE = Duration.ofSeconds(30);

  private static final int TIMES_AS_LONG_AS_THE_RUN = 10;

  private final long begun = System.nanoTime();
  private Duration patience = LEAST_PATIENCE;
  private final Survey survey;
  private final WrittenOptions options;
  private final Set<Path> files;
  private final List<RulesProcess> processes = new ArrayList<>();

  /** Listens to a run that has yet to begin. */
  public Mutation(List<Path> paths, TestRun run, RuleOptions options) {
    files = Targets.of(paths);
    survey = new Survey(files);
    this.options = WrittenOptions.of(options);
    run.tellFinished(survey::add);
  }

  /**
   * Tries them all, once the run has passed.
   *
   * @param suggestTo where suggestions will be saved, if they are wanted
   * @param onProgress is told how many have been tried, and how many there are
   */
  public MutationReport run(@Nullable Path suggestTo, BiConsumer<Integer, Integer> onProgress) {
    if (survey.unloaded().size() == files.size()) {
      throw new BadInputException(
          Location.of(files.iterator().next().toString()),
          "none of these scenarios loads "
              + (files.size() == 1 ? "this file" : "this file, or another to be changed")
              + "; a copy of a shipped game needs --rules-dir, and a pack of your own --rules or a step that names it");
    }
    patience = LEAST_PATIENCE.plusNanos((System.nanoTime() - begun) * TIMES_AS_LONG_AS_THE_RUN);
    List<Survey.Subject> subjects = survey.subjects();
    Queue<List<Survey.Subject>> rules =
        new ConcurrentLinkedQueue<>(
            subjects.stream()
                .collect(
                    groupingBy(
                        each -> each.mutant().file() + each.mutant().owner(),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    Map<Mutant, Trial.Result> results = new ConcurrentHashMap<>();
    int count =
        Math.min(
            rules.size(), Math.min(MOST_PROCESSES, Runtime.getRuntime().availableProcessors()));
    List<Supplier<Integer>> workers = new ArrayList<>();
    while (processes.size() < count) {
      RulesProcess process = new RulesProcess(TrialTasks.class, "the test", false);
      processes.add(process);
      workers.add(
          Supervisor.begin(
              () ->
                  work(
                      process,
                      rules,
                      suggestTo,
                      (mutant, result) -> {
                        results.put(mutant, result);
                        onProgress.accept(results.size(), subjects.size());
                      })));
    }
    int tried = workers.stream().mapToInt(Supplier::get).sum();
    if (tried != subjects.size()) {
      throw new IllegalStateException("some mutants were not tried");
    }
    return MutationReport.of(subjects, results, survey.unloaded());
  }

  /**
   * One process takes all mutants of a rule in their order, so that suggestions always come out
   * alike.
   */
  private int work(
      RulesProcess process,
      Queue<List<Survey.Subject>> rules,
      @Nullable Path suggestTo,
      BiConsumer<Mutant, Trial.Result> onResult) {
    int tried = 0;
    try {
      for (List<Survey.Subject> rule = rules.poll(); rule != null; rule = rules.poll()) {
        List<Trial.Run> catchers = new ArrayList<>();
        List<String> suggested = new ArrayList<>();
        for (Survey.Subject subject : rule) {
          Trial.Result result = tried(process, subject, catchers);
          if (result.fate() == Fate.SURVIVED && suggestTo != null) {
            result =
                call(
                    process,
                    TrialTasks.SUGGEST,
                    trial(subject, runsOf(subject), suggestTo, suggested),
                    Fate.NOT_DECIDED);
            Stream.ofNullable(result.suggestion())
                .filter(text -> !suggested.contains(text))
                .forEach(suggested::add);
          }
          onResult.accept(subject.mutant(), result);
          tried++;
        }
      }
      return tried;
    } finally {
      rules.clear();
    }
  }

  /** The scenarios that have caught other mutants of its rule go first. */
  private Trial.Result tried(
      RulesProcess process, Survey.Subject subject, List<Trial.Run> catchers) {
    List<Trial.Run> runs = new ArrayList<>(runsOf(subject));
    runs.sort(Comparator.comparingInt(run -> -catchers.lastIndexOf(run)));
    Trial.Result result =
        call(process, TrialTasks.TRY, trial(subject, runs, null, List.of()), Fate.CAUGHT);
    if (result.caughtBy() >= 0) {
      catchers.add(runs.get(result.caughtBy()));
    }
    return result;
  }

  /** One that no scenario comes near must still be seen to compile. */
  private static List<Trial.Run> runsOf(Survey.Subject subject) {
    return subject.runs().isEmpty() ? List.of(subject.anyRun()) : subject.runs();
  }

  private Trial trial(
      Survey.Subject subject,
      List<Trial.Run> runs,
      @Nullable Path suggestTo,
      List<String> suggested) {
    return new Trial(
        options,
        subject.mutant(),
        subject.text(),
        runs,
        Objects.toString(suggestTo, null),
        suggested);
  }

  private Trial.Result call(RulesProcess process, String task, Trial trial, Fate ifItHangs) {
    ExecutorService timer =
        Threads.every(
            task.equals(TrialTasks.TRY) ? patience : patience.multipliedBy(2),
            "mutant",
            () -> process.abandon(task));
    try {
      return process.call(task, List.of(), trial, Trial.Result.class, progress -> {});
    } catch (RulesFailure failure) {
      if (failure.hasCostTheProcess()) {
        return Trial.Result.of(ifItHangs);
      }
      throw new BadInputException(failure.remarks().stream().map(Remark::asProblem).toList());
    } finally {
      timer.shutdownNow();
    }
  }

  @Override
  public void close() {
    processes.forEach(RulesProcess::close);
  }
}
