package ruleboard.rules.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;

/** Takes stored facts out of a snapshot, with the values that only they held, and leaves no gap. */
final class Pruning {
  private final Snapshot from;
  private final Predicate<StoredFact> unwanted;
  private final Map<Integer, Integer> newIndexes = new HashMap<>();
  private final List<StoredFact> kept = new ArrayList<>();

  /** A collection that two fields share stays one. */
  private final IdentityHashMap<StoredFact.Several, StoredFact.Several> collections =
      new IdentityHashMap<>(0);

  Pruning(Snapshot from, Predicate<StoredFact> unwanted) {
    this.from = from;
    this.unwanted = unwanted;
  }

  Snapshot result() {
    for (int index = 0; index < from.stored().size(); index++) {
      if (from.stored().get(index).inserted()) {
        moved(new StoredFact.Declared(index));
      }
    }
    List<Question> questions = from.questions().stream().map(this::withMovedOptions).toList();
    for (int index = 0; index < kept.size(); index++) {
      StoredFact fact = kept.get(index);
      kept.set(index, new StoredFact(fact.type(), allMoved(fact.values()), fact.inserted()));
    }
    return new Snapshot(
        from.facts(), kept, questions, from.outcomes(), from.clock(), from.seed(), from.past());
  }

  private Question withMovedOptions(Question question) {
    return Thawer.holdsFacts(question)
        ? question.withOptions(allMoved(question.getOptions()))
        : question;
  }

  private List<@Nullable Object> allMoved(List<?> values) {
    List<@Nullable Object> all = new ArrayList<>();
    values.forEach(value -> all.add(moved(value)));
    return all;
  }

  private @Nullable Object moved(@Nullable Object value) {
    if (value instanceof FactOption option) {
      return new FactOption(option.name(), option.nicknames(), moved(option.value()));
    }
    if (value instanceof StoredFact.Several several) {
      if (!collections.containsKey(several)) {
        collections.put(several, new StoredFact.Several(several.type(), allMoved(several.items())));
      }
      return collections.get(several);
    }
    if (!(value instanceof StoredFact.Declared reference)) {
      return value;
    }
    StoredFact fact = from.stored().get(reference.index());
    if (unwanted.test(fact)) {
      return null;
    }
    if (newIndexes.putIfAbsent(reference.index(), kept.size()) == null) {
      kept.add(fact);
    }
    return new StoredFact.Declared(requireNonNull(newIndexes.get(reference.index())));
  }
}
