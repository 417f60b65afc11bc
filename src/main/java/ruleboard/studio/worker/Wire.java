package ruleboard.studio.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import ruleboard.studio.common.Remark;

/** What the studio and its child process say to each other, as a line of JSON each. */
public final class Wire {
  private Wire() {}

  /** What the child can be asked. */
  public enum Task {
    COMPILE,
    CHECK,
    PLAY,
    EXPORT,
    PLAYTEST,
    CANCEL_PLAYTEST
  }

  /** What the child can say. */
  enum Kind {
    /** It is alive, and at no work that could hang unnoticed. */
    BEAT,
    /** A rule has not returned for a while. The body is a {@link Remark}. */
    STUCK,
    /** A rule has begun to end the process. The body is a {@link Remark}. */
    ENDING,
    PROGRESS,
    DONE,
    /** The body is a {@link Failure}. */
    FAILED
  }

  record Request(int id, Task task, BoardVersion edition, JsonNode details) {}

  record Reply(int id, Kind kind, JsonNode body) {}

  record Failure(List<Remark> remarks) {}
}
