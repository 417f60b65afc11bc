package ruleboard.text.yaml;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/**
 * A value in a YAML file, with its place. Every scalar is text. A method that asks for one kind of
 * value and meets another adds an error to the file's {@link Findings} and gives nothing, so that
 * reading goes on.
 */
public final class YamlNode {
  /** What a value is, and how it is written. */
  public enum Form {
    PLAIN,
    QUOTED,
    LITERAL,
    FOLDED,
    BLOCK_LIST,
    FLOW_LIST,
    BLOCK_MAP,
    FLOW_MAP
  }

  /** A key and its value. */
  public record Entry(YamlNode key, YamlNode value) {
    public String name() {
      return key.scalar.strip();
    }
  }

  /** Where a value is written, and the key that it stands under. */
  record Span(Findings findings, String label, int start, int end) {}

  private static final Set<String> NOTHING = Set.of("", "~", "null", "Null", "NULL");

  private final Span span;
  private final Form form;
  private final String scalar;
  private final List<YamlNode> items;
  private final List<Entry> entries;

  YamlNode(Span span, Form form, String scalar, List<YamlNode> items, List<Entry> entries) {
    this.span = span;
    this.form = form;
    this.scalar = scalar;
    this.items = items;
    this.entries = entries;
  }

  /** This value where an alias repeats it. */
  YamlNode repeatedAt(Span alias) {
    return new YamlNode(alias, form == Form.LITERAL ? Form.QUOTED : form, scalar, items, entries);
  }

  public Form form() {
    return form;
  }

  public boolean isList() {
    return form == Form.BLOCK_LIST || form == Form.FLOW_LIST;
  }

  public boolean isMap() {
    return form == Form.BLOCK_MAP || form == Form.FLOW_MAP;
  }

  /** Whether nothing is written here, or YAML's word for nothing. */
  public boolean isNothing() {
    return form == Form.PLAIN && NOTHING.contains(scalar);
  }

  /** The offset of the value's first character in the text. */
  public int start() {
    return span.start();
  }

  /** The offset after its last character. */
  public int end() {
    return span.end();
  }

  public Findings findings() {
    return span.findings();
  }

  public Location location() {
    return findings().source().locate(start());
  }

  public void error(String message) {
    findings().error(start(), message);
  }

  public void error(Square square, String message) {
    findings().error(start(), square, message);
  }

  /** Adds the error that this value is not what its key takes, such as "a square". */
  public void expected(String what) {
    error(mismatch(what));
  }

  private String mismatch(String what) {
    String found = isList() ? "a list" : isMap() ? "keys and values" : Findings.quoted(scalar);
    boolean missing = form == Form.PLAIN && scalar.isEmpty();
    return span.label() + " needs " + what + (missing ? ", but is empty" : ", not " + found);
  }

  /** A scalar's text just as it is, line ends and all. */
  public Optional<String> rawText(String what) {
    if (isList() || isMap()) {
      expected(what);
      return Optional.empty();
    }
    return Optional.of(scalar);
  }

  /** A text, which may be empty, with no space around it. */
  public Optional<String> text() {
    return rawText("a text").map(String::strip);
  }

  /** A text that is not empty, with its place. */
  public Optional<Mention> word(String what) {
    if (isList() || isMap() || scalar.isBlank()) {
      expected(what);
      return Optional.empty();
    }
    return Optional.of(new Mention(scalar.strip(), location()));
  }

  /** One of a few words, typed in any letter case. */
  public Optional<String> oneOf(Collection<String> words) {
    Optional<String> word = Scalars.among(scalar.strip(), words);
    if (word.isEmpty()) {
      String hint =
          scalar.isBlank()
              ? ""
              : NearWord.to(scalar, words)
                  .map(near -> "; did you mean \"" + near + "\"?")
                  .orElse("");
      error(mismatch("one of " + String.join(", ", words)) + hint);
    }
    return word;
  }

  public Optional<Integer> number(int min, int max) {
    Optional<Integer> number = Scalars.number(scalar).filter(n -> n >= min && n <= max);
    if (number.isEmpty()) {
      boolean any = min == Integer.MIN_VALUE && max == Integer.MAX_VALUE;
      expected(any ? "a whole number" : "a whole number from " + min + " to " + max);
    }
    return number;
  }

  public Optional<Integer> number() {
    return number(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public Optional<Boolean> truth() {
    Optional<Boolean> truth = Scalars.truth(scalar);
    if (truth.isEmpty()) {
      expected("true or false");
    }
    return truth;
  }

  /** The items of a list. A lone value counts as a list of one. */
  public List<YamlNode> items() {
    if (isList()) {
      return items;
    }
    return isNothing() ? List.of() : List.of(this);
  }

  /** The entries of a mapping whose keys are free. No two keys differ only in letter case. */
  public List<Entry> entries() {
    if (!isMap() && !isNothing() && !(isList() && items.isEmpty())) {
      expected("keys and values, such as {key: value}");
    }
    return entries;
  }

  /** A mapping whose keys are known. Every other key is an error. */
  public YamlFields fields(Collection<String> keys) {
    return new YamlFields(this, keys);
  }

  /** The value of one key, in any letter case, with no check of the other keys. */
  public Optional<YamlNode> peek(String key) {
    return entries.stream()
        .filter(entry -> entry.name().equalsIgnoreCase(key))
        .map(Entry::value)
        .findFirst();
  }
}
