package ruleboard.cli.design;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.Problem;
import ruleboard.cli.common.EventText;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.facts.Rule;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.mutation.Mutation;
import ruleboard.scenario.mutation.MutationReport;
import ruleboard.scenario.run.Failure;
import ruleboard.scenario.run.NearMisses;
import ruleboard.scenario.run.Played;
import ruleboard.scenario.run.TestRun;
import ruleboard.text.TextFile;

@Command(
    name = "test",
    description = "Runs Gherkin scenarios. \"ruleboard steps\" lists what they can say.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ruleboard test features --tags \"@NO-5 or @NO-7\"",
      "  ruleboard test belts.feature:12",
      "  ruleboard test house --coverage --html report.html",
      "  ruleboard test house --mutate house/fan.drl --suggest more.feature"
    })
public final class TestCommand extends Subcommand {
  private static final String FEATURES = "features";

  @Parameters(
      paramLabel = "FEATURE",
      description =
          "A file, a folder or FILE:LINE (default: the folder features, or else this one).")
  private List<String> paths = new ArrayList<>();

  @Option(
      names = "--tags",
      paramLabel = "EXPR",
      description = "Run only scenarios with these tags.")
  private String tags = "";

  @Option(names = "--coverage", description = "List the rules that no scenario fired.")
  private boolean coverage;

  @Option(
      names = "--explain",
      description = "Show each rule that fires in a scenario, and what it changes.")
  private boolean explain;

  @Option(
      names = "--why-not",
      paramLabel = "RULE",
      description = "Tell how near this rule came to firing. Repeatable.")
  private List<String> whyNot = new ArrayList<>();

  @Mixin private MutationFlags mutationFlags;

  @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report.")
  private @Nullable Path junit;

  @Option(names = "--html", paramLabel = "FILE", description = "Write a report for a browser.")
  private @Nullable Path html;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private RuleFlags ruleFlags;

  @Override
  public Integer call() {
    String usual = Files.isDirectory(Path.of(FEATURES)) ? FEATURES : ".";
    List<String> chosen = paths.isEmpty() ? List.of(usual) : paths;
    RuleOptions options = ruleFlags.options();
    TestRun run = new TestRun(chosen, tags, options);
    if (junit != null) {
      run.writeJunitTo(junit);
    }
    if (html != null) {
      run.writeHtmlTo(html);
    }
    NearMisses misses = new NearMisses(whyNot, run);
    Optional<Mutation> mutation = mutationFlags.prepare(run, options);
    List<Played> played = new ArrayList<>();
    if (explain) {
      run.tellPlayed(json ? played::add : this::print);
    }
    run.run(json ? failure -> {} : out()::println);
    Path rulesDir = options.rulesDir();
    if (coverage
        && rulesDir != null
        && chosen.stream().anyMatch(path -> isBeside(path, rulesDir))) {
      run.coverage().includeAllOf(rulesDir);
    }
    List<Problem> faults =
        run.failures().stream().flatMap(failure -> failure.faults().stream()).distinct().toList();
    run.warnings().forEach(warning -> err().println(warning.withExcerpt()));
    faults.forEach(fault -> err().println(fault.withExcerpt()));
    List<NearMisses.Answer> reasons = faults.isEmpty() ? misses.answers() : List.of();
    if (mutation.isPresent() && !run.failures().isEmpty()) {
      err().println("No rule is changed, since the scenarios must first pass as they are.");
    }
    Optional<MutationReport> mutants =
        mutation
            .filter(work -> run.failures().isEmpty())
            .map(work -> mutationFlags.run(work, terminal()));
    mutants.map(MutationReport::asHtml).ifPresent(run::addToHtml);
    if (json) {
      Map<String, Object> result = toJson(run);
      mutants.map(MutationReport::asJson).ifPresent(result::putAll);
      if (!whyNot.isEmpty()) {
        result.put("whyNot", reasons.stream().map(NearMisses.Answer::asJson).toList());
      }
      if (explain) {
        result.put("played", played.stream().map(TestCommand::toJson).toList());
      }
      printJson(result);
    } else {
      reasons.forEach(out()::println);
      mutants.ifPresent(report -> report.lines().forEach(out()::println));
      printSummary(run);
    }
    if (!faults.isEmpty()) {
      return ExitStatus.BAD_INPUT;
    }
    return run.failures().isEmpty() ? ExitStatus.SUCCESS : ExitStatus.FAILED;
  }

  /** The folder of features beside a rules folder answers for every pack in it. */
  private static boolean isBeside(String path, Path rulesDir) {
    try {
      return Files.isSameFile(TextFile.path(path), rulesDir.resolve("..").resolve(FEATURES));
    } catch (IOException noSuchFolder) {
      return false;
    }
  }

  private void print(Played played) {
    out().println(played.location().fileAndLine() + ": " + played.scenario());
    new EventText(out(), played.terms()).print(played.events());
    out().println();
  }

  private void printSummary(TestRun run) {
    if (coverage) {
      List<Rule> unfired = run.coverage().unfired();
      unfired.forEach(
          rule ->
              out()
                  .printf("%s: never fired: \"%s\"%n", rule.location().fileAndLine(), rule.name()));
      int rules = run.coverage().rules();
      out().println((rules - unfired.size()) + " of " + rules + " rules fired");
    }
    out().println(run.passed() + " passed, " + run.failures().size() + " failed");
  }

  private static Map<String, Object> toJson(TestRun run) {
    List<Rule> unfired = run.coverage().unfired();
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("passed", run.passed());
    result.put("failed", run.failures().size());
    result.put("failures", run.failures().stream().map(TestCommand::toJson).toList());
    result.put("rules", run.coverage().rules());
    result.put("unfired", unfired.stream().map(Rule::name).toList());
    result.put("unfiredAt", unfired.stream().map(rule -> rule.location().fileAndLine()).toList());
    return result;
  }

  private static Map<String, Object> toJson(Failure failure) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("file", failure.location().file());
    fields.put("line", failure.location().line());
    fields.put("scenario", failure.scenario());
    fields.put("step", failure.step());
    fields.put("message", failure.message());
    return fields;
  }

  private static Map<String, Object> toJson(Played played) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("file", played.location().file());
    fields.put("line", played.location().line());
    fields.put("scenario", played.scenario());
    fields.put("events", played.events().stream().map(EventText::asJson).toList());
    return fields;
  }
}
