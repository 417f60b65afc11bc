package ruleboard.facts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Options of which some are withheld. The others are judged as late as before. */
final class FewerOptions<T> extends Options<T> implements RandomAccess {
  /** After so many draws of an option that is withheld, it draws from the list of the others. */
  private static final int DRAWS = 8;

  private final Options<T> all;
  private final Predicate<Object> isWithheld;
  private volatile @Nullable List<T> left;

  private FewerOptions(Options<T> all, Predicate<Object> isWithheld) {
    this.all = all;
    this.isWithheld = isWithheld;
  }

  /** There are none if nothing would be left, or if this has been done already. */
  static Optional<Options<?>> of(Options<?> all, Predicate<Object> isWithheld) {
    FewerOptions<?> fewer = new FewerOptions<>(all, isWithheld);
    return all instanceof FewerOptions<?> || fewer.isEmpty()
        ? Optional.empty()
        : Optional.of(fewer);
  }

  @Override
  public T get(int index) {
    return left().get(index);
  }

  @Override
  public int size() {
    return left().size();
  }

  @Override
  public boolean isEmpty() {
    return IntStream.range(0, candidates().size()).allMatch(at -> allowed(at) == null);
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return item != null && all.contains(item) && !isWithheld.test(item);
  }

  @Override
  public Optional<Object> named(String name) {
    return all.named(name).filter(isWithheld.negate());
  }

  @Override
  public String whyNot(String name) {
    return all.named(name).isPresent() ? name + " is denied" : all.whyNot(name);
  }

  @Override
  public Object key() {
    return List.of(all.key());
  }

  @Override
  public List<T> candidates() {
    return all.candidates();
  }

  @Override
  public @Nullable T allowed(int candidate) {
    return isWithheld.test(candidates().get(candidate)) ? null : all.allowed(candidate);
  }

  @Override
  public T drawn(Chance chance) {
    return firstLeft(all::drawn, chance);
  }

  @Override
  public T favourite(Chance chance) {
    return firstLeft(all::favourite, chance);
  }

  @Override
  public Map<Object, Integer> ratings() {
    return all.ratings();
  }

  @Override
  public int spoils(int candidate) {
    return all.spoils(candidate);
  }

  @Override
  public int stake(int candidate) {
    return all.stake(candidate);
  }

  private T firstLeft(Function<Chance, T> draw, Chance chance) {
    for (int draws = 0; draws < DRAWS; draws++) {
      T option = draw.apply(chance);
      if (!isWithheld.test(option)) {
        return option;
      }
    }
    return chance.oneOf(left());
  }

  private List<T> left() {
    List<T> known = left;
    if (known == null) {
      known = all.stream().filter(isWithheld.negate()).toList();
      left = known;
    }
    return known;
  }
}
