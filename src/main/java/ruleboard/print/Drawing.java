package ruleboard.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Font;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.commons.lang3.math.NumberUtils;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/**
 * An SVG that is ready for paper: each text has a font with all its letters, and its place is
 * known.
 */
record Drawing(String svg, List<Text> texts) {
  private static final Pattern TRANSFORM =
      Pattern.compile("(translate|scale|rotate)\\((\\S+?)(?: (\\S+))?\\)");

  /** A text, where its baseline starts or is centred. */
  record Text(String words, double x, double y, double size) {}

  static Drawing of(String svg) {
    try {
      org.w3c.dom.Document document =
          DocumentBuilderFactory.newDefaultNSInstance()
              .newDocumentBuilder()
              .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
      List<Text> texts = new ArrayList<>();
      prepare(document.getDocumentElement(), new AffineTransform(), 0, texts);
      StringWriter written = new StringWriter();
      TransformerFactory.newDefaultInstance()
          .newTransformer()
          .transform(new DOMSource(document), new StreamResult(written));
      return new Drawing(written.toString(), texts);
    } catch (IOException
        | ParserConfigurationException
        | SAXException
        | TransformerException error) {
      throw new IllegalStateException("a picture of our own is no SVG", error);
    }
  }

  private static void prepare(
      Element element, AffineTransform outer, double outerSize, List<Text> texts) {
    AffineTransform own = new AffineTransform(outer);
    TRANSFORM
        .matcher(element.getAttribute("transform"))
        .results()
        .forEach(
            step -> {
              double first = Double.parseDouble(step.group(2));
              switch (step.group(1)) {
                case "translate" ->
                    own.translate(
                        first, step.group(3) == null ? 0 : Double.parseDouble(step.group(3)));
                case "scale" -> own.scale(first, first);
                default -> own.rotate(Math.toRadians(first));
              }
            });
    double size = NumberUtils.toDouble(element.getAttribute("font-size"), outerSize);
    if (element.getTagName().equals("text")) {
      // On paper no sign becomes an emoji, and fonts have no letter for the mark that prevents it.
      String words = element.getTextContent().replaceAll("[\\uFE0E\\uFE0F\\p{Cf}]", "");
      element.setTextContent(words);
      element.setAttribute(
          "font-family",
          Lettering.fontFor(words, List.of(element.getAttribute("font-family").split(", ")))
              .getFamily(Locale.ROOT)
              .replace(Font.SANS_SERIF, "sans-serif"));
      Point2D at =
          own.transform(
              new Point2D.Double(
                  NumberUtils.toDouble(element.getAttribute("x")),
                  NumberUtils.toDouble(element.getAttribute("y"))),
              null);
      texts.add(
          new Text(words, at.getX(), at.getY(), size * Math.sqrt(Math.abs(own.getDeterminant()))));
    }
    for (org.w3c.dom.Node child = element.getFirstChild();
        child != null;
        child = child.getNextSibling()) {
      if (child instanceof Element inner) {
        prepare(inner, own, size, inner.getTagName().equals("defs") ? new ArrayList<>() : texts);
      }
    }
  }
}
