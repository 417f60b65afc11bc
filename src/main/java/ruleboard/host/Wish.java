package ruleboard.host;

/** What a person can ask of the table, beside answering the rules. */
enum Wish {
  /** One of two loses. Among more, a bot plays on in their place. */
  RESIGN,
  /** Takes one's seat back from that bot. */
  RETURN,
  DRAW,
  REMATCH,
  /** Takes an offer back, or turns another's down. */
  NEITHER
}
