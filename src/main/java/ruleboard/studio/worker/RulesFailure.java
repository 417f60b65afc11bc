package ruleboard.studio.worker;

import static java.util.stream.Collectors.joining;

import java.util.List;
import ruleboard.studio.common.Remark;

/** The child process could not do a task, most often because of a fault in the rules. */
public final class RulesFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Remark> remarks;

  RulesFailure(List<Remark> remarks) {
    super(remarks.stream().map(Remark::toString).collect(joining("\n")), null, false, false);
    this.remarks = remarks;
  }

  public List<Remark> remarks() {
    return remarks;
  }
}
