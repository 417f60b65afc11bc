package ruleboard.facts.robots;

import ruleboard.board.PublicApi;

/** A program card. The rules say what its kind does. Cards sort by rising priority. */
@PublicApi
public record Card(String kind, int priority) implements Comparable<Card> {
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
}
