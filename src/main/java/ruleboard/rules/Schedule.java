package ruleboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.pack.PhaseSpec;

/** The phases of a game in the order in which they run, with each register written out. */
public final class Schedule {
  /** One run of a phase. */
  public static final class Slot {
    /** For the rounds below this, each phase is made just once. */
    private static final int KEPT = 512;

    private final String phase;
    private final int register;
    private final int group;
    private final boolean onlyInSearch;
    private final @Nullable Phase[] byRound = new Phase[KEPT];

    // The schedule sets these once it has all its slots.
    private int index;
    private Slot next = this;
    private boolean mayEnd;
    private int endsRegisters;
    private int endsRounds;

    Slot(PhaseSpec spec, int register, int group) {
      phase = spec.name().intern();
      onlyInSearch = spec.runs() == PhaseSpec.Runs.IN_SEARCH;
      this.register = register;
      this.group = group;
    }

    public String phase() {
      return phase;
    }

    /** It is 0 outside the registers. */
    public int register() {
      return register;
    }

    /** The index of its phase. */
    int group() {
      return group;
    }

    boolean onlyInSearch() {
      return onlyInSearch;
    }

    int index() {
      return index;
    }

    Slot next() {
      return next;
    }

    /** Whether the game may end after it: a register is always played out. */
    boolean mayEnd() {
      return mayEnd;
    }

    /** 1 if it is the last of a register, and else 0. */
    int endsRegisters() {
      return endsRegisters;
    }

    /** The same for a round. */
    int endsRounds() {
      return endsRounds;
    }

    /** Threads that race here make phases that are alike. */
    Phase in(int round) {
      Phase known = round < KEPT ? byRound[round] : null;
      if (known == null) {
        known = new Phase(phase, round, register);
        if (round < KEPT) {
          byRound[round] = known;
        }
      }
      return known;
    }
  }

  private final Slot[] slots;

  private final Map<String, Integer> onRequest = new HashMap<>();
  private final int firstOfRound;

  Schedule(List<PhaseSpec> phases, int registers) {
    List<Slot> all = new ArrayList<>();
    List<PhaseSpec> ofRegister =
        phases.stream().filter(phase -> phase.runs() == PhaseSpec.Runs.EACH_REGISTER).toList();
    for (PhaseSpec phase : phases) {
      if (!phase.runs().isPartOfGame()) {
        onRequest.put(phase.name(), phases.indexOf(phase));
      }
      if (phase.runs() == PhaseSpec.Runs.ON_REQUEST || phase.runs() == PhaseSpec.Runs.AT_REST) {
        continue;
      }
      if (phase.runs() != PhaseSpec.Runs.EACH_REGISTER) {
        all.add(new Slot(phase, 0, phases.indexOf(phase)));
      } else if (phase.equals(ofRegister.get(0))) {
        for (int register = 1; register <= registers; register++) {
          for (PhaseSpec each : ofRegister) {
            all.add(new Slot(each, register, phases.indexOf(each)));
          }
        }
      }
    }
    slots = all.toArray(Slot[]::new);
    firstOfRound =
        (int) phases.stream().filter(phase -> phase.runs() == PhaseSpec.Runs.ONCE).count();
    for (int index = 0; index < slots.length; index++) {
      Slot slot = slots[index];
      boolean isLast = index + 1 == slots.length;
      slot.index = index;
      slot.next = slots[isLast ? Math.min(firstOfRound, index) : index + 1];
      slot.mayEnd = slot.register == 0 || isLast || slot.next.register != slot.register;
      slot.endsRegisters = slot.mayEnd && slot.register > 0 ? 1 : 0;
      slot.endsRounds = isLast || index + 1 == firstOfRound ? 1 : 0;
    }
  }

  /** The group of a phase that runs on request, if there is one of that name. */
  public Optional<Integer> onRequest(String phase) {
    return Optional.ofNullable(onRequest.get(phase));
  }

  public Slot slot(int index) {
    return slots[index];
  }

  public int size() {
    return slots.length;
  }

  /** The slot that each round begins with. Those before it run once, as round 0. */
  public int firstOfRound() {
    return firstOfRound;
  }

  /** The first slot of a register, from 1. */
  public int firstOfRegister(int register) {
    for (int index = 0; index < slots.length; index++) {
      if (slots[index].register() == register && register > 0) {
        return index;
      }
    }
    throw new IllegalArgumentException("this game has no register " + register);
  }

  public int indexOf(String phase, int register) {
    for (int index = 0; index < slots.length; index++) {
      if (slots[index].phase().equals(phase) && slots[index].register() == register) {
        return index;
      }
    }
    throw new IllegalArgumentException("there is no phase " + phase + " in register " + register);
  }
}
