package ruleboard.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.drools.core.common.EqualityKey;
import org.drools.core.common.InternalFactHandle;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.facts.Answer;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;

/** Keeps count of a session's facts, sorted by how long they live. */
final class WorkingFacts implements RuleRuntimeEventListener {
  private static final Comparator<Lasting> BY_RANK = Comparator.comparingInt(Lasting::rank);
  private static final Comparator<Question> BY_PLAYER =
      Comparator.comparing(Question::getPlayer).thenComparing(Question::getKind);

  private final Rules rules;
  private final KieSession session;
  private final List<FactHandle> lasting = new ArrayList<>();
  private final List<FactHandle> asked = new ArrayList<>();
  private final List<FactHandle> fleeting = new ArrayList<>();
  private final List<Outcome> outcomes = new ArrayList<>();
  private @Nullable Consumer<Object> onModified;

  WorkingFacts(Rules rules, KieSession session) {
    this.rules = rules;
    this.session = session;
  }

  /** Fills a session that is empty with copies of a snapshot's facts. */
  void load(Snapshot from) {
    lasting.clear();
    asked.clear();
    fleeting.clear();
    outcomes.clear();
    onModified = null;
    session.addEventListener(this);
    for (Lasting fact : from.facts()) {
      session.insert(fact.copy());
    }
    for (StoredFact stored : from.stored()) {
      session.insert(rules.typeNamed(stored.type()).restore(stored, this::ofRank));
    }
    for (Question question : from.questions()) {
      session.insert(question);
    }
    if (from.outcome() != null) {
      session.insert(from.outcome());
    }
  }

  void onModified(Consumer<Object> listener) {
    onModified = listener;
  }

  List<Object> lasting() {
    return lasting.stream().map(FactHandle::getObject).toList();
  }

  List<Lasting> builtInCopies() {
    List<Lasting> copies = new ArrayList<>(lasting.size());
    for (FactHandle handle : lasting) {
      if (handle.getObject() instanceof Lasting fact && !isLogical(handle)) {
        copies.add(fact.copy());
      }
    }
    copies.sort(BY_RANK);
    return copies;
  }

  List<StoredFact> declaredAsValues() {
    List<StoredFact> stored = new ArrayList<>(0);
    for (FactHandle handle : lasting) {
      DeclaredType type = rules.typeOf(handle.getObject());
      if (type != null && !isLogical(handle)) {
        stored.add(type.store(handle.getObject()));
      }
    }
    stored.sort(Comparator.comparing(StoredFact::toString));
    return stored;
  }

  boolean isWaiting() {
    return !asked.isEmpty();
  }

  List<Question> questions() {
    if (asked.size() == 1) {
      return List.of((Question) asked.get(0).getObject());
    }
    return asked.stream().map(handle -> (Question) handle.getObject()).sorted(BY_PLAYER).toList();
  }

  @Nullable Outcome outcome() {
    return outcomes.isEmpty() ? null : outcomes.get(0);
  }

  void replaceByAnswer(Question question, List<?> picks) {
    for (FactHandle handle : asked) {
      if (handle.getObject().equals(question)) {
        session.delete(handle);
        // An option that is a fact stands for this session's copy of it.
        boolean ofFacts = !picks.isEmpty() && picks.get(0) instanceof Lasting;
        List<?> live =
            ofFacts ? picks.stream().map(pick -> ofRank(((Lasting) pick).rank())).toList() : picks;
        session.insert(new Answer(question, live));
        return;
      }
    }
    throw new IllegalArgumentException(question + " is not open");
  }

  void dropQuestions() {
    List.copyOf(asked).forEach(session::delete);
  }

  /** Deletes the facts that do not last, and tells whether there were any. */
  boolean sweep() {
    if (fleeting.isEmpty()) {
      return false;
    }
    for (FactHandle handle : List.copyOf(fleeting)) {
      // Drools itself withdraws a logical insertion.
      if (fleeting.contains(handle) && !isLogical(handle)) {
        session.delete(handle);
      }
    }
    return true;
  }

  @Override
  public void objectInserted(ObjectInsertedEvent event) {
    Object fact = event.getObject();
    if (fact instanceof Outcome outcome) {
      outcomes.add(outcome);
    } else if (!(fact instanceof Phase)) {
      listFor(fact).add(event.getFactHandle());
    }
  }

  @Override
  public void objectUpdated(ObjectUpdatedEvent event) {
    if (onModified != null) {
      onModified.accept(event.getObject());
    }
  }

  @Override
  public void objectDeleted(ObjectDeletedEvent event) {
    Object fact = event.getOldObject();
    if (fact instanceof Outcome outcome) {
      outcomes.remove(outcome);
    } else if (!(fact instanceof Phase)) {
      listFor(fact).remove(event.getFactHandle());
    }
  }

  private List<FactHandle> listFor(Object fact) {
    if (fact instanceof Question) {
      return asked;
    }
    if (fact instanceof Lasting) {
      return lasting;
    }
    DeclaredType type = rules.typeOf(fact);
    return type != null && type.isLasting() ? lasting : fleeting;
  }

  private Object ofRank(int rank) {
    for (FactHandle handle : lasting) {
      if (handle.getObject() instanceof Lasting fact && fact.rank() == rank) {
        return fact;
      }
    }
    throw new IllegalStateException("a lasting fact holds a fact that a rule has deleted");
  }

  private static boolean isLogical(FactHandle handle) {
    EqualityKey key = ((InternalFactHandle) handle).getEqualityKey();
    return key != null && key.getStatus() == EqualityKey.JUSTIFIED;
  }
}
