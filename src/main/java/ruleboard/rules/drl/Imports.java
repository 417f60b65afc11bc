package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.List;
import org.drools.drl.ast.descr.ImportDescr;
import ruleboard.board.Problem;

/** Checks imports before Drools does, which would blame every rule of the game for a bad one. */
public final class Imports {
  private Imports() {}

  public static List<Problem> unknownIn(MergedPacks packs) {
    List<Problem> problems = new ArrayList<>();
    for (ParsedFile file : packs.files()) {
      for (ImportDescr item : file.content().getImports()) {
        if (!item.getTarget().endsWith(".*") && !isClass(item.getTarget())) {
          problems.add(unknown(file, item, item.getTarget()));
        }
      }
      for (ImportDescr item : file.content().getFunctionImports()) {
        String owner = item.getTarget().replaceFirst("\\.[^.]*$", "");
        if (!isClass(owner)) {
          problems.add(unknown(file, item, owner));
        }
      }
    }
    return problems;
  }

  private static Problem unknown(ParsedFile file, ImportDescr item, String name) {
    return file.errorAtWord(
        item.getLine(),
        name,
        "there is no class " + name + "; the game's facts and all packs' types need no import");
  }

  private static boolean isClass(String name) {
    try {
      Class.forName(name, false, Imports.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError missing) {
      int dot = name.lastIndexOf('.');
      return dot > 0 && isClass(name.substring(0, dot) + "$" + name.substring(dot + 1));
    }
  }
}
