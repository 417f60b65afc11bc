package ruleboard.rules;

import ruleboard.rules.state.Snapshot;

/** How far through its schedule a running game has come. */
final class Cursor {
  int round;

  /** How many questions the phase has had answered. */
  int answers;

  boolean over;

  private final Schedule schedule;
  private int slot;
  private Schedule.Slot current;
  private int registers;

  Cursor(Schedule schedule) {
    this.schedule = schedule;
    current = schedule.slot(0);
  }

  void set(Snapshot.Clock clock) {
    round = clock.round();
    slot = clock.slot();
    current = schedule.slot(slot);
    registers = clock.registers();
    answers = clock.answers();
    over = clock.over();
  }

  Snapshot.Clock clock() {
    return new Snapshot.Clock(round, slot, registers, answers, over);
  }

  Schedule.Slot slot() {
    return current;
  }

  boolean hasBegun() {
    return slot > 0 || round > 1;
  }

  /** Goes on to the next phase, or ends the game if it has an outcome and may end here. */
  void advance(boolean hasOutcome) {
    boolean mayEnd = schedule.mayEndAfter(slot);
    registers += mayEnd && slot().register() > 0 ? 1 : 0;
    answers = 0;
    if (mayEnd && hasOutcome) {
      over = true;
    } else if (++slot == schedule.size() || slot == schedule.firstOfRound()) {
      slot = schedule.firstOfRound();
      round++;
    }
    current = schedule.slot(slot);
  }
}
