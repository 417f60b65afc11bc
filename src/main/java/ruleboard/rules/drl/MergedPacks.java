package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.facts.Described;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleFile;
import ruleboard.pack.Rulebook;
import ruleboard.text.NearWord;

/**
 * Every file of every pack as one DRL package, whatever their package lines say. Compiled apart, a
 * pack could not see the game's declarations. A later pack's rule replaces the earlier one of the
 * same name.
 */
public final class MergedPacks {
  public static final String PACKAGE = "ruleboard.drl";

  /** A rule, a type or a function, and the file that it stands in. */
  public record Part<T extends BaseDescr>(T descr, ParsedFile file) {}

  private final Rulebook rulebook;
  private final List<Problem> problems = new ArrayList<>();
  private final Vocabulary vocabulary;
  private final Set<String> mutators;
  private final List<ParsedFile> files;
  private final Map<String, Part<RuleDescr>> declared = new LinkedHashMap<>();
  private final Map<String, Location> replaced = new HashMap<>();
  private final Map<String, TypeNotes> notes = new LinkedHashMap<>();
  private final Map<String, WrittenRule> rules = new LinkedHashMap<>();
  private final Map<String, Part<AbstractClassTypeDeclarationDescr>> types = new LinkedHashMap<>();
  private final Map<String, Part<FunctionDescr>> functions = new LinkedHashMap<>();

  public MergedPacks(Rulebook rulebook) {
    this.rulebook = rulebook;
    vocabulary = Vocabulary.of(rulebook.kit());
    mutators =
        vocabulary.types().stream()
            .filter(Described.class::isAssignableFrom)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> method.getReturnType() == void.class)
            .map(Method::getName)
            .collect(toSet());
    List<ParsedFile> parsed = new ArrayList<>();
    for (Pack pack : rulebook.packs()) {
      for (RuleFile file : pack.files()) {
        ParsedFile.parse(pack, file, file.text(), problems).ifPresent(parsed::add);
      }
    }
    parsed.forEach(this::refuseBuiltInNames);
    files = Namespaces.separate(rulebook.packs(), parsed, builtInTypes(), problems);
    if (!problems.isEmpty()) {
      // Whatever else is wrong may follow from the file that is missing.
      throw new BadInputException(problems);
    }
    files.forEach(this::add);
    declared.keySet().forEach(name -> rules.put(name, written(name, new HashSet<>())));
    rules.values().forEach(rule -> Saliences.resolve(rule, problems));
    types.keySet().forEach(name -> notesOf(name, 0));
    switchOff();
  }

  /** A name, or a message, without what kept it apart from another pack's. */
  public static String asWritten(String text) {
    return Namespaces.asWritten(text);
  }

  /** The types that need no import. */
  public List<Class<?>> builtInTypes() {
    return vocabulary.typesIn(rulebook);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The methods that change a built-in fact. */
  Set<String> mutators() {
    return mutators;
  }

  /** The annotations of each declared type. */
  public Map<String, TypeNotes> notes() {
    return notes;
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

  /** The text of the declared types, and the heads of the functions. */
  public String declarations() {
    return Stream.concat(
            types.values().stream().map(type -> Token.texts(type.file().tokensOf(type.descr()))),
            functions.values().stream()
                .map(
                    part ->
                        Token.texts(part.file().tokensOf(part.descr())).stream()
                            .takeWhile(word -> !word.equals("{"))
                            .toList()))
        .map(String::valueOf)
        .collect(joining("\n"));
  }

  private void refuseBuiltInNames(ParsedFile file) {
    for (AbstractClassTypeDeclarationDescr type :
        file.content().getClassAndEnumDeclarationDescrs()) {
      if (Stream.concat(Vocabulary.SHARED.stream(), vocabulary.firstTypes().stream())
          .anyMatch(own -> own.getSimpleName().equals(type.getTypeName()))) {
        problems.add(
            file.error(
                type, type.getTypeName() + " is a built-in fact; give your type another name"));
      }
    }
  }

  private void add(ParsedFile file) {
    for (RuleDescr descr : file.content().getRules()) {
      file.content().afterRuleAdded(descr);
      Part<RuleDescr> earlier = declared.get(descr.getName());
      put(declared, "rule", descr.getName(), new Part<>(descr, file));
      if (earlier != null) {
        noteReplacement(earlier, descr, file);
      }
    }
    file.content()
        .getClassAndEnumDeclarationDescrs()
        .forEach(type -> put(types, "type", type.getTypeName(), new Part<>(type, file)));
    file.content()
        .getFunctions()
        .forEach(
            function -> put(functions, "function", function.getName(), new Part<>(function, file)));
    for (GlobalDescr global : file.content().getGlobals()) {
      if (!vocabulary.globals().containsKey(global.getIdentifier())) {
        problems.add(
            file.error(
                global,
                "nothing would set this global; there are board, settings and chance, "
                    + "and a value of your own belongs in a setting or a lasting fact"));
      }
    }
  }

  private void noteReplacement(Part<RuleDescr> earlier, RuleDescr descr, ParsedFile file) {
    Location lost = earlier.file().locate(earlier.descr());
    if (replaced.put(descr.getName(), lost) != null && !earlier.file().pack().equals(file.pack())) {
      String message =
          "the packs %s and %s both replace the rule \"%s\", so the one at %s has no effect"
              .formatted(
                  earlier.file().pack().name(),
                  file.pack().name(),
                  descr.getName(),
                  lost.fileAndLine());
      problems.add(
          Problem.warning(file.locate(descr), message)
              .withSourceLine(file.file().line(descr.getLine())));
    }
  }

  /** A rule that extends another gets a copy of its condition, and so also its {@code opening}. */
  private WrittenRule written(String name, Set<String> children) {
    Part<RuleDescr> part = requireNonNull(declared.get(name));
    ParsedFile file = children.isEmpty() ? part.file() : part.file().again();
    RuleDescr descr =
        file.content().getRules().get(part.file().content().getRules().indexOf(part.descr()));
    String parentName = descr.getParentName();
    WrittenRule parent = null;
    children.add(name);
    if (parentName != null
        && (!declared.containsKey(parentName) || children.contains(parentName))) {
      problems.add(
          file.error(
              descr,
              "there is no rule \"%s\" that this one could extend%s"
                  .formatted(
                      parentName,
                      declared.containsKey(parentName)
                          ? ""
                          : NearWord.hint(parentName, declared.keySet()))));
    } else if (parentName != null) {
      parent = written(parentName, children);
      descr.getLhs().getDescrs().addAll(0, parent.descr().getLhs().getDescrs());
    }
    descr.setParentName(null);
    return WrittenRule.of(descr, file, replaced.get(name), parent);
  }

  private @Nullable TypeNotes notesOf(@Nullable String name, int depth) {
    Part<AbstractClassTypeDeclarationDescr> type = types.get(name);
    if (type != null && !notes.containsKey(name) && depth <= types.size()) {
      TypeNotes parent = notesOf(type.descr().getSuperTypeName(), depth + 1);
      notes.put(
          type.descr().getTypeName(), TypeNotes.take(type.descr(), type.file(), parent, problems));
    }
    return notes.get(name);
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
        "this pack already has a %s \"%s\", at %s"
            .formatted(kind, asWritten(name), first.fileAndLine()));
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
    builtInTypes().forEach(type -> merged.addImport(new ImportDescr(type.getName())));
    vocabulary
        .globals()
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
