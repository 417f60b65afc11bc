package ruleboard.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** What a process and its child say to each other, as a line of JSON each. */
final class Wire {
  private Wire() {}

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

  record Request(int id, String task, JsonNode details) {}

  record Reply(int id, Kind kind, JsonNode body) {}

  record Failure(List<Remark> remarks) {}
}
