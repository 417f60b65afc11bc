package ruleboard.cli.common;

import picocli.CommandLine.Option;
import ruleboard.game.Game;
import ruleboard.pack.EngineChoice;

/** The option of the commands that can fire the rules in either engine. */
public final class EngineFlag {
  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "What fires the rules: auto, drools, compiled, or both to compare them (default: auto).")
  private EngineChoice engine = EngineChoice.AUTO;

  public Game applyTo(Game game) {
    return game.withEngine(engine);
  }
}
