package ruleboard.text.yaml;

import ruleboard.board.Location;

/** A name or a value, and where it was written. */
public record Mention(String text, Location location) {}
