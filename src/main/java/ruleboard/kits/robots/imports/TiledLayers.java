package ruleboard.kits.robots.imports;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import ruleboard.board.Square;
import ruleboard.formats.grid.Size;
import ruleboard.text.Findings;
import ruleboard.text.TextFile;
import ruleboard.text.Word;
import ruleboard.text.yaml.Scalars;

/** Decodes the tile layers of one Tiled map, within the limit on their size. */
final class TiledLayers {
  /** A tile as a layer gives it, with its flips, and where it is written. */
  record Cell(Square at, int value, int offset) {}

  private record Value(int value, int offset) {}

  private static final Pattern CSV_VALUE = Pattern.compile("[^,\\s]++");
  private static final long LARGEST_VALUE = 0xffffffffL;

  private final Findings findings;
  private final Size size;
  private int bytesLeft = TextFile.MAX_BYTES;

  TiledLayers(Findings findings, Size size) {
    this.findings = findings;
    this.size = size;
  }

  /** The cells of a layer that are not empty. A faulty layer adds an error and has none. */
  List<Cell> cells(XmlTag layer) {
    String name = "the layer " + Findings.quoted(layer.attribute("name").orElse(""));
    Optional<XmlTag> data = layer.children("data").findFirst();
    if (data.isEmpty()) {
      findings.error(layer.offset(), name + " has no <data>");
    }
    Optional<List<Value>> values = data.flatMap(tag -> decode(tag, name));
    List<Cell> cells = new ArrayList<>();
    int squares = size.width() * size.height();
    if (values.isPresent() && values.get().size() != squares) {
      findings.error(
          layer.offset(),
          "%s has %d tiles, but a map of %s needs %d"
              .formatted(name, values.get().size(), size, squares));
    } else if (values.isPresent()) {
      for (int i = 0; i < squares; i++) {
        Value value = values.get().get(i);
        if (Flips.gidOf(value.value()) != 0) {
          Square at = new Square(i % size.width(), i / size.width());
          cells.add(new Cell(at, value.value(), value.offset()));
        }
      }
    }
    return cells;
  }

  private Optional<List<Value>> decode(XmlTag data, String name) {
    String encoding = data.attribute("encoding").orElse("");
    return switch (Scalars.fold(encoding)) {
      case "csv" -> Optional.of(csv(data.content(findings.source())));
      case "base64" -> base64(data, name);
      case "" ->
          Optional.of(
              data.children("tile")
                  .map(tile -> value(tile.attribute("gid").orElse("0"), tile.offset()))
                  .toList());
      default -> unreadable(data, name + " has the encoding " + Findings.quoted(encoding));
    };
  }

  private List<Value> csv(Word content) {
    return CSV_VALUE
        .matcher(content.text())
        .results()
        .map(found -> value(found.group(), content.offsetOf(found.start())))
        .toList();
  }

  private Value value(String text, int offset) {
    boolean digits = text.length() <= 10 && new Word(text, offset, true).isNumber();
    if (!digits || Long.parseLong(text) > LARGEST_VALUE) {
      findings.error(offset, "expected a tile's number, not " + Findings.quoted(text));
      return new Value(0, offset);
    }
    return new Value(Integer.parseUnsignedInt(text), offset);
  }

  private Optional<List<Value>> base64(XmlTag data, String name) {
    String compression = Scalars.fold(data.attribute("compression").orElse(""));
    if (!List.of("", "zlib", "gzip").contains(compression)) {
      return unreadable(data, name + " has the compression " + Findings.quoted(compression));
    }
    byte[] bytes;
    try (InputStream in = unpacked(data.text().toString(), compression)) {
      bytes = in.readNBytes(bytesLeft + 1);
    } catch (IOException | IllegalArgumentException error) {
      bytes = new byte[0];
    }
    bytesLeft -= bytes.length;
    if (bytesLeft < 0) {
      throw findings.fatal(
          data.offset(),
          "the map is too large once its layers are decompressed: the limit is 1 MiB");
    }
    if (bytes.length == 0 || bytes.length % Integer.BYTES != 0) {
      findings.error(data.offset(), "the data of " + name + " is damaged");
      return Optional.empty();
    }
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    List<Value> values = new ArrayList<>();
    while (buffer.hasRemaining()) {
      values.add(new Value(buffer.getInt(), data.offset()));
    }
    return Optional.of(values);
  }

  private static InputStream unpacked(String base64, String compression) throws IOException {
    InputStream packed =
        new ByteArrayInputStream(Base64.getDecoder().decode(base64.replaceAll("\\s", "")));
    return switch (compression) {
      case "zlib" -> new InflaterInputStream(packed);
      case "gzip" -> new GZIPInputStream(packed);
      default -> packed;
    };
  }

  private Optional<List<Value>> unreadable(XmlTag data, String cause) {
    findings.error(
        data.offset(), cause + "; in Tiled's map properties, set the tile layer format to CSV");
    return Optional.empty();
  }
}
