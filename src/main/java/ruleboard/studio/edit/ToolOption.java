package ruleboard.studio.edit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import ruleboard.board.Direction;
import ruleboard.pages.Refusal;

/**
 * Something to choose about a tool, such as a laser's beams.
 *
 * @param usual its default, whose type is the option's type
 */
public record ToolOption(String name, Object usual) {
  /** The kind of field that the page shows for it. */
  String kind() {
    if (usual instanceof List) {
      return name.equals("registers") ? "registers" : "numbers";
    }
    if (usual instanceof Integer) {
      return name.equals("beams") ? "beams" : "number";
    }
    if (usual instanceof Boolean) {
      return "truth";
    }
    return usual instanceof Direction ? "direction" : "text";
  }

  String usualText() {
    return usual instanceof List<?> list
        ? list.stream().map(String::valueOf).collect(joining(","))
        : usual.toString();
  }

  Object read(String text) {
    if (usual instanceof List) {
      return Pattern.compile("[,\\s]+")
          .splitAsStream(text)
          .filter(word -> !word.isEmpty())
          .map(this::number)
          .toList();
    }
    if (usual instanceof Integer) {
      return number(text);
    }
    if (usual instanceof Boolean) {
      return Boolean.valueOf(text);
    }
    if (usual instanceof Direction) {
      return Direction.parse(text).orElseThrow(() -> new Refusal(name + " must be a direction."));
    }
    return text.strip();
  }

  private Integer number(String text) {
    try {
      return Integer.valueOf(text.strip());
    } catch (NumberFormatException notOne) {
      throw new Refusal("%s takes whole numbers, and \"%s\" is not one.".formatted(name, text));
    }
  }
}
