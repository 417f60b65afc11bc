package ruleboard.lsp.drl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ruleboard.rules.drl.Block;

/** The blocks of the latest texts, since most files are the same from one keystroke to the next. */
final class Blocks {
  private static final int MOST_KEPT = 100;
  private static final Map<String, List<Block>> LATEST = new LinkedHashMap<>(16, 0.75f, true);

  private Blocks() {}

  static synchronized List<Block> of(String text) {
    List<Block> blocks = LATEST.computeIfAbsent(text, Block::allOf);
    if (LATEST.size() > MOST_KEPT) {
      LATEST.remove(LATEST.keySet().iterator().next());
    }
    return blocks;
  }
}
