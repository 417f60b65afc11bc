package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleFile;
import ruleboard.pack.Rulebook;
import ruleboard.text.NearWord;

/**
 * Every file of every pack as one DRL package, whatever their package lines say. Compiled apart, a
 * pack could not see the game's declarations. A later pack's rule, type or function replaces the
 * earlier one of the same name.
 */
public final class MergedPacks {
  public static final String PACKAGE = "ruleboard.drl";

  /** A type or a function, and the file that it stands in. */
  public record Part<T extends BaseDescr>(T descr, ParsedFile file) {}

  private final Rulebook rulebook;
  private final List<Problem> problems = new ArrayList<>();
  private final List<ParsedFile> files = new ArrayList<>();
  private final Map<String, WrittenRule> rules = new LinkedHashMap<>();
  private final Map<String, Part<AbstractClassTypeDeclarationDescr>> types = new LinkedHashMap<>();
  private final Map<String, Part<FunctionDescr>> functions = new LinkedHashMap<>();

  public MergedPacks(Rulebook rulebook) {
    this.rulebook = rulebook;
    for (Pack pack : rulebook.packs()) {
      for (RuleFile file : pack.files()) {
        ParsedFile.parse(pack.name(), file, problems).ifPresent(files::add);
      }
    }
    boolean allParsed = problems.isEmpty();
    files.forEach(this::add);
    if (!allParsed) {
      // Whatever else is wrong may follow from the file that is missing.
      throw new BadInputException(problems);
    }
    switchOff();
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  public List<Problem> problems() {
    return problems;
  }

  public List<ParsedFile> files() {
    return files;
  }

  /** The rules and queries that are left, by name, in the order that settles ties. */
  public Map<String, WrittenRule> rules() {
    return rules;
  }

  public Map<String, Part<AbstractClassTypeDeclarationDescr>> types() {
    return types;
  }

  public Map<String, Part<FunctionDescr>> functions() {
    return functions;
  }

  private void add(ParsedFile file) {
    for (RuleDescr descr : file.content().getRules()) {
      file.content().afterRuleAdded(descr);
      WrittenRule earlier = rules.get(descr.getName());
      if (earlier != null && earlier.file().pack().equals(file.pack())) {
        problems.add(twice("rule", descr.getName(), descr, file, earlier.rule().location()));
      }
      rules.put(descr.getName(), WrittenRule.of(descr, file, earlier));
    }
    for (AbstractClassTypeDeclarationDescr type :
        file.content().getClassAndEnumDeclarationDescrs()) {
      String name = type.getTypeName();
      if (Vocabulary.types(rulebook.model()).stream()
          .anyMatch(own -> own.getSimpleName().equals(name))) {
        problems.add(file.error(type, name + " is a built-in fact; give your type another name"));
      } else {
        put(types, "type", name, new Part<>(type, file));
      }
    }
    for (FunctionDescr function : file.content().getFunctions()) {
      put(functions, "function", function.getName(), new Part<>(function, file));
    }
    Set<String> globals = Vocabulary.globals(rulebook.model()).keySet();
    for (GlobalDescr global : file.content().getGlobals()) {
      if (!globals.contains(global.getIdentifier())) {
        problems.add(
            file.error(
                global,
                "nothing would set this global; there are board, settings and chance, "
                    + "and a value of your own belongs in a setting or a lasting fact"));
      }
    }
  }

  private <T extends BaseDescr> void put(
      Map<String, Part<T>> parts, String kind, String name, Part<T> part) {
    Part<T> earlier = parts.put(name, part);
    if (earlier != null && earlier.file().pack().equals(part.file().pack())) {
      problems.add(
          twice(kind, name, part.descr(), part.file(), earlier.file().locate(earlier.descr())));
    }
  }

  private static Problem twice(
      String kind, String name, BaseDescr descr, ParsedFile file, Location first) {
    return file.error(
        descr,
        "this pack already has a %s \"%s\", at %s".formatted(kind, name, first.fileAndLine()));
  }

  private void switchOff() {
    List<String> names = List.copyOf(rules.keySet());
    rulebook
        .without()
        .forEach(
            (name, asked) -> {
              if (rules.remove(name) == null) {
                problems.add(
                    Problem.error(
                        asked, "there is no rule \"" + name + "\"" + NearWord.hint(name, names)));
              }
            });
  }

  /** The package to compile. Compiling changes the parts, so this is called once. */
  public PackageDescr toPackage() {
    PackageDescr merged = new PackageDescr(PACKAGE);
    Vocabulary.types(rulebook.model())
        .forEach(type -> merged.addImport(new ImportDescr(type.getName())));
    Vocabulary.globals(rulebook.model())
        .forEach((name, type) -> merged.addGlobal(new GlobalDescr(name, type.getName())));
    for (ParsedFile file : files) {
      file.content().getImports().forEach(item -> merged.addImport(adopt(item, file)));
      file.content()
          .getFunctionImports()
          .forEach(item -> merged.addFunctionImport(adopt(item, file)));
      file.content()
          .getAccumulateImports()
          .forEach(item -> merged.addAccumulateImport(adopt(item, file)));
    }
    for (Part<AbstractClassTypeDeclarationDescr> type : types.values()) {
      if (adopt(type.descr(), type.file()) instanceof TypeDeclarationDescr declared) {
        merged.addTypeDeclaration(declared);
      } else if (type.descr() instanceof EnumDeclarationDescr declared) {
        merged.addEnumDeclaration(declared);
      }
    }
    functions.values().forEach(part -> merged.addFunction(adopt(part.descr(), part.file())));
    for (WrittenRule rule : rules.values()) {
      PhaseGuard.addTo(rule);
      merged.addRule(adopt(rule.descr(), rule.file()));
    }
    return merged;
  }

  private static <T extends BaseDescr> T adopt(T descr, ParsedFile file) {
    descr.setNamespace(PACKAGE);
    descr.setResource(file.resource());
    return descr;
  }
}
