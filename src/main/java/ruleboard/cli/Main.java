package ruleboard.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import ruleboard.board.BadInputException;
import ruleboard.cli.analyse.CountCommand;
import ruleboard.cli.analyse.PlaytestCommand;
import ruleboard.cli.analyse.SolveCommand;
import ruleboard.cli.analyse.TuneCommand;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.cli.common.Terminal;
import ruleboard.cli.design.CheckCommand;
import ruleboard.cli.design.ImportCommand;
import ruleboard.cli.design.LspCommand;
import ruleboard.cli.design.NewCommand;
import ruleboard.cli.design.PrintCommand;
import ruleboard.cli.design.RenderCommand;
import ruleboard.cli.design.RulesCommand;
import ruleboard.cli.design.StepsCommand;
import ruleboard.cli.design.StudioCommand;
import ruleboard.cli.design.TestCommand;
import ruleboard.cli.play.HostCommand;
import ruleboard.cli.play.PlayCommand;
import ruleboard.cli.play.ReplayCommand;
import ruleboard.game.Game;
import ruleboard.game.Supervisor;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.TextFile;

/** The {@code ruleboard} command. */
@Command(
    name = "ruleboard",
    description = "Plays, checks and tests board games: YAML boards under Drools rules.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false)
public final class Main implements Subcommand.Root {
  private static final List<Class<?>> COMMANDS =
      List.of(
          PlayCommand.class,
          ReplayCommand.class,
          StudioCommand.class,
          HostCommand.class,
          NewCommand.class,
          CheckCommand.class,
          RenderCommand.class,
          PrintCommand.class,
          ImportCommand.class,
          PlaytestCommand.class,
          TuneCommand.class,
          CountCommand.class,
          SolveCommand.class,
          RulesCommand.class,
          TestCommand.class,
          StepsCommand.class,
          LspCommand.class,
          CommandLine.HelpCommand.class);

  @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show stack traces.")
  private boolean debug;

  private final Terminal terminal;

  /** The packs beside a board that the user has just agreed to run. */
  private List<String> allowed = List.of();

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    BriefRun brief = new BriefRun();
    if (args.length > 0 && !args[0].startsWith("-")) {
      Game.warmUp();
    }
    Terminal terminal = Terminal.system();
    // What a rule prints must not end up in the middle of a command's result.
    System.setOut(System.err);
    Game.whenRuleIsStuck(
        fault -> {
          if (Supervisor.abandon(fault)) {
            return;
          }
          terminal.out().flush();
          fault.problems().forEach(problem -> terminal.err().println(problem.withExcerpt()));
          // Not exit: a shutdown hook could wait for the very thread that is stuck.
          Runtime.getRuntime().halt(ExitStatus.BAD_INPUT);
        });
    int status = run(terminal, args);
    if (Supervisor.hasLostThread()) {
      Runtime.getRuntime().halt(ExitStatus.BAD_INPUT);
    }
    brief.note(status);
    System.exit(status);
  }

  static int run(Terminal terminal, String... args) {
    Main main = new Main(terminal);
    CommandLine command =
        main.commands(args.length == 0 ? "" : args[0])
            .setOut(terminal.rawOut())
            .setErr(terminal.rawErr())
            .registerConverter(Path.class, Main::path)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
            .setParameterExceptionHandler((error, ignored) -> main.reportBadCall(error))
            .setExecutionExceptionHandler((error, line, parsed) -> main.report(error));
    try {
      int status = command.execute(args);
      if (!main.allowed.isEmpty()) {
        return run(terminal, withPacks(args, main.allowed));
      }
      if (status != ExitStatus.BAD_INPUT) {
        terminal.checkOutput();
      }
      return status;
    } catch (BadInputException | OutOfMemoryError | StackOverflowError error) {
      return main.report(error);
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  /** The command of a name, or else all: reading all takes a tenth of a short run. */
  private CommandLine commands(String name) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type != CommandLine.HelpCommand.class)
            .filter(type -> type.getAnnotation(Command.class).name().equals(name))
            .toList();
    CommandLine all = new CommandLine(this);
    (named.isEmpty() ? COMMANDS : named).forEach(all::addSubcommand);
    return all;
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  private boolean agreesTo(UnaskedPacksException unasked) {
    terminal
        .err()
        .printf(
            "%s needs rules that lie beside it: %s%nRules are code, and can do all that you can on this machine. Run them? [y/N] ",
            unasked.problems().get(0).location().file(), String.join(", ", unasked.packs()));
    try {
      return String.valueOf(terminal.in().readLine()).strip().matches("(?i)y(es)?");
    } catch (IOException closed) {
      return false;
    }
  }

  /** Nothing after {@code --} is an option. */
  private static String[] withPacks(String[] args, List<String> packs) {
    List<String> all = new ArrayList<>(List.of(args));
    all.addAll(
        all.contains("--") ? all.indexOf("--") : all.size(),
        packs.stream().map(pack -> "--rules=" + pack).toList());
    return all.toArray(new String[0]);
  }

  private int reportBadCall(ParameterException error) {
    CommandLine command = error.getCommandLine();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(terminal.rawErr());
      return ExitStatus.BAD_INPUT;
    }
    terminal.err().println(error.getMessage());
    UnmatchedArgumentException.printSuggestions(error, terminal.err());
    terminal.err().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
    return ExitStatus.BAD_INPUT;
  }

  private int report(Throwable error) {
    terminal.out().flush();
    if (error instanceof UnaskedPacksException unasked
        && terminal.interactive()
        && agreesTo(unasked)) {
      allowed = unasked.packs();
    } else if (error instanceof BadInputException bad) {
      bad.problems().forEach(problem -> terminal.err().println(problem.withExcerpt()));
    } else if (error instanceof UncheckedIOException) {
      terminal.err().println("ruleboard: " + error.getMessage());
    } else if (error instanceof OutOfMemoryError) {
      terminal.err().println("ruleboard: out of memory; give Java more with -Xmx");
    } else {
      terminal.err().println("ruleboard: internal error: " + error + "; --debug shows where");
    }
    if (debug) {
      error.printStackTrace(terminal.err());
    }
    return ExitStatus.BAD_INPUT;
  }

  /** Writes the shell completion to a file, for the build. */
  static final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
      Files.writeString(
          Path.of(args[0]),
          AutoComplete.bash("ruleboard", new Main(Terminal.system()).commands("")));
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"ruleboard " + Main.class.getPackage().getImplementationVersion()};
    }
  }

  private static Path path(String typed) {
    try {
      return TextFile.path(typed);
    } catch (BadInputException bad) {
      throw new CommandLine.TypeConversionException(bad.problems().get(0).toString());
    }
  }
}
