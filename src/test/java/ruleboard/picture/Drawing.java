package ruleboard.picture;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import ruleboard.board.Square;

/** An SVG that was well formed, to ask questions of. */
final class Drawing {
  private final Document document;

  Drawing(String svg) {
    try {
      document =
          DocumentBuilderFactory.newDefaultInstance()
              .newDocumentBuilder()
              .parse(new InputSource(new StringReader(svg)));
    } catch (ParserConfigurationException | SAXException | IOException error) {
      throw new AssertionError("not well formed: " + svg, error);
    }
  }

  /** The text of every node that an XPath finds. */
  List<String> all(String path) {
    try {
      NodeList nodes =
          (NodeList)
              XPathFactory.newDefaultInstance()
                  .newXPath()
                  .evaluate(path, document, XPathConstants.NODESET);
      return IntStream.range(0, nodes.getLength())
          .mapToObj(i -> nodes.item(i).getTextContent())
          .toList();
    } catch (XPathExpressionException error) {
      throw new AssertionError(path, error);
    }
  }

  /** The names of the drawings on a square, from the floor up. */
  List<String> artAt(String square) {
    return idsAt(square).stream().map(id -> id.replaceAll("^rb-|-\\w+$", "")).toList();
  }

  /** The lettering of the drawings on a square. */
  List<String> lettersAt(String square) {
    return idsAt(square).stream()
        .flatMap(id -> all("//g[@id='" + id + "']//text").stream())
        .toList();
  }

  private List<String> idsAt(String name) {
    Square square = Square.of(name);
    int first = SvgPicture.ORIGIN + SvgPicture.SQUARE / 2;
    int x = first + square.column() * SvgPicture.SQUARE;
    int y = first + square.row() * SvgPicture.SQUARE;
    return all("//use[@x=" + x + "][@y=" + y + "]/@href").stream()
        .map(href -> href.substring(1))
        .toList();
  }
}
