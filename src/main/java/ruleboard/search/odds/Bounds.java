package ruleboard.search.odds;

import java.util.Optional;

/** What best play gives the first player at least and at most, and a move that keeps it. */
record Bounds(double least, double most, Optional<String> move) {}
