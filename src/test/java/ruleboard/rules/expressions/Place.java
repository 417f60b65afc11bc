package ruleboard.rules.expressions;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where an expression can stand in a condition, and what the rule then sees of its values. */
enum Place {
  CONSTRAINT("accumulate( Box( $id : id, %1$s ); %3$s : collectList( $id ) )"),
  NEGATED(
      "accumulate( Box( $id : id ) and not Box( id == $id, %1$s ); %3$s : collectList( $id ) )"),
  EVAL("accumulate( Box( ALL ) and eval( %2$s ); %3$s : collectList( $id ) )"),
  BINDING("accumulate( Box( $x : %1$s ); %3$s : collectList( $x ) )"),
  FROM("accumulate( Box( ALL ) and $x : Object() from ( %2$s ); %3$s : collectList( $x ) )"),
  ARGUMENT("accumulate( Box( ALL ); %3$s : collectList( %2$s ) )"),
  SUM("accumulate( Box( ALL ); %3$s : sum( %2$s ) )"),
  MEAN(
      "accumulate( Box( ALL ); $mean%4$d : average( %2$s ) ) accumulate( Box( $id : id, n >= $mean%4$d ); %3$s : collectList( $id ) )"),
  /** A rule of its own, which fires for each box. */
  MATCH("Box( $id : id, %1$s )"),
  /** The same, with the value as the consequence gets it. */
  FIRING("Box( %3$s : %1$s )");

  private final String drl;

  Place(String drl) {
    this.drl = drl;
  }

  boolean firesForEachBox() {
    return this == MATCH || this == FIRING;
  }

  Term term(RandomTerms terms, int depth) {
    return switch (this) {
      case CONSTRAINT, NEGATED, EVAL, MATCH -> terms.truth(depth).under(Term.OR);
      case SUM, MEAN -> Term.of(Term.PRODUCT, "%s * 1", terms.whole(depth).under(Term.PRODUCT));
      // A comparison after a name's colon is a constraint on what the name is bound to.
      case BINDING, FIRING -> terms.anything(depth).under(Term.SHIFT);
      default -> terms.anything(depth);
    };
  }

  String variable(int number) {
    return this == MATCH ? "$id" : "$seen" + number;
  }

  String drl(Term term, int number) {
    String bindings =
        Stream.of(PlainJava.Box.class.getRecordComponents())
            .map(field -> field.getName())
            .filter(name -> name.equals("id") || term.outside().matches(".*\\$" + name + "\\b.*"))
            .map(name -> "$" + name + " : " + name)
            .collect(joining(", "));
    return drl.replace("ALL", bindings)
        .formatted(term.inside(), term.outside(), variable(number), number);
  }

  /** What the rule must see, given the expression's value for each box. */
  List<Object> expected(List<Object> values) {
    return switch (this) {
      case CONSTRAINT, EVAL, MATCH -> ids(id -> values.get(id).equals(true));
      case NEGATED -> ids(id -> values.get(id).equals(false));
      case FROM -> values.stream().filter(Objects::nonNull).toList();
      case SUM -> List.of(values.stream().mapToInt(Integer.class::cast).sum());
      case MEAN ->
          ids(
              id ->
                  PlainJava.BOXES.get(id).n()
                      >= values.stream().mapToDouble(each -> (Integer) each).sum() / values.size());
      default -> values;
    };
  }

  private static List<Object> ids(IntPredicate wanted) {
    return IntStream.range(0, PlainJava.BOXES.size())
        .filter(wanted)
        .<Object>mapToObj(id -> id)
        .toList();
  }
}
