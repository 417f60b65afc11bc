package ruleboard.scenario;

import java.util.List;
import ruleboard.game.Choice;
import ruleboard.text.Texts;

/** The steps of a scenario that is being written. */
public final class Script {
  private final StringBuilder text = new StringBuilder();
  private String lastKeyword = "";

  public void given(String step) {
    add("Given", step);
  }

  public void when(String step) {
    add("When", step);
  }

  public void then(String step) {
    add("Then", step);
  }

  public void comment(String words) {
    text.append(text.isEmpty() ? "" : "\n").append("# ").append(words).append('\n');
    lastKeyword = "";
  }

  public void table(List<List<String>> rows) {
    text.append(TableText.table(rows).indent(2));
  }

  public void docString(String content) {
    // Gherkin unescapes its own fence inside the text, so the fence must be one that is not there.
    boolean hasQuotes = content.replace("\\", "").contains("\"\"\"");
    String fence = hasQuotes ? "```" : "\"\"\"";
    text.append(
        (fence
                + "\n"
                + content.replace(fence, ("\\" + fence.charAt(0)).repeat(fence.length()))
                + fence)
            .indent(2));
  }

  /** The step for any choice, whoever asks for it. */
  public void answers(String player, Choice choice) {
    when(
        "%s answers %s with %s"
            .formatted(player, quoted(choice.kind()), quoted(String.join(", ", choice.picks()))));
  }

  /** A text as it must be written in a table. */
  public static String cell(String text) {
    return text.replace("\\", "\\\\").replace("|", "\\|").replace("\n", "\\n");
  }

  public static String quoted(String value) {
    return '"' + value.replace("\"", "\\\"") + '"';
  }

  public int length() {
    return text.length();
  }

  /** A feature with this one scenario. */
  public String feature(String title, String scenario) {
    return "Feature: %s\n\n  Scenario: %s\n%s"
        .formatted(
            Texts.printable(title).replaceAll("\\s+", " "), scenario, text.toString().indent(4))
        .replaceAll("(?m) +$", "");
  }

  private void add(String keyword, String step) {
    text.append(keyword.equals(lastKeyword) ? "And" : keyword)
        .append(' ')
        .append(step)
        .append('\n');
    lastKeyword = keyword;
  }
}
