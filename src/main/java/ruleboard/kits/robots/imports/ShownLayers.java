package ruleboard.kits.robots.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.board.Problem;
import ruleboard.text.Findings;

/** Finds the tile layers that Tiled shows, and warns of all else that a map's layers hold. */
record ShownLayers(Findings findings) {
  List<XmlTag> in(XmlTag parent) {
    List<XmlTag> layers = new ArrayList<>();
    for (XmlTag tag : parent.children()) {
      if (!List.of("layer", "group", "objectgroup", "imagelayer").contains(tag.name())) {
        continue;
      }
      String name =
          (tag.name().equals("group") ? "the group " : "the layer ")
              + Findings.quoted(tag.attribute("name").orElse(""));
      if (isZero(tag, "visible", "1") || isZero(tag, "opacity", "1")) {
        warn(tag, name + " is hidden, and is left out; show it in Tiled to have it read");
      } else if (tag.name().equals("imagelayer")) {
        warn(tag, name + " is a picture, and is not read");
      } else if (tag.name().equals("objectgroup")) {
        warnOfObjects(tag);
      } else {
        if (!Stream.of("offsetx", "offsety", "x", "y").allMatch(key -> isZero(tag, key, "0"))) {
          warn(
              tag,
              name
                  + " has an offset, which is ignored: its tiles are read where they would lie without it");
        }
        layers.addAll(tag.name().equals("group") ? in(tag) : List.of(tag));
      }
    }
    return layers;
  }

  private void warnOfObjects(XmlTag group) {
    if (group.children("object").findAny().isPresent()) {
      boolean hasTiles =
          group.children("object").anyMatch(object -> object.attribute("gid").isPresent());
      warn(
          group,
          "the %s of the object layer %s are not read; draw them in a tile layer"
              .formatted(
                  hasTiles ? "tiles" : "shapes",
                  Findings.quoted(group.attribute("name").orElse(""))));
    }
  }

  private static boolean isZero(XmlTag tag, String key, String usual) {
    return tag.attribute(key).orElse(usual).matches("-?0(\\.0*)?");
  }

  private void warn(XmlTag tag, String message) {
    findings.add(Problem.warning(findings.source().locate(tag.offset()), message));
  }
}
