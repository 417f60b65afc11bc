package ruleboard.facts.robots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.Plain;

/** The registers, numbered from 1, each with a card or empty: an immutable value. */
@PublicApi
public final class Program implements Plain {
  /** How many registers a robot has unless its rules give it {@link #empty} ones. */
  public static final int REGISTERS = 5;

  private final @Nullable Card[] registers;

  private Program(@Nullable Card[] registers) {
    this.registers = registers;
  }

  public static Program empty(int registers) {
    return new Program(new Card[registers]);
  }

  /** How many registers there are. */
  public int size() {
    return registers.length;
  }

  public @Nullable Card card(int register) {
    return register > registers.length ? null : registers[register - 1];
  }

  /** The cards in all the registers. */
  public List<Card> cards() {
    return cardsInFirst(registers.length);
  }

  public List<Card> cardsInFirst(int count) {
    List<Card> cards = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      Card card = registers[index];
      if (card != null) {
        cards.add(card);
      }
    }
    return cards;
  }

  /** The number of the last register that is empty, or 0. */
  public int lastEmpty() {
    return Arrays.asList(registers).lastIndexOf(null) + 1;
  }

  public Program with(int register, @Nullable Card card) {
    @Nullable Card[] copy = registers.clone();
    copy[register - 1] = card;
    return new Program(copy);
  }

  public Program startingWith(List<Card> cards) {
    @Nullable Card[] copy = registers.clone();
    for (int index = 0; index < cards.size(); index++) {
      copy[index] = cards.get(index);
    }
    return new Program(copy);
  }

  public Program withoutFirst(int count) {
    @Nullable Card[] copy = registers.clone();
    Arrays.fill(copy, 0, count, null);
    return new Program(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Program program && Arrays.equals(registers, program.registers);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(registers);
  }

  @Override
  public String toString() {
    return Arrays.stream(registers)
        .map(card -> Objects.toString(card, "-"))
        .collect(Collectors.joining(", ", "[", "]"));
  }

  @Override
  public Object plain() {
    return Arrays.stream(registers).map(card -> Objects.toString(card, "-")).toList();
  }
}
