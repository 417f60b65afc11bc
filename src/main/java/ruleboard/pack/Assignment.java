package ruleboard.pack;

import ruleboard.text.yaml.Mention;

/** A value for a setting, as a board or an option gives it. */
public record Assignment(Mention name, Mention value) {}
