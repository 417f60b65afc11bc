package ruleboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.facts.Phase;
import ruleboard.pack.PhaseSpec;

/** The phases of a game in the order in which they run, with each register written out. */
public final class Schedule {
  /**
   * One run of a phase. The register is 0 outside the registers; the group is the phase's index.
   */
  public record Slot(String phase, int register, int group) {
    Phase in(int round) {
      return new Phase(phase, round, register);
    }
  }

  private final Slot[] slots;
  private final boolean[] mayEnd;
  private final Map<String, Integer> onRequest = new HashMap<>();
  private final int firstOfRound;

  Schedule(List<PhaseSpec> phases, int registers) {
    List<Slot> all = new ArrayList<>();
    List<PhaseSpec> ofRegister =
        phases.stream().filter(phase -> phase.runs() == PhaseSpec.Runs.EACH_REGISTER).toList();
    for (PhaseSpec phase : phases) {
      if (phase.runs() == PhaseSpec.Runs.ON_REQUEST) {
        onRequest.put(phase.name(), phases.indexOf(phase));
      } else if (phase.runs() != PhaseSpec.Runs.EACH_REGISTER) {
        all.add(new Slot(phase.name().intern(), 0, phases.indexOf(phase)));
      } else if (phase.equals(ofRegister.get(0))) {
        for (int register = 1; register <= registers; register++) {
          for (PhaseSpec each : ofRegister) {
            all.add(new Slot(each.name().intern(), register, phases.indexOf(each)));
          }
        }
      }
    }
    slots = all.toArray(Slot[]::new);
    mayEnd = new boolean[slots.length];
    for (int index = 0; index < slots.length; index++) {
      int register = slots[index].register();
      mayEnd[index] =
          register == 0 || index + 1 == slots.length || slots[index + 1].register() != register;
    }
    firstOfRound =
        (int) phases.stream().filter(phase -> phase.runs() == PhaseSpec.Runs.ONCE).count();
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

  /** Whether the game may end after a slot: a register is always played out. */
  boolean mayEndAfter(int index) {
    return mayEnd[index];
  }
}
