package ruleboard.text.yaml;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.ObjectCodec;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Jackson's YAML parser, which here also tells how and where its current token is written. */
final class YamlTokens extends YAMLParser {
  private YamlTokens(IOContext context, int features, ObjectCodec codec, Reader reader) {
    super(context, features, 0, null, codec, reader);
  }

  static YamlTokens of(Reader text) throws IOException {
    YAMLFactory factory =
        new YAMLFactory() {
          @Override
          protected YAMLParser _createParser(Reader reader, IOContext context) {
            return new YamlTokens(context, _parserFeatures, _objectCodec, reader);
          }
        };
    return (YamlTokens) factory.createParser(text);
  }

  /** The event behind the current token, with its style, anchor, tag and marks. */
  Event event() {
    return _lastEvent;
  }

  /** Every scalar is text: what it means depends on its key. */
  @Override
  protected JsonToken _decodeScalar(ScalarEvent scalar) {
    _textValue = scalar.getValue();
    return JsonToken.VALUE_STRING;
  }
}
