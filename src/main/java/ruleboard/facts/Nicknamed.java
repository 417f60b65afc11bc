package ruleboard.facts;

import java.util.List;

/** An option that players may also pick by a shorter name, which others can share. */
public interface Nicknamed {
  List<String> nicknames();
}
