package ruleboard.lsp.drl;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Type;
import org.apache.commons.lang3.reflect.TypeUtils;
import ruleboard.rules.drl.Block;
import ruleboard.text.SourceText;

/** The type of an expression, as far as help needs it. */
sealed interface ValueType {
  String name();

  /** One of Java's or of the kit's. */
  record Java(Type type) implements ValueType {
    Class<?> raw() {
      return requireNonNullElse(TypeUtils.getRawType(type, null), Object.class);
    }

    /** A type that one of its members gives, with its own arguments put in. */
    ValueType giving(Type result, Class<?> owner) {
      return new Java(
          requireNonNullElse(
              TypeUtils.unrollVariables(TypeUtils.getTypeArguments(type, owner), result),
              Object.class));
    }

    @Override
    public String name() {
      return raw().getSimpleName();
    }
  }

  /** One that a pack declares. */
  record Declared(Block block, SourceText file) implements ValueType {
    @Override
    public String name() {
      return block.name();
    }
  }

  /** A type's name, before a static member. */
  record Name(ValueType of) implements ValueType {
    @Override
    public String name() {
      return of.name();
    }
  }
}
