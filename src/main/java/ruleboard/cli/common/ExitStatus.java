package ruleboard.cli.common;

/** What a command tells its caller. */
public final class ExitStatus {
  public static final int SUCCESS = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
