package ruleboard.rules.translate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import ruleboard.rules.drl.MergedPacks;

/**
 * A Java expression, and the type of its value.
 *
 * @param origin the variable that it is, {@code this} for the fact at hand, or else empty
 */
public record Code(String text, Type type, boolean mayBeNull, String origin) {
  static final String THIS = "this";
  static final String VALUES = Values.class.getName();
  static final String NUMBERS = Arithmetic.class.getName();
  static final Code NULL = new Code("null", Void.class, true, "");

  /** The types that Java does sums in, from the narrowest. */
  private static final List<Class<?>> SUMS =
      List.of(int.class, long.class, float.class, double.class);

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  static Code of(Type type, String format, Object... parts) {
    return new Code(format.formatted(parts), type, false, "");
  }

  /** The name in Java of a class, or of the nearest above it that rules may name. */
  public static String nameOf(Class<?> type) {
    return visible(type).getCanonicalName();
  }

  private static Class<?> visible(Class<?> type) {
    return type.getCanonicalName() != null && Modifier.isPublic(type.getModifiers())
        ? type
        : visible(requireNonNullElse(type.getSuperclass(), Object.class));
  }

  static String joined(List<Code> values) {
    return values.stream().map(Code::text).collect(joining(", "));
  }

  /** The type without its arguments. */
  public Class<?> raw() {
    Type bound = type instanceof WildcardType any ? any.getUpperBounds()[0] : type;
    return bound instanceof TypeVariable<?>
        ? Object.class
        : visible(requireNonNullElse(TypeUtils.getRawType(bound, null), Object.class));
  }

  public Class<?> boxed() {
    return ClassUtils.primitiveToWrapper(raw());
  }

  public boolean is(Class<?> wanted) {
    return wanted.isAssignableFrom(boxed());
  }

  boolean isNull() {
    return type == Void.class;
  }

  /** Whether its value may turn out to be of a class. */
  boolean mayBe(Class<?> other) {
    Class<?> own = boxed();
    return other.isAssignableFrom(own)
        || own.isAssignableFrom(other)
        || (own.isInterface() && !Modifier.isFinal(other.getModifiers()))
        || (other.isInterface() && !Modifier.isFinal(own.getModifiers()));
  }

  /** Whether Java itself can do sums with it. */
  boolean isPlainNumber() {
    return ClassUtils.isPrimitiveOrWrapper(raw()) && (is(Number.class) || is(Character.class));
  }

  boolean isFloating() {
    return is(Double.class) || is(Float.class);
  }

  /** The type that Java does a sum of this and another plain number in. */
  Class<?> widest(Code other) {
    return SUMS.get(Math.max(rank(), other.rank()));
  }

  private int rank() {
    return Math.max(
        0, SUMS.indexOf(requireNonNullElse(ClassUtils.wrapperToPrimitive(boxed()), int.class)));
  }

  Code as(Class<?> wanted) {
    return wanted == raw()
        ? this
        : new Code(
            "((%s) %s%s)".formatted(nameOf(wanted), wanted.isPrimitive() ? "" : "(Object) ", text),
            wanted,
            mayBeNull && !wanted.isPrimitive(),
            origin);
  }

  Code orNull() {
    return new Code(text, type, !raw().isPrimitive(), origin);
  }

  /** Its type in an author's words. */
  String kind() {
    if (is(Number.class)) {
      return "a number";
    }
    String name = MergedPacks.asWritten(raw().getSimpleName());
    return is(String.class)
        ? "a text"
        : is(Boolean.class) ? "a truth value" : (name.matches("[AEIOU].*") ? "an " : "a ") + name;
  }

  @Override
  public String toString() {
    return text;
  }
}
