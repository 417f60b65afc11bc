package ruleboard.rules.generate;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ruleboard.rules.compiled.FiringPlan;

/**
 * The place of a plan in the order of firing. The agenda has a bit for it in each of its sets,
 * which are fields of 64 bits: {@code dirty} must look at the facts, {@code waiting} may have a row
 * to fire, {@code afresh} has had a hidden change, {@code on} and {@code off} are known to be
 * switched so by the settings, and {@code elsewhere} is off or asks for another phase.
 *
 * @param phaseTest whether a {@code phase} meets what the rule asks of its name
 */
record PatternSlot(int index, FiringPlan plan, String phaseTest, boolean hasGlance) {
  int word() {
    return index / Long.SIZE;
  }

  String bit() {
    return literal(1L << index);
  }

  /** The test of whether a set has it. */
  String isIn(String set) {
    return "(%s%d & %s) != 0".formatted(set, word(), bit());
  }

  String addTo(String set) {
    return "%s%d |= %s;".formatted(set, word(), bit());
  }

  String removeFrom(String set) {
    return "%s%d &= ~%s;".formatted(set, word(), bit());
  }

  /** The bits of those that pass a test, among some of one word. */
  static String bitsOf(List<PatternSlot> slots, Predicate<FiringPlan> test) {
    return literal(
        slots.stream()
            .filter(slot -> test.test(slot.plan))
            .mapToLong(slot -> 1L << slot.index)
            .sum());
  }

  /** Parts them into runs that share a multiple of some number of places. */
  static List<List<PatternSlot>> inRuns(List<PatternSlot> slots, int length) {
    return List.copyOf(
        slots.stream()
            .collect(
                Collectors.groupingBy(
                    slot -> slot.index / length, TreeMap::new, Collectors.toList()))
            .values());
  }

  /** The statements that add those that pass a test to a set. */
  static String addAll(List<PatternSlot> slots, Predicate<FiringPlan> test, String set) {
    return inRuns(slots.stream().filter(slot -> test.test(slot.plan)).toList(), Long.SIZE).stream()
        .map(word -> "%s%d |= %s;".formatted(set, word.get(0).word(), bitsOf(word, test)))
        .collect(Collectors.joining(" "));
  }

  private static String literal(long bits) {
    return "0x" + Long.toHexString(bits) + "L";
  }
}
