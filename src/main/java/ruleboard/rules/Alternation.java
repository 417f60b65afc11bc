package ruleboard.rules;

import org.jspecify.annotations.Nullable;

/** Lets a phase's own rules and those of no phase take turns, until both have come to rest. */
final class Alternation {
  /** The turns. The last two repeat. */
  enum Stage {
    OWN_OPENING,
    SHARED_OPENING,
    OWN,
    SHARED
  }

  private final RuleEngine engine;
  private final int shared;
  private Stage stage = Stage.OWN;
  private @Nullable Runnable onRest;

  /** Takes the group of the rules that have no phase. */
  Alternation(RuleEngine engine, int shared) {
    this.engine = engine;
    this.shared = shared;
  }

  /**
   * Fires on from a stage, and tells whether the rules came to rest before a question stopped them.
   */
  boolean fire(int own, Stage from) {
    if (from == Stage.SHARED || from == Stage.SHARED_OPENING) {
      return fireShared(own, from);
    }
    return turn(own, from)
        && ((onRest == null && !engine.hasSharedWork())
            || fireShared(own, from == Stage.OWN ? Stage.SHARED : Stage.SHARED_OPENING));
  }

  private boolean fireShared(int own, Stage from) {
    boolean goesOn = turn(shared, from);
    while (goesOn && engine.hasWork(own)) {
      goesOn = turn(own, Stage.OWN) && turn(shared, Stage.SHARED);
    }
    return goesOn;
  }

  /** The turn that is being taken, or that a question that was asked at once has stopped. */
  Stage stage() {
    return stage;
  }

  /** Takes what is told when a turn has come to rest. */
  void onRest(@Nullable Runnable told) {
    onRest = told;
  }

  /** Drops the matches that are waiting. */
  void forget(int group) {
    do {
      engine.forget(group);
      engine.forget(shared);
    } while (engine.hasWork(group));
  }

  boolean turn(int group, Stage next) {
    stage = next;
    boolean opening = next == Stage.OWN_OPENING || next == Stage.SHARED_OPENING;
    boolean rests = engine.fire(group, opening);
    if (onRest != null && rests) {
      onRest.run();
    }
    return rests;
  }
}
