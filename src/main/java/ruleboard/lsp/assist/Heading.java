package ruleboard.lsp.assist;

import java.util.List;

/** A part of a file, for its outline. */
public record Heading(String name, Offer.Kind kind, int start, int end, List<Heading> parts) {}
