package ruleboard.formats;

import java.util.List;
import java.util.Optional;
import ruleboard.pack.Assembly;
import ruleboard.pack.Assignment;
import ruleboard.pack.Library;
import ruleboard.pack.Mention;

/** Where the reader of a YAML board gets its rules from. */
interface RuleSource {
  Assembly assemble(Mention game, List<Mention> packs, List<Assignment> settings);

  /** The optional pack that declares an element with this name or token, if one is known. */
  default Optional<String> packWithElement(String game, String nameOrToken) {
    return Optional.empty();
  }

  static RuleSource of(Library library) {
    return new RuleSource() {
      @Override
      public Assembly assemble(Mention game, List<Mention> packs, List<Assignment> settings) {
        return library.assemble(game, packs, settings);
      }

      @Override
      public Optional<String> packWithElement(String game, String nameOrToken) {
        return library.packWithElement(game, nameOrToken);
      }
    };
  }
}
