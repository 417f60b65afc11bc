package ruleboard.rules.generate;

import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Objects;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.TypeUtils;

/** A Java expression, and the type of its value. */
record Code(String text, Type type, boolean mayBeNull) {
  static final Code NULL = new Code("null", Void.class, true);

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  static Code of(Type type, String format, Object... parts) {
    return new Code(format.formatted(parts), type, false);
  }

  static String nameOf(Class<?> type) {
    if (type.getCanonicalName() == null || !Modifier.isPublic(type.getModifiers())) {
      throw new Obstacle("a value of the hidden type " + type.getSimpleName());
    }
    return type.getCanonicalName();
  }

  /** The type without its arguments. */
  Class<?> raw() {
    Type bound =
        type instanceof java.lang.reflect.WildcardType any ? any.getUpperBounds()[0] : type;
    return Objects.requireNonNullElse(TypeUtils.getRawType(bound, null), Object.class);
  }

  boolean isNull() {
    return type == Void.class;
  }

  boolean is(Class<?> wanted) {
    return wanted.isAssignableFrom(ClassUtils.primitiveToWrapper(raw()));
  }

  /** Whether Java can do sums with it. */
  boolean isNumber() {
    return is(Number.class) && ClassUtils.isPrimitiveOrWrapper(raw());
  }

  Code as(Class<?> wanted) {
    return wanted.isAssignableFrom(raw())
        ? this
        : new Code("((%s) %s)".formatted(nameOf(wanted), text), wanted, mayBeNull);
  }

  @Override
  public String toString() {
    return text;
  }
}
