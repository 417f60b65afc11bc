package ruleboard.rules.generate;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.core.rule.JavaDialectRuntimeData;
import org.drools.util.ClassTypeResolver;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;

/**
 * The types, functions and globals that a rulebook's conditions can name, and the classes that
 * Drools made of its rules.
 */
final class Names {
  private final InternalKnowledgePackage built;
  private final Map<String, Class<?>> globals;
  private final ClassTypeResolver types;

  Names(DroolsRules rules) {
    built = rules.base().getPackage(MergedPacks.PACKAGE);
    globals = rules.packs().vocabulary().globals();
    types =
        new ClassTypeResolver(
            new HashSet<>(built.getImports().keySet()), loader(), MergedPacks.PACKAGE);
    types.addImport(MergedPacks.PACKAGE + ".*");
  }

  ClassLoader loader() {
    return ((JavaDialectRuntimeData) built.getDialectRuntimeRegistry().getDialectData("java"))
        .getClassLoader();
  }

  Map<String, Class<?>> globals() {
    return globals;
  }

  /** The imports that Java in a rule has. */
  Stream<String> imports() {
    return Stream.concat(
            built.getImports().keySet().stream().map(name -> "import " + name + ";"),
            built.getStaticImports().stream().map(name -> "import static " + name + ";"))
        .sorted();
  }

  Optional<Class<?>> type(String name) {
    try {
      return Optional.of(types.resolveType(name));
    } catch (ClassNotFoundException unknown) {
      return Optional.empty();
    }
  }

  /** The class of a function, or of a static member that is imported. */
  Optional<Class<?>> holderOf(String member) {
    return built.getStaticImports().stream()
        .filter(name -> name.endsWith("." + member))
        .findFirst()
        .map(name -> load(name.substring(0, name.lastIndexOf('.'))));
  }

  /** A static method that Drools has compiled from a rule's Java. */
  Method methodOf(BuiltRule rule, String name) {
    return Stream.of(
            load(MergedPacks.PACKAGE + "." + rule.written().descr().getClassName()).getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new Obstacle("code that is not Java"));
  }

  private Class<?> load(String name) {
    try {
      return loader().loadClass(name);
    } catch (ClassNotFoundException unknown) {
      return type(name).orElseThrow(() -> new Obstacle("a use of " + name));
    }
  }
}
