package ruleboard.pack;

import ruleboard.board.PublicApi;

/** The kind of facts that a game's rules work on, which also decides what its boards hold. */
@PublicApi
public enum Model {
  MARKS,
  ROBOTS,
  PIECES
}
