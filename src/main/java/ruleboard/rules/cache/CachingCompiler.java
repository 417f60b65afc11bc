package ruleboard.rules.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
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

/** The Java compiler of one rulebook. It passes over what the user's cache has. */
public final class CachingCompiler extends AbstractJavaCompiler {
  private static final String JAVA = "17";

  private final Optional<ClassCache> cache;

  /** All that the classes which sources can refer to were made from. */
  private final List<String> context = new ArrayList<>();

  public CachingCompiler(Rulebook rulebook, Optional<ClassCache> cache) {
    this.cache = cache;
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
    CompilationResult result =
        JavaCompilerFactory.loadCompiler(JavaConfiguration.CompilerType.ECLIPSE, JAVA)
            .compile(files, reader, new Noting(store, made), loader);
    if (result.getErrors().length == 0) {
      cache.ifPresent(each -> each.keep(sources, made));
    }
    return result;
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
