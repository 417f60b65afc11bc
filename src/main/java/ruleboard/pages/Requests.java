package ruleboard.pages;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Optional;

/** Reads what a page sends. It must give every field of a request, and no other. */
public final class Requests {
  private static final ObjectMapper STRICT =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

  private Requests() {}

  public static <T> T read(String body, Class<T> type) {
    try {
      return Optional.ofNullable(STRICT.readValue(body, type))
          .orElseThrow(() -> new Refusal("The request is empty."));
    } catch (JsonProcessingException error) {
      throw new Refusal("This request is not understood.");
    }
  }
}
