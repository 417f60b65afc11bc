package ruleboard.facts;

/** An intention that says, in a word or two, what brought it about. */
public interface Caused {
  String getCause();
}
