package ruleboard.rules.translate;

import java.util.OptionalInt;

/** An expression as Java, with what it reads. */
public record Translation(Code code, Reads reads) {
  /** The name that Java has for the fact at hand. */
  static final String SELF = "self$";

  /** The fact at hand. */
  public static Translation self(Class<?> type) {
    Reads reads = new Reads();
    reads.self = true;
    return new Translation(new Code(SELF, type, false, Code.THIS), reads);
  }

  /** One result of an {@code accumulate}: the value at hand, or with an index a part of it. */
  public static Translation result(Class<?> type, OptionalInt index) {
    String part =
        index.isPresent()
            ? "((Object[]) %s)[%d]".formatted(SELF, index.getAsInt())
            : "(Object) " + SELF;
    Code code =
        new Code("((%s) %s)".formatted(Code.nameOf(type), part), type, index.isPresent(), "");
    return new Translation(code, self(type).reads());
  }

  /** A variable of an earlier pattern, of which only the type is known. */
  public static Translation variable(String name, Class<?> type, boolean mayBeNull) {
    Reads reads = new Reads();
    Code code = new Code(name, type, mayBeNull && !type.isPrimitive(), name);
    reads.variables().put(name, code.raw());
    return new Translation(code, reads);
  }

  /** This as later patterns see it, once it is bound to a name. */
  public Translation boundTo(String name) {
    Reads later = variable(name, code.raw(), true).reads();
    later.hidden().addAll(reads.hidden());
    later.mayThrow = reads.mayThrow;
    // Java gets the variable without the arguments of its type.
    return new Translation(new Code(name, code.type(), code.mayBeNull(), name), later);
  }
}
