package ruleboard.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.text.Resources;

/**
 * What the types of rules and their members mean. It is read from {@code glossary.txt} beside each
 * type. The editor shows it, and a test holds both the code and the docs' tables to it.
 *
 * <p>A line there is a name, a colon and a meaning, and the members of a type are indented. After
 * {@code =} stands the role of a text that a field or a parameter holds, such as {@code setting}. A
 * name in quotes is such a role: its members are its words, and its meaning the keys of {@code
 * pack.yaml} that hold more of them.
 */
public final class Glossary {
  private static final String FILE = "glossary.txt";
  private static final Map<String, Map<String, Entry>> BY_PACKAGE = new ConcurrentHashMap<>();

  private Glossary() {}

  /** A type, or a role. */
  public record Entry(String meaning, List<Member> members) {}

  /**
   * A field, a method or, under the name {@code new}, a constructor.
   *
   * @param parameters none for a field
   */
  public record Member(Named named, Optional<List<Named>> parameters, String meaning) {
    public String name() {
      return named.name();
    }
  }

  /** A field or a parameter, with the role of a text in it. */
  public record Named(String name, String role) {
    private static Named of(String written) {
      return new Named(
          StringUtils.substringBefore(written, "=").strip(),
          written.substring(written.indexOf('=') + 1).strip());
    }
  }

  public static Optional<Entry> of(Class<?> type) {
    return Optional.ofNullable(beside(type).get(type.getSimpleName()));
  }

  /** What the glossaries of some types say of a role. */
  public static Optional<Entry> ofRole(String role, Collection<Class<?>> types) {
    return types.stream()
        .flatMap(type -> Stream.ofNullable(beside(type).get('"' + role + '"')))
        .findFirst();
  }

  private static Map<String, Entry> beside(Class<?> type) {
    return BY_PACKAGE.computeIfAbsent(
        type.getPackageName(),
        unused -> type.getResource(FILE) == null ? Map.of() : read(Resources.read(type, FILE)));
  }

  private static Map<String, Entry> read(String text) {
    Map<String, Entry> entries = new HashMap<>();
    List<Member> members = new ArrayList<>();
    for (String line : text.lines().toList()) {
      String head = StringUtils.substringBefore(line, ":");
      String meaning = StringUtils.substringAfter(line, ":").strip();
      if (line.startsWith(" ")) {
        members.add(
            new Member(
                Named.of(StringUtils.substringBefore(head, "(")),
                Optional.ofNullable(StringUtils.substringBetween(head, "(", ")"))
                    .map(all -> Stream.of(StringUtils.split(all, ", ")).map(Named::of).toList()),
                meaning));
      } else {
        members = new ArrayList<>();
        entries.put(head, new Entry(meaning, members));
      }
    }
    return entries;
  }
}
