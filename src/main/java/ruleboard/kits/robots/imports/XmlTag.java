package ruleboard.kits.robots.imports;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/**
 * An element of an XML file, with its place.
 *
 * @param offset where its start tag begins
 * @param textOffset where its start tag ends
 */
record XmlTag(
    String name,
    Map<String, String> attributes,
    List<XmlTag> children,
    StringBuilder text,
    int offset,
    int textOffset) {
  private static final int DEEPEST = 40;
  private static final Pattern DECLARATION = Pattern.compile("\\A\\s*+<\\?xml\\s[^>]*+>");
  private static final Pattern OWN_DTD = Pattern.compile("<!DOCTYPE[^<>\\[]*+\\[");

  /** The root of a text. No DTD and no external entity is read. */
  static XmlTag read(Findings findings) {
    SourceText source = findings.source();
    Matcher dtd = OWN_DTD.matcher(source.text());
    if (dtd.find()) {
      throw findings.fatal(dtd.start(), "a DOCTYPE with declarations is not read; remove it");
    }
    // The text is decoded already, and a blank line above the declaration does no harm.
    String text =
        DECLARATION.matcher(source.text()).replaceFirst(m -> m.group().replaceAll("[^\\n]", " "));
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    try {
      return tree(factory.createXMLStreamReader(new StringReader(text)), findings);
    } catch (XMLStreamException error) {
      String cause = String.valueOf(error.getMessage()).replaceFirst("(?s).*?Message: ", "");
      throw findings.fatal(
          offsetOf(error.getLocation(), source), "this is not valid XML: " + cause);
    }
  }

  Optional<String> attribute(String key) {
    return Optional.ofNullable(attributes.get(key)).map(String::strip);
  }

  Stream<XmlTag> children(String childName) {
    return children.stream().filter(child -> child.name.equals(childName));
  }

  /** Its text, with its place. */
  Word content(SourceText source) {
    String content = text.toString();
    return new Word(content, textOffset, source.text().startsWith(content, textOffset));
  }

  private static XmlTag tree(XMLStreamReader xml, Findings findings) throws XMLStreamException {
    XmlTag document = new XmlTag("", Map.of(), new ArrayList<>(), new StringBuilder(), 0, 0);
    Deque<XmlTag> open = new ArrayDeque<>(List.of(document));
    while (xml.hasNext()) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          XmlTag tag = opened(xml, findings.source());
          if (open.size() > DEEPEST) {
            throw findings.fatal(
                tag.offset, "this is nested more than " + DEEPEST + " levels deep");
          }
          open.element().children.add(tag);
          open.push(tag);
        }
        case XMLStreamConstants.END_ELEMENT -> open.pop();
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
            open.element().text.append(xml.getText());
        default -> {}
      }
    }
    return document.children.get(0);
  }

  private static XmlTag opened(XMLStreamReader xml, SourceText source) {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    int end = offsetOf(xml.getLocation(), source);
    int start = Math.max(0, source.text().lastIndexOf('<', end - 1));
    return new XmlTag(
        xml.getLocalName(), attributes, new ArrayList<>(), new StringBuilder(), start, end);
  }

  private static int offsetOf(javax.xml.stream.@Nullable Location place, SourceText source) {
    if (place == null || place.getLineNumber() < 1) {
      return source.text().length();
    }
    int line = place.getLineNumber() - 1;
    return Math.min(
        source.lineStart(line) + Math.max(0, place.getColumnNumber() - 1), source.lineEnd(line));
  }
}
