package ruleboard.lsp.drl;

import java.util.stream.Stream;
import ruleboard.lsp.assist.Offer;

/** DRL's own words, where each may stand. */
final class DrlWords {
  private DrlWords() {}

  static Stream<Offer> in(Site.Part part) {
    return switch (part) {
      case BETWEEN_BLOCKS ->
          Stream.of(
              word(
                  "rule",
                  "rule \"${1:what happens}\"\n    agenda-group \"$2\"\nwhen\n    $3\nthen\n    $0\nend",
                  "A rule. One with the name of an earlier pack's replaces that."),
              word(
                  "declare",
                  "declare ${1:Name}\n    @lasting\n    ${2:field} : ${3:int}\nend",
                  "A type of fact of your own."),
              word(
                  "function",
                  "function ${1:boolean} ${2:name}( $3 ) {\n    $0\n}",
                  "Java that several rules can call."));
      case ATTRIBUTES ->
          Stream.of(
              word(
                  "agenda-group",
                  "agenda-group \"$0\"",
                  "The phase in which the rule works. With none it works in every phase."),
              word(
                  "salience",
                  "salience ${0:10}",
                  "Of two rules that match, the one with the higher salience fires first."),
              word("no-loop", "", "The rule's own changes do not make it fire again."),
              word("extends", "extends \"$0\"", "Its condition begins with that of another rule."),
              word("when", "", "The condition: the facts that the rule needs."));
      case CONDITION ->
          Stream.of(
              word("not", "", "No fact matches the pattern."),
              word(
                  "exists",
                  "",
                  "Some fact matches the pattern. The rule fires once, however many do."),
              word("from", "", "Takes a pattern's values from a list, and not from the facts."),
              word("eval", "eval( $0 )", "Any test in Java."),
              word(
                  "collect",
                  "collect( $0 )",
                  "After from: all facts that match a pattern, as a list."),
              word(
                  "accumulate",
                  "accumulate( $1; $0 )",
                  "Sums, counts or collects over the facts that match a pattern."),
              word("then", "", "The consequence: what happens for each match."));
      case CODE ->
          Stream.of(
              word("insert", "insert( $0 );", "Adds a fact."),
              word("modify", "modify( $1 ) { $0 }", "Changes a fact, so that rules see it."),
              word("delete", "delete( $0 );", "Takes a fact away."),
              word("new", "", "Makes a fact or a value."),
              word("end", "", "Ends the rule."));
      case FIELDS -> Stream.of(word("end", "", "Ends the type."));
    };
  }

  static Stream<Offer> annotations(Site.Part part) {
    return part == Site.Part.CONDITION
        ? Stream.of(word("watch", "watch( $0 )", "The rule matches again when this field changes."))
        : Stream.of(
            word("lasting", "", "Its facts stay from phase to phase, and are shown and saved."),
            word(
                "seenBy",
                "seenBy( ${0:nobody} )",
                "Only the player or the robot in that field sees the fact."),
            word("label", "label( \"$0\" )", "The words for it, with {field} for a field's value."),
            word("bookkeeping", "", "It is part of the game, and tools do not list it."),
            word(
                "effect",
                "",
                "It tells what has happened to a player, so a playtest does not weigh it as a holding."));
  }

  private static Offer word(String word, String snippet, String meaning) {
    return Offer.of(word, Offer.Kind.KEYWORD, meaning).typing(snippet);
  }
}
