package ruleboard.worker;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The child process could not do a task, most often because of a fault in the rules. */
public final class RulesFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Remark> remarks;

  private final boolean hasCostTheProcess;

  RulesFailure(List<Remark> remarks, boolean hasCostTheProcess) {
    super(remarks.stream().map(Remark::toString).collect(joining("\n")), null, false, false);
    this.remarks = remarks;
    this.hasCostTheProcess = hasCostTheProcess;
  }

  /** Whether a rule looped, exited or used up the memory, or the task was given up. */
  public boolean hasCostTheProcess() {
    return hasCostTheProcess;
  }

  public List<Remark> remarks() {
    return remarks;
  }
}
