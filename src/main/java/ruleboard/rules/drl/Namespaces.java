package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import ruleboard.board.Problem;
import ruleboard.pack.Pack;

/**
 * Keeps one pack's names from changing what another's files mean. All packs become one package, so
 * a type, function or import whose name is taken gets another in its own pack and in the later
 * ones.
 */
final class Namespaces {
  private static final String MARK = "__";
  private static final Pattern MARKED = Pattern.compile("(?<=\\w)" + MARK + "\\d+\\b");

  private final List<ParsedFile> files;
  private final List<Class<?>> vocabulary;

  /** What each name of a type stands for: a class, or a declaration's fields. */
  private final Map<String, Object> types = new HashMap<>();

  private final Map<String, Object> functions = new HashMap<>();
  private final Map<String, String> renamedTypes = new HashMap<>();
  private final Map<String, String> renamedFunctions = new HashMap<>();

  private Namespaces(List<ParsedFile> files, List<Class<?>> vocabulary) {
    this.files = files;
    this.vocabulary = vocabulary;
    vocabulary.forEach(type -> types.put(type.getSimpleName(), type.getName()));
  }

  /** The files, parsed anew where a name had to change. */
  static List<ParsedFile> separate(
      List<Pack> packs, List<ParsedFile> files, List<Class<?>> vocabulary, List<Problem> problems) {
    Namespaces names = new Namespaces(files, vocabulary);
    List<ParsedFile> separate = new ArrayList<>();
    for (int index = 0; index < packs.size(); index++) {
      Pack pack = packs.get(index);
      List<ParsedFile> own = files.stream().filter(file -> file.pack().equals(pack)).toList();
      names.enter(own, MARK + index);
      own.forEach(file -> names.renamed(file, problems).ifPresent(separate::add));
    }
    return separate;
  }

  /** A name, or a message, as the author wrote it. */
  static String asWritten(String text) {
    return MARKED.matcher(text).replaceAll("");
  }

  private void enter(List<ParsedFile> pack, String suffix) {
    Map<String, Object> ownTypes = new HashMap<>();
    Map<String, Object> ownFunctions = new HashMap<>();
    for (ParsedFile file : pack) {
      file.content()
          .getImports()
          .forEach(item -> ownTypes.put(lastPart(item.getTarget()), item.getTarget()));
      file.content()
          .getFunctionImports()
          .forEach(item -> ownFunctions.put(lastPart(item.getTarget()), item.getTarget()));
      file.content()
          .getClassAndEnumDeclarationDescrs()
          .forEach(type -> ownTypes.put(type.getTypeName(), shape(type)));
      file.content()
          .getFunctions()
          .forEach(function -> ownFunctions.put(function.getName(), function));
    }
    ownTypes.forEach(
        (name, meaning) ->
            claim(name, meaning, isJavaLang(name, meaning), suffix, types, renamedTypes));
    ownFunctions.forEach(
        (name, meaning) ->
            claim(name, meaning, isAlsoNoFunction(name), suffix, functions, renamedFunctions));
  }

  private static void claim(
      String name,
      Object meaning,
      boolean reserved,
      String suffix,
      Map<String, Object> meanings,
      Map<String, String> renamed) {
    Object earlier = meanings.put(name, meaning);
    if (!name.equals("*") && !meaning.equals(earlier) && (reserved || earlier != null)) {
      renamed.put(name, meaning instanceof String imported ? imported : name + suffix);
    }
  }

  /** Packs that declare a type alike share it, as when one has a copy of a file of another. */
  private static List<Object> shape(AbstractClassTypeDeclarationDescr type) {
    List<Object> shape = new ArrayList<>();
    type.getFields()
        .forEach((name, field) -> shape.add(List.of(name, field.getPattern().getObjectType())));
    shape.add(Objects.toString(type.getSuperTypeName(), ""));
    shape.add(type.getAnnotationNames().stream().anyMatch("lasting"::equalsIgnoreCase));
    if (type instanceof EnumDeclarationDescr values) {
      values.getLiterals().forEach(value -> shape.add(value.getName()));
    }
    return shape;
  }

  private static boolean isJavaLang(String name, Object meaning) {
    return !meaning.equals("java.lang." + name)
        && Object.class.getResource(name + ".class") != null;
  }

  /** In a condition a function's name hides a field's, and a method's. */
  private boolean isAlsoNoFunction(String name) {
    return vocabulary.stream()
            .flatMap(type -> Stream.of(type.getMethods()))
            .anyMatch(method -> method.getName().equals(name))
        || files.stream()
            .anyMatch(
                file ->
                    IntStream.range(0, file.tokens().size())
                        .anyMatch(
                            at ->
                                Token.at(file.tokens(), at).equals(name)
                                    && !Token.at(file.tokens(), at + 1).equals("(")
                                    && !Token.at(file.tokens(), at - 1).equals(".")));
  }

  private Optional<ParsedFile> renamed(ParsedFile file, List<Problem> problems) {
    List<Token> tokens = file.tokens();
    StringBuilder code = new StringBuilder(file.code().text());
    for (int at = tokens.size() - 1; at >= 0; at--) {
      Token token = tokens.get(at);
      String other = renamedTypes.get(token.text());
      if (other == null && Token.at(tokens, at + 1).equals("(")) {
        other = renamedFunctions.get(token.text());
      }
      if (other != null && !Token.at(tokens, at - 1).equals(".")) {
        code.replace(token.offset(), token.offset() + token.text().length(), other);
      }
    }
    Optional<ParsedFile> parsed =
        file.code().text().contentEquals(code)
            ? Optional.of(file)
            : ParsedFile.parse(file.pack(), file.file(), code.toString(), problems);
    parsed.ifPresent(this::dropImportsInFull);
    return parsed;
  }

  private void dropImportsInFull(ParsedFile file) {
    file.content().getImports().removeIf(item -> renamedTypes.containsValue(item.getTarget()));
    file.content()
        .getFunctionImports()
        .removeIf(item -> renamedFunctions.containsValue(item.getTarget()));
  }

  private static String lastPart(String dotted) {
    return dotted.substring(dotted.lastIndexOf('.') + 1);
  }
}
