package ruleboard.facts;

/** A fact that is about one player. */
public interface Owned {
  String getPlayer();
}
