package ruleboard.facts.robots;

import java.util.List;
import ruleboard.board.PublicApi;
import ruleboard.facts.Nicknamed;

/** A program card. The rules say what its kind does. Cards sort by rising priority. */
@PublicApi
public record Card(String kind, int priority) implements Comparable<Card>, Nicknamed {
  @Override
  public int compareTo(Card other) {
    return priority == other.priority
        ? kind.compareTo(other.kind)
        : Integer.compare(priority, other.priority);
  }

  @Override
  public String toString() {
    return kind + " " + priority;
  }

  @Override
  public List<String> nicknames() {
    return List.of(kind);
  }
}
