package ruleboard.text.yaml;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import ruleboard.board.BadInputException;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;
import ruleboard.text.yaml.YamlNode.Entry;
import ruleboard.text.yaml.YamlNode.Form;
import ruleboard.text.yaml.YamlNode.Span;

/** Reads YAML into a tree of {@link YamlNode}s, through Jackson's parser. */
public final class YamlReader {
  private static final int DEEPEST = 40;
  private static final String MERGE_KEY = "<<";

  private record Anchored(YamlNode node, long expandedLength) {}

  private final Findings findings;
  private final TidiedYaml tidied;
  private final YamlTokens parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private long addedByAliases;

  private YamlReader(Findings findings, TidiedYaml tidied, YamlTokens parser) {
    this.findings = findings;
    this.tidied = tidied;
    this.parser = parser;
  }

  /**
   * The root of a text. Once you have taken what you need from it, call {@code
   * root.findings().throwIfErrors()}.
   *
   * @throws BadInputException if the text is not YAML at all
   */
  public static YamlNode read(SourceText source) {
    if (source.text().length() > TextFile.MAX_BYTES) {
      throw TextFile.tooLarge(source.locate(0));
    }
    Findings findings = new Findings(source);
    TidiedYaml tidied = new TidiedYaml(findings);
    try (YamlTokens parser = YamlTokens.of(tidied.reader())) {
      return new YamlReader(findings, tidied, parser).document();
    } catch (IOException | IllegalArgumentException error) {
      if (error.getCause() instanceof MarkedYAMLException marked) {
        throw new SyntaxErrors(findings, tidied).explain(marked);
      }
      throw findings.fatal(
          0,
          "this is not valid YAML: "
              + Objects.requireNonNullElse(error.getCause(), error).getMessage());
    }
  }

  private YamlNode document() throws IOException {
    YamlNode root = scalar(new Span(findings, "the file", 0, 0), Form.PLAIN, "");
    while (parser.nextToken() != null) {
      YamlNode next = node("the file", 0);
      if (root.isNothing()) {
        root = next;
      } else if (!next.isNothing()) {
        next.error("a second document starts here, after \"---\"; a file holds only one");
      }
    }
    return root;
  }

  private YamlNode node(String label, int depth) throws IOException {
    NodeEvent event = (NodeEvent) parser.event();
    Span span = new Span(findings, label, at(event.getStartMark()), at(event.getEndMark()));
    if (depth > DEEPEST) {
      throw findings.fatal(span.start(), "this is nested more than " + DEEPEST + " levels deep");
    }
    if (parser.isCurrentAlias()) {
      return alias(parser.getText(), span);
    }
    long addedBefore = addedByAliases;
    YamlNode node;
    String tag;
    if (event instanceof ScalarEvent scalar) {
      tag = scalar.getTag();
      node = scalar(span, formOf(scalar), parser.getText());
    } else {
      CollectionStartEvent start = (CollectionStartEvent) event;
      tag = start.getTag();
      boolean isList = parser.isExpectedStartArrayToken();
      node = isList ? list(span, start.isFlow(), depth) : map(span, start.isFlow(), depth);
    }
    if (tag != null && !tag.matches("!|tag:yaml.org,2002:(str|int|bool|null|seq|map)")) {
      node.error("YAML tags are not read; put a text that starts with \"!\" in quotes");
    }
    if (event.getAnchor() != null) {
      long length = node.end() - node.start() + addedByAliases - addedBefore;
      anchors.put(event.getAnchor(), new Anchored(node, length));
    }
    return node;
  }

  private YamlNode alias(String name, Span span) {
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      throw findings.fatal(
          span.start(),
          "no anchor %s is complete before this alias%s"
              .formatted(Findings.quoted(name), NearWord.hint(name, anchors.keySet())));
    }
    addedByAliases += anchored.expandedLength();
    if (findings.source().text().length() + addedByAliases > TextFile.MAX_BYTES) {
      throw findings.fatal(
          span.start(), "the file is too large once its aliases are expanded: the limit is 1 MiB");
    }
    return anchored.node().repeatedAt(span);
  }

  private YamlNode list(Span start, boolean flow, int depth) throws IOException {
    List<YamlNode> items = new ArrayList<>();
    int end = start.end();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      YamlNode item = node(start.label(), depth + 1);
      items.add(item);
      end = item.end();
    }
    Form form = flow ? Form.FLOW_LIST : Form.BLOCK_LIST;
    return new YamlNode(close(start, flow, end), form, "", List.copyOf(items), List.of());
  }

  private YamlNode map(Span start, boolean flow, int depth) throws IOException {
    Map<String, Entry> entries = new LinkedHashMap<>();
    List<Entry> merged = new ArrayList<>();
    int end = start.end();
    while (nextKey()) {
      YamlNode key = node("a key", depth + 1);
      boolean named = key.word("a word").isPresent();
      String name = named ? key.text().orElseThrow() : "";
      parser.nextToken();
      Entry entry = new Entry(key, node(Findings.quoted(name), depth + 1));
      end = entry.value().end();
      if (name.equals(MERGE_KEY) && key.form() == Form.PLAIN) {
        entry.value().items().forEach(other -> merged.addAll(other.entries()));
      } else if (named) {
        Entry first = entries.putIfAbsent(Scalars.fold(name), entry);
        if (first != null) {
          key.error(
              "the key %s is given twice; it is also on line %d"
                  .formatted(Findings.quoted(name), first.key().location().line()));
        }
      }
    }
    merged.forEach(entry -> entries.putIfAbsent(Scalars.fold(entry.name()), entry));
    Form form = flow ? Form.FLOW_MAP : Form.BLOCK_MAP;
    return new YamlNode(
        close(start, flow, end), form, "", List.of(), List.copyOf(entries.values()));
  }

  private boolean nextKey() throws IOException {
    try {
      return parser.nextToken() == JsonToken.FIELD_NAME;
    } catch (JsonParseException error) {
      if (error.getCause() != null) {
        throw error;
      }
      throw findings.fatal(
          at(parser.event().getStartMark()),
          "a key needs a word, and cannot be a list, a mapping or an alias");
    }
  }

  // The parser ends a block at the next token, which would take in the comments before that.
  private Span close(Span start, boolean flow, int endOfLastValue) {
    int end = at(parser.event().getEndMark());
    return new Span(findings, start.label(), start.start(), flow ? end : endOfLastValue);
  }

  private static YamlNode scalar(Span span, Form form, String text) {
    return new YamlNode(span, form, text, List.of(), List.of());
  }

  private static Form formOf(ScalarEvent scalar) {
    return switch (scalar.getScalarStyle()) {
      case PLAIN -> Form.PLAIN;
      case LITERAL -> Form.LITERAL;
      case FOLDED -> Form.FOLDED;
      default -> Form.QUOTED;
    };
  }

  private int at(Mark mark) {
    return tidied.originalOffset(mark.getIndex());
  }
}
