package ruleboard.rules.drools;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.compiler.compiler.DescrBuildError;
import org.drools.compiler.compiler.FunctionError;
import org.drools.compiler.compiler.TypeDeclarationError;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderResult;
import org.kie.internal.jci.CompilationProblem;
import ruleboard.board.Problem;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.ParsedFile;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.text.NearWord;
import ruleboard.text.Words;

/** Turns what Drools says about generated Java and MVEL into errors in the author's own lines. */
final class CompileErrors {
  private static final Pattern UNKNOWN_TYPE =
      Pattern.compile("Unable to resolve ObjectType '([^']*)'");
  private static final Pattern UNKNOWN_IN_MVEL =
      Pattern.compile("unable to resolve method using strict-mode: (?:[\\w$]+\\.)+([\\w$]+)\\(");
  private static final Pattern UNKNOWN_METHOD =
      Pattern.compile("The method (\\w+)\\(.*\\) is undefined for the type (\\w+)");
  private static final Pattern UNKNOWN_NAME = Pattern.compile("^([\\w$]+) cannot be resolved");
  private static final Pattern MVEL_CAUSE = Pattern.compile("\\[Error: ([^\\n]*)]");

  private static final String NO_FACT = "there is no fact ";

  private final MergedPacks packs;

  CompileErrors(MergedPacks packs) {
    this.packs = packs;
  }

  /** The errors that are no echo of another: a bad type or function upsets every rule near it. */
  List<Problem> locate(List<KnowledgeBuilderResult> errors, List<Problem> ofDialect) {
    List<KnowledgeBuilderResult> first =
        errors.stream()
            .filter(
                error -> error instanceof TypeDeclarationError || error instanceof FunctionError)
            .toList();
    List<Problem> problems =
        Stream.concat(
                (first.isEmpty() ? errors : first)
                    .stream().flatMap(error -> locate(error).stream()),
                first.isEmpty() ? ofDialect.stream() : Stream.empty())
            .toList();
    List<Problem> causes = problems.stream().filter(problem -> !isEcho(problem, problems)).toList();
    return causes.isEmpty() ? problems : causes;
  }

  private List<Problem> locate(KnowledgeBuilderResult error) {
    ParsedFile file = fileOf(error);
    if (error instanceof FunctionError function
        && function.getObject() instanceof CompilationProblem[] all) {
      FunctionDescr descr = function.getFunctionDescr();
      // Drools counts as if the body began on the function's first line.
      String text = file.linesOf(descr);
      int toBody =
          (int)
              text.substring(0, Math.max(0, text.indexOf(descr.getText().strip())))
                  .chars()
                  .filter(each -> each == '\n')
                  .count();
      return IntStream.range(0, all.length)
          .mapToObj(
              index ->
                  file.errorAtWord(
                      Math.max(descr.getLine(), function.getLines()[index] + toBody),
                      "",
                      all[index].getMessage()))
          .toList();
    }
    if (error instanceof DescrBuildError build) {
      WrittenRule rule = ruleOf(build);
      if (rule != null && build.getObject() instanceof CompilationProblem[] all) {
        return Arrays.stream(all).map(problem -> inJava(rule, problem)).toList();
      }
      if (rule != null) {
        return List.of(inRule(rule, build));
      }
    }
    int[] lines = error.getLines();
    int line = lines == null || lines.length == 0 ? 1 : Math.max(1, lines[0]);
    return List.of(file.errorAtWord(line, "", plain(error.getMessage())));
  }

  private boolean isEcho(Problem problem, List<Problem> all) {
    if (problem.message().startsWith("Unable to process type")) {
      return true;
    }
    return !problem.message().startsWith(NO_FACT)
        && all.stream()
            .filter(other -> other.message().startsWith(NO_FACT))
            .anyMatch(
                other ->
                    packs.rules().values().stream()
                        .anyMatch(
                            rule ->
                                rule.holds(other.location()) && rule.holds(problem.location())));
  }

  /** Drools gave up without saying where, so this points at a rule that it names, if any. */
  Problem locateCrash(Throwable crash) {
    String said = Objects.toString(crash.getMessage(), crash.toString());
    String message = "the rules cannot be compiled: " + plain(said);
    return packs.rules().values().stream()
        .filter(rule -> said.contains(rule.rule().name()))
        .findFirst()
        .map(rule -> rule.errorAt("", message))
        .orElseGet(() -> lastFile().error(1, 1, message));
  }

  private Problem inJava(WrittenRule rule, CompilationProblem problem) {
    String message = problem.getMessage();
    String word = "";
    Matcher method = UNKNOWN_METHOD.matcher(message);
    Matcher name = UNKNOWN_NAME.matcher(message);
    if (method.find()) {
      word = method.group(1);
      message =
          method.group(2).startsWith("Rule_")
              ? "there is no function " + word + Members.hintForName(word, knownFunctions())
              : method.group(2)
                  + " has no method "
                  + word
                  + Members.hintForMethod(word, members(method.group(2)));
    } else if (name.find()) {
      word = name.group(1);
      message = word + " is not known here" + Members.hintForName(word, knownNames(rule));
    }
    OptionalInt line = rule.lineOfGenerated(problem.getStartLine());
    return line.isPresent()
        ? rule.file().errorAtWord(line.getAsInt(), word, message)
        : rule.errorAt(word.isEmpty() ? "eval" : word, message);
  }

  private Problem inRule(WrittenRule rule, DescrBuildError error) {
    String message = error.getMessage();
    String word = "";
    Matcher type = UNKNOWN_TYPE.matcher(message);
    Matcher member = UNKNOWN_IN_MVEL.matcher(message);
    if (type.find()) {
      word = type.group(1);
      message = NO_FACT + word + NearWord.hint(word, typeNames());
    } else if (member.find()) {
      word = member.group(1);
      message = word + " is not known here" + Members.hintForName(word, knownNames(rule));
    } else {
      message = plain(message);
    }
    BaseDescr part = error.getDescr();
    boolean wholeRule =
        part.getLine() <= rule.descr().getLine()
            || (part instanceof PatternDescr && !word.isEmpty());
    return wholeRule
        ? rule.errorAt(word, message)
        : rule.file().errorAtWord(part.getLine(), word, message);
  }

  private @Nullable WrittenRule ruleOf(DescrBuildError error) {
    for (WrittenRule rule : packs.rules().values()) {
      if (rule.descr().equals(error.getParentDescr()) || rule.descr().equals(error.getDescr())) {
        return rule;
      }
    }
    return null;
  }

  private ParsedFile fileOf(KnowledgeBuilderResult error) {
    String path = error.getResource() == null ? "" : error.getResource().getSourcePath();
    return packs.files().stream()
        .filter(file -> file.file().name().equals(path))
        .findFirst()
        .orElseGet(this::lastFile);
  }

  private ParsedFile lastFile() {
    return packs.files().get(packs.files().size() - 1);
  }

  private static String plain(String message) {
    Matcher cause = MVEL_CAUSE.matcher(message);
    String first = message.strip().lines().findFirst().orElse("").replaceAll(":\\s*$", "");
    String text =
        cause.find() && !first.contains(cause.group(1)) ? first + ": " + cause.group(1) : first;
    return text.replaceAll("\\b(?:ruleboard|java)(?:\\.[a-z]+)+\\.(?=[A-Z])", "");
  }

  private List<String> typeNames() {
    return Stream.concat(
            packs.builtInTypes().stream().map(Class::getSimpleName),
            packs.types().keySet().stream())
        .toList();
  }

  private List<String> knownFunctions() {
    return Stream.concat(
            Stream.of("insert", "modify", "delete"), packs.functions().keySet().stream())
        .toList();
  }

  private List<String> knownNames(WrittenRule rule) {
    List<String> names = new ArrayList<>(typeNames());
    names.addAll(packs.vocabulary().globals().keySet());
    names.addAll(rule.variables());
    return names;
  }

  /** The methods of a type. */
  private SortedSet<String> members(String type) {
    SortedSet<String> names = new TreeSet<>();
    Stream.concat(packs.builtInTypes().stream(), packs.vocabulary().globals().values().stream())
        .filter(known -> known.getSimpleName().equals(type))
        .forEach(known -> names.addAll(Members.methodsOf(known)));
    if (packs.types().containsKey(type)) {
      for (String field : requireNonNull(packs.notes().get(type)).fields()) {
        names.addAll(List.of("get" + Words.capital(field), "set" + Words.capital(field)));
      }
    }
    return names;
  }
}
