package ruleboard.text.yaml;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.text.SourceText;
import ruleboard.text.Splice;
import ruleboard.text.yaml.YamlNode.Form;

/**
 * Changes the members of a list or mapping in its file's text, in the style that it has. No comment
 * is lost: that of a member that goes stays behind.
 */
public final class YamlCollection {
  /**
   * What becomes of one member.
   *
   * @param old its index, or -1 for a new member
   * @param text what is written for it, or null if it goes
   */
  public record Step(int old, @Nullable String text) {
    public static Step insert(String text) {
      return new Step(-1, text);
    }
  }

  /** An item, or a key with its value. What lies from {@code textFrom} on is a text block. */
  private record Member(int start, int end, int textFrom) {}

  /** A member within brackets, with the comments and the white space after it. */
  private record Slot(String text, List<String> comments, String space) {}

  private static final Pattern QUOTE_OR_COMMENT =
      Pattern.compile("(?<![\\w])(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^'\\n]*+')|(?<!\\S)(#.*+)");

  private final YamlNode node;
  private final SourceText source;
  private final List<Member> members = new ArrayList<>();

  /** Takes a list or a mapping that has members. */
  public YamlCollection(YamlNode node) {
    this.node = node;
    source = node.findings().source();
    if (node.isMap()) {
      node.entries().forEach(entry -> members.add(member(entry.key(), entry.value())));
    } else {
      node.items().forEach(item -> members.add(member(item, item)));
    }
  }

  boolean isFlow() {
    return node.form() == Form.FLOW_LIST || node.form() == Form.FLOW_MAP;
  }

  /** The step that leaves a member as it is. */
  public Step keep(int index) {
    Member member = members.get(index);
    return new Step(index, source.text().substring(member.start(), member.end()));
  }

  /** The steps that change nothing. */
  List<Step> keepAll() {
    return new ArrayList<>(IntStream.range(0, members.size()).mapToObj(this::keep).toList());
  }

  /** The file's text after the steps, which name every old member once and in order. */
  public String after(List<Step> steps) {
    return Splice.apply(source.text(), isFlow() ? List.of(inFlow(steps)) : inBlock(steps));
  }

  private Member member(YamlNode first, YamlNode last) {
    int end = last.end();
    while (end > first.start() && Character.isWhitespace(source.text().charAt(end - 1))) {
      end--;
    }
    boolean isBlock = last.form() == Form.LITERAL || last.form() == Form.FOLDED;
    return new Member(first.start(), end, isBlock ? endOfLine(last.start()) : Integer.MAX_VALUE);
  }

  private List<Splice> inBlock(List<Step> steps) {
    int cursor = firstLineOf(members.get(0));
    String indent = " ".repeat(indentAt(cursor));
    List<Splice> splices = new ArrayList<>();
    for (Step step : steps) {
      String text = step.text() == null ? null : step.text().replace("\n", "\n" + indent);
      if (step.old() < 0) {
        splices.add(new Splice(cursor, cursor, indent + (node.isMap() ? "" : "- ") + text + "\n"));
        continue;
      }
      Member member = members.get(step.old());
      cursor = endOfLine(member.end()) + 1;
      if (text == null) {
        int from = firstLineOf(member);
        String left = onOwnLines(comments(from, cursor, member), indent);
        splices.add(new Splice(from, cursor, left));
      } else if (!step.equals(keep(step.old()))) {
        splices.add(replacement(member, text, indent));
      }
    }
    return splices;
  }

  private Splice replacement(Member member, String text, String indent) {
    int lineEnd = endOfLine(member.end());
    if (!text.contains("\n") && comments(member.start(), member.end(), member).isEmpty()) {
      return new Splice(member.start(), member.end(), text);
    }
    List<String> comments = comments(member.start(), lineEnd, member);
    String beside = comments.isEmpty() ? "" : "  " + comments.remove(0);
    StringBuilder lines = new StringBuilder(text + "\n");
    lines.insert(lines.indexOf("\n"), beside).append(onOwnLines(comments, indent));
    return new Splice(member.start(), lineEnd + 1, lines.toString());
  }

  private Splice inFlow(List<Step> steps) {
    int close = node.end() - 1;
    Member last = members.get(members.size() - 1);
    int lastLine = source.lineStart(source.lineAt(last.start()));
    boolean oneALine = lastLine + indentAt(lastLine) == last.start();
    String newLine = "\n" + " ".repeat(Math.max(2, indentAt(lastLine)));
    String usualSpace = oneALine ? newLine : " ";
    List<Slot> slots = new ArrayList<>(List.of(new Slot("", new ArrayList<>(), "")));
    for (Step step : steps) {
      if (step.old() < 0) {
        slots.add(new Slot(String.valueOf(step.text()), new ArrayList<>(), usualSpace));
        continue;
      }
      Member member = members.get(step.old());
      boolean isLast = member.equals(last);
      int next = isLast ? close : members.get(step.old() + 1).start();
      int from = step.equals(keep(step.old())) ? member.end() : member.start();
      List<String> comments = comments(from, next, member);
      if (step.text() == null) {
        slots.get(slots.size() - 1).comments().addAll(comments);
      } else {
        slots.add(new Slot(step.text(), comments, isLast ? usualSpace : spaceBefore(next)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      boolean isLast = i == slots.size() - 1;
      String space = isLast ? spaceBefore(close) : slot.space();
      text.append(slot.text()).append(i == 0 || isLast ? "" : ",");
      if (!slot.comments().isEmpty()) {
        text.append("  ").append(String.join(newLine, slot.comments()));
        space = space.contains("\n") ? space : newLine;
      }
      text.append(space);
    }
    return new Splice(members.get(0).start(), close, text.toString());
  }

  private List<String> comments(int from, int to, Member member) {
    List<String> comments = new ArrayList<>();
    Matcher found =
        QUOTE_OR_COMMENT
            .matcher(source.text())
            .useTransparentBounds(true)
            .region(from, Math.min(to, member.textFrom()));
    while (found.find()) {
      if (found.group(1) != null) {
        comments.add(found.group(1));
      }
    }
    return comments;
  }

  private static String onOwnLines(List<String> comments, String indent) {
    return comments.stream().map(comment -> indent + comment + "\n").collect(joining());
  }

  // An item may begin on the line after its dash.
  private int firstLineOf(Member member) {
    int line = source.lineAt(member.start());
    while (node.isList() && line > 0 && !source.line(line).stripLeading().startsWith("-")) {
      line--;
    }
    return source.lineStart(line);
  }

  private String spaceBefore(int offset) {
    int from = offset;
    while (Character.isWhitespace(source.text().charAt(from - 1))) {
      from--;
    }
    return source.text().substring(from, offset);
  }

  private int indentAt(int lineStart) {
    int end = lineStart;
    while (source.text().startsWith(" ", end)) {
      end++;
    }
    return end - lineStart;
  }

  private int endOfLine(int offset) {
    return source.lineEnd(source.lineAt(offset));
  }
}
