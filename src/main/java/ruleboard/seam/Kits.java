package ruleboard.seam;

import java.util.List;
import java.util.ServiceLoader;
import ruleboard.board.Board;

/** Every kit on the class path. */
public final class Kits {
  private static final List<Kit> ALL =
      ServiceLoader.load(Kit.class, Kit.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private Kits() {}

  public static List<Kit> all() {
    return ALL;
  }

  public static List<String> names() {
    return ALL.stream().map(Kit::name).toList();
  }

  public static Kit named(String name) {
    return ALL.get(names().indexOf(name));
  }

  public static Kit of(Board board) {
    return ALL.stream().filter(kit -> kit.owns(board)).findFirst().orElseThrow();
  }
}
