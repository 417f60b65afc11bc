package ruleboard.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Consumer;

/** What a child process does. It is made there, by a public constructor with no arguments. */
public interface Tasks {
  /** Gives what is sent back as JSON. Several may run at once. */
  Object run(String task, JsonNode details, Consumer<Object> onProgress);

  /** Runs once, beside the first tasks. */
  default void warmUp() {}
}
