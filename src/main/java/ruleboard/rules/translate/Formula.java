package ruleboard.rules.translate;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * One static method of a rule's class: a test, a value or a consequence. Its parameters are the
 * fact at hand or {@code drools}, then variables, the handles of some of these, and globals.
 */
public final class Formula {
  private final RuleClass owner;
  private final int id;
  private final Translation body;
  private final Class<?> self;
  private final List<String> handles;
  private final int line;

  Formula(
      RuleClass owner, int id, Translation body, Class<?> self, List<String> handles, int line) {
    this.owner = owner;
    this.id = id;
    this.body = body;
    this.self = self;
    this.handles = handles;
    this.line = line;
  }

  static String handleOf(String variable) {
    return variable + "$handle";
  }

  public Translation body() {
    return body;
  }

  public Reads reads() {
    return body.reads();
  }

  public List<String> handles() {
    return handles;
  }

  /** The line of the rule's file that it begins on. */
  public int line() {
    return line;
  }

  /** A call of it in Java, given that of the fact at hand, of each variable and of each handle. */
  public String call(String ofSelf, UnaryOperator<String> variable, UnaryOperator<String> handle) {
    return Stream.of(
            Stream.of(reads().usesSelf() || isConsequence() ? ofSelf : "null"),
            reads().variables().keySet().stream().map(variable),
            handles.stream().map(handle),
            reads().globals().keySet().stream())
        .flatMap(part -> part)
        .collect(joining(", ", owner.name() + "." + method() + "(", ")"));
  }

  public @Nullable Object run(@Nullable Object ofSelf, @Nullable Object[] values) {
    try {
      return owner.code().run(id, ofSelf, values);
    } catch (RuntimeException unchecked) {
      throw unchecked;
    } catch (Exception checked) {
      throw new IllegalStateException(checked);
    }
  }

  String declaration() {
    String parameters =
        parameters().entrySet().stream()
            .map(each -> ", " + Code.nameOf(each.getValue()) + " " + each.getKey())
            .collect(joining());
    return "public static %s %s(%s %s%s) %s{ %s }"
        .formatted(
            Code.nameOf(body.code().raw()),
            method(),
            Code.nameOf(self),
            isConsequence() ? "drools" : Translation.SELF,
            parameters,
            isConsequence() || reads().mayThrow() ? "throws Exception " : "",
            isConsequence() ? body.code() : "return " + body.code() + ";");
  }

  /** Its case in {@link RuleCode#run}. */
  String dispatch() {
    StringBuilder call = new StringBuilder("%s((%s) self".formatted(method(), Code.nameOf(self)));
    int at = 0;
    for (Class<?> type : parameters().values()) {
      call.append(", (%s) values[%d]".formatted(Code.nameOf(type), at++));
    }
    return "case %d: %s"
        .formatted(id, isConsequence() ? call + "); return null;" : "return " + call + ");");
  }

  private Map<String, Class<?>> parameters() {
    Map<String, Class<?>> all = new LinkedHashMap<>(reads().variables());
    handles.forEach(name -> all.put(handleOf(name), FactHandle.class));
    all.putAll(reads().globals());
    return all;
  }

  private boolean isConsequence() {
    return body.code().type() == void.class;
  }

  private String method() {
    return (isConsequence() ? "consequence$" : "condition$") + id;
  }
}
