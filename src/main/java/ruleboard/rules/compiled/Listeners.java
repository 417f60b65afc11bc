package ruleboard.rules.compiled;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * For up to 64 rules of one group, a bit each: which of them care for what change. Engines share
 * it.
 */
final class Listeners {
  final List<Plan> plans;

  /** The place of the first among all plans. */
  final int first;

  final long all;
  final long openingOnly;
  final long noLoop;

  // Each by bag.
  final long[] ofInsert;
  final long[] ofDelete;
  final long[] ofAnyChange;

  private final long[] heard;
  private final long[][] ofProperty;

  /** For each eight bags, by which of them are empty. */
  private final long[] lacking;

  Listeners(List<Plan> plans, int first, int bags) {
    this.plans = plans;
    this.first = first;
    all = those(plan -> true);
    openingOnly = those(Plan::openingOnly);
    noLoop = those(Plan::noLoop);
    ofInsert = byBag(bags, plan -> plan.listens().keySet());
    ofDelete = byBag(bags, Plan::counts);
    ofAnyChange = byBag(bags, Plan::readsHidden);
    long[] needing = byBag(Math.min(bags, Long.SIZE), Plan::needs);
    lacking = new long[Math.max(2, (needing.length + 7) / 8) * 256];
    for (int at = 0; at < lacking.length; at++) {
      for (int bit = 0; bit < 8 && at / 256 * 8 + bit < needing.length; bit++) {
        lacking[at] |= (at >> bit & 1) == 1 ? needing[at / 256 * 8 + bit] : 0;
      }
    }
    heard = new long[bags];
    ofProperty = new long[bags][Long.SIZE];
    for (int place = 0; place < plans.size(); place++) {
      long rule = 1L << place;
      plans
          .get(place)
          .listens()
          .forEach(
              (bag, properties) -> {
                heard[bag] |= properties;
                for (long left = properties; left != 0; left &= left - 1) {
                  ofProperty[bag][Long.numberOfTrailingZeros(left)] |= rule;
                }
              });
    }
  }

  /** The rules that need a fact from one of some bags. */
  long lacking(long emptyBags) {
    // Most games have no more bags than these two tables cover.
    long rules = lacking[(int) emptyBags & 255] | lacking[256 + ((int) emptyBags >> 8 & 255)];
    long left = emptyBags >>> 16;
    for (int table = 512; table < lacking.length; table += 256) {
      rules |= lacking[table + (int) (left & 255)];
      left >>>= 8;
    }
    return rules;
  }

  long ofModify(int bag, long properties) {
    long rules = 0;
    for (long left = properties & heard[bag]; left != 0; left &= left - 1) {
      rules |= ofProperty[bag][Long.numberOfTrailingZeros(left)];
    }
    return rules;
  }

  private long[] byBag(int bags, Function<Plan, Set<Integer>> bagsOf) {
    return IntStream.range(0, bags)
        .mapToLong(bag -> those(plan -> bagsOf.apply(plan).contains(bag)))
        .toArray();
  }

  private long those(Predicate<Plan> test) {
    return IntStream.range(0, plans.size())
        .filter(place -> test.test(plans.get(place)))
        .mapToLong(place -> 1L << place)
        .sum();
  }
}
