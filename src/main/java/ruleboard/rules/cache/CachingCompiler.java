package ruleboard.rules.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import org.drools.util.PortablePath;
import org.jspecify.annotations.Nullable;
import org.kie.memorycompiler.AbstractJavaCompiler;
import org.kie.memorycompiler.CompilationProblem;
import org.kie.memorycompiler.CompilationResult;
import org.kie.memorycompiler.JavaCompilerFactory;
import org.kie.memorycompiler.JavaCompilerSettings;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.resources.ResourceReader;
import org.kie.memorycompiler.resources.ResourceStore;
import ruleboard.pack.Rulebook;
import ruleboard.rules.drl.MergedPacks;

/** The Java compiler of one rulebook. It passes over what the user's cache has. */
public final class CachingCompiler extends AbstractJavaCompiler {
  private static final String JAVA = "17";

  private final Optional<ClassCache> cache;

  /** All that the classes which sources can refer to were made from. */
  private final List<String> context = new ArrayList<>();

  /** The same for what a rule's class can refer to, which leaves out the other rules. */
  private final String declarations;

  public CachingCompiler(MergedPacks packs, Optional<ClassCache> cache) {
    this.cache = cache;
    Rulebook rulebook = packs.rulebook();
    declarations =
        DigestUtils.sha256Hex(
            rulebook.kit().name() + rulebook.cards().hasPiles() + packs.declarations());
    context.add(rulebook.kit().name() + rulebook.cards().hasPiles());
    context.addAll(new TreeSet<>(rulebook.without().keySet()));
    rulebook.packs().forEach(pack -> pack.files().forEach(file -> context.add(file.text())));
  }

  @Override
  public JavaCompilerSettings createDefaultSettings() {
    return new JavaCompilerSettings();
  }

  @Override
  public CompilationResult compile(
      String[] files,
      ResourceReader reader,
      ResourceStore store,
      ClassLoader loader,
      JavaCompilerSettings unused) {
    List<String> sources = new ArrayList<>(context);
    for (String file : files) {
      sources.add(file);
      sources.add(new String(reader.getBytes(file), UTF_8));
    }
    Optional<Map<String, byte[]>> known = cache.flatMap(each -> each.find(sources));
    if (known.isPresent()) {
      known.get().forEach(store::write);
      return new CompilationResult(new CompilationProblem[0]);
    }
    Map<String, byte[]> made = new LinkedHashMap<>();
    Noting noting = new Noting(store, made);
    Map<String, String> keysOfFresh = new LinkedHashMap<>();
    for (String file : files) {
      String key =
          DigestUtils.sha256Hex(declarations + file + new String(reader.getBytes(file), UTF_8));
      // Generated code is written against the classes of the rules, so it is never reused.
      ClassMemo.find(key)
          .filter(classes -> file.contains("/Rule_"))
          .ifPresentOrElse(
              classes -> classes.forEach(noting::write), () -> keysOfFresh.put(file, key));
    }
    CompilationResult result =
        keysOfFresh.isEmpty()
            ? new CompilationResult(new CompilationProblem[0])
            : JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, JAVA)
                .compile(keysOfFresh.keySet().toArray(String[]::new), reader, noting, loader);
    if (result.getErrors().length == 0) {
      keysOfFresh.forEach((file, key) -> ClassMemo.keep(key, classesOf(file, made)));
      cache.ifPresent(each -> each.keep(sources, made));
    }
    return result;
  }

  private static Map<String, byte[]> classesOf(String source, Map<String, byte[]> all) {
    String stem = source.replaceFirst("\\.java$", "");
    Map<String, byte[]> own = new HashMap<>(all);
    own.keySet().removeIf(name -> !name.equals(stem + ".class") && !name.startsWith(stem + "$"));
    return own;
  }

  /** A store that notes what it is given. */
  private record Noting(ResourceStore store, Map<String, byte[]> made) implements ResourceStore {
    @Override
    public void write(PortablePath path, byte[] bytes) {
      made.put(path.asString(), bytes);
      store.write(path, bytes);
    }

    @Override
    public void write(PortablePath path, byte[] bytes, boolean withFolder) {
      write(path, bytes);
    }

    @Override
    public byte @Nullable [] read(PortablePath path) {
      return store.read(path);
    }

    @Override
    public void remove(PortablePath path) {
      made.remove(path.asString());
      store.remove(path);
    }
  }
}
