package ruleboard.pack;

/** A value for a setting, as a board or an option gives it. */
public record Assignment(Mention name, Mention value) {}
