package ruleboard.lsp.assist;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.pack.Rulebook;

/**
 * What may stand between two offsets of a text.
 *
 * @param namesRule whether a rule's name does, also if no rules are known there
 * @param rulebook the rules in force there
 */
public record Offers(
    int from, int to, List<Offer> all, boolean namesRule, Optional<Rulebook> rulebook) {
  public static final Offers NONE = of(0, 0, Stream.empty());

  public static Offers of(int from, int to, Stream<Offer> all) {
    return new Offers(from, to, all.toList(), false, Optional.empty());
  }

  /** These, which are for a text in one of some roles. */
  public Offers inRoles(Collection<String> roles, Optional<Rulebook> rules) {
    return new Offers(from, to, all, roles.contains("rule"), rules);
  }

  /** Those that the text there stands for. A method may have several. */
  public List<Offer> written(String text) {
    String word = text.substring(from, to);
    return all.stream().filter(offer -> offer.fits().test(word)).toList();
  }
}
