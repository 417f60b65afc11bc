package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.robots.Card;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.StepText;

/**
 * A card as a step names it.
 *
 * @param priority null if any card of the kind will do
 */
record CardName(String kind, @Nullable Integer priority) {
  /** Stands for an empty register. */
  static final String EMPTY = "-";

  private static final Pattern WITH_PRIORITY = Pattern.compile("(.+?)\\s+([0-9]{1,9})");

  /** Reads a name such as {@code left 70} or {@code venstre}. */
  static CardName of(String text) {
    Matcher parts = WITH_PRIORITY.matcher(text.strip());
    return parts.matches()
        ? new CardName(Language.english(parts.group(1)), Integer.valueOf(parts.group(2)))
        : new CardName(Language.english(text), null);
  }

  static List<CardName> list(String text) {
    return StepText.list(text).stream().map(CardName::of).toList();
  }

  /** Reads a program, and fills it up with empty registers. */
  static List<CardName> program(String text, int registers) {
    List<CardName> names = new ArrayList<>(list(text));
    if (names.size() > registers) {
      throw new StepFailure(
          "a program has %d registers, and \"%s\" needs %d"
              .formatted(registers, text, names.size()));
    }
    names.addAll(Collections.nCopies(registers - names.size(), of(EMPTY)));
    return names;
  }

  boolean isEmpty() {
    return kind.equals(EMPTY);
  }

  boolean fits(Card card) {
    return kind.equalsIgnoreCase(card.kind()) && (priority == null || priority == card.priority());
  }

  /** Whether each of some names fits a card of its own among some cards. */
  static boolean allFit(List<CardName> names, List<Card> cards) {
    List<Card> left = new ArrayList<>(cards);
    return names.stream()
        .sorted(Comparator.comparing(name -> name.priority == null))
        .allMatch(
            name -> left.stream().filter(name::fits).findFirst().map(left::remove).orElse(false));
  }

  @Override
  public String toString() {
    return priority == null ? kind : kind + " " + priority;
  }
}
