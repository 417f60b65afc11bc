package ruleboard.lsp.drl;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.facts.Glossary;
import ruleboard.lsp.assist.Offer;
import ruleboard.text.Words;

/**
 * A field, a method or a constructor that an author may use.
 *
 * @param inJava its name in a consequence: for a field, that of its getter. It is empty for what
 *     only a condition has.
 * @param parameters none for a field
 */
record Member(
    Glossary.Named named,
    String inJava,
    Optional<List<Glossary.Named>> parameters,
    Use use,
    String meaning,
    @Nullable Location home) {
  enum Use {
    READS,
    CHANGES,
    STATIC,
    MAKES
  }

  String name() {
    return named.name();
  }

  /** Takes whether it is for a condition, which reads a field by its own name. */
  Offer offer(boolean inCondition) {
    boolean isCall = parameters.isPresent() || (!inCondition && use != Use.STATIC);
    List<Glossary.Named> all = parameters.orElse(List.of());
    String label = isCall ? inJava : name();
    return Offer.of(label, parameters.isPresent() ? Offer.Kind.METHOD : Offer.Kind.FIELD, meaning)
        .typing(
            isCall
                ? Offer.literal(label)
                    + inBrackets(
                        IntStream.range(0, all.size())
                            .mapToObj(at -> "${%d:%s}".formatted(at + 1, all.get(at).name())))
                : "")
        .showing(isCall ? label + inBrackets(all.stream().map(Glossary.Named::name)) : label)
        .at(home)
        .alsoFor(inJava::equals);
  }

  /** What sets this field. */
  Member setter() {
    String setter = "set" + Words.capital(name());
    return new Member(
        new Glossary.Named(setter, setter),
        setter,
        Optional.of(List.of(named)),
        Use.CHANGES,
        "Inside modify, sets this: " + meaning,
        home);
  }

  private static String inBrackets(Stream<String> items) {
    return items.collect(joining(", ", "( ", " )")).replace("(  )", "()");
  }
}
