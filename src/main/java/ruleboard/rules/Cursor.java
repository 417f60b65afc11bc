package ruleboard.rules;

import ruleboard.rules.state.Snapshot;

/** How far through its schedule a running game has come. */
final class Cursor {
  int round;

  /** How many questions the phase has had answered. */
  int answers;

  boolean over;

  private final Schedule schedule;
  private Schedule.Slot slot;
  private int registers;

  Cursor(Schedule schedule) {
    this.schedule = schedule;
    slot = schedule.slot(0);
  }

  void set(Snapshot.Clock clock) {
    round = clock.round();
    slot = schedule.slot(clock.slot());
    registers = clock.registers();
    answers = clock.answers();
    over = clock.over();
  }

  Snapshot.Clock clock() {
    return new Snapshot.Clock(round, slot.index(), registers, answers, over);
  }

  Schedule.Slot slot() {
    return slot;
  }

  boolean hasBegun() {
    return slot.index() > 0 || round > 1;
  }

  /** Goes on to the next phase, or ends the game if it has an outcome and may end here. */
  void advance(boolean hasOutcome) {
    registers += slot.endsRegisters();
    answers = 0;
    if (hasOutcome && slot.mayEnd()) {
      over = true;
    } else {
      round += slot.endsRounds();
      slot = slot.next();
    }
  }
}
