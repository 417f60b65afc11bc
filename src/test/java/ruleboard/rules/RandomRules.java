package ruleboard.rules;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Writes a pack of random rules, which between them use every construct that is generated. */
final class RandomRules {
  private static final String TYPES =
      """
      declare A @lasting n : int m : int s : String other : A items : List end
      declare B extends A k : int end
      declare C n : int m : int end
      declare Fuel @lasting left : int sum : int end

      function int twice( int n ) { return 2 * n; }
      function boolean isSmall( A a ) { return a.getM() < 2; }

      rule "facts" agenda-group "setup" when then
          A first = new A( 0, 1, "x", null, List.of( 1, 2 ) );
          insert( first );
          insert( new A( 1, 1, null, first, List.of() ) );
          insert( new B( 2, 0, "y", first, List.of( 0 ), 1 ) );
          insert( new Fuel( 6, 0 ) );
      end

      rule "refuel" agenda-group "judge" salience 1000 when $fuel : Fuel() then
          modify( $fuel ) { setLeft( 12 ) }
          insert( new C( chance.below( 3 ), chance.below( 3 ) ) );
      end
      """;

  private final Random random;
  private final List<String> numbers = new ArrayList<>();
  private final List<String> facts = new ArrayList<>();
  private int names;
  private boolean hasOr;
  private boolean gathers;

  private RandomRules(long seed) {
    random = new Random(seed * 7919);
  }

  static String pack(long seed, int rules) {
    RandomRules writer = new RandomRules(seed);
    return TYPES + IntStream.range(0, rules).mapToObj(writer::rule).collect(joining());
  }

  private String rule(int number) {
    numbers.clear();
    facts.clear();
    hasOr = random.nextInt(4) == 0;
    boolean noLoop = random.nextInt(6) == 0;
    boolean acts = noLoop || random.nextInt(3) > 0;
    StringBuilder when =
        new StringBuilder(
            any(
                "",
                "",
                "",
                "",
                "Phase( opening )\n",
                "Phase( settings.number( \"line\" ) == %d )\n".formatted(2 + number % 2)));
    for (int part = random.nextInt(3); part >= 0; part--) {
      when.append("    ").append(part()).append('\n');
    }
    String then =
        acts
            ? "if ($fuel.getLeft() > 0) { modify( $fuel ) { setLeft( $fuel.getLeft() - 1 ), setSum( (31 * $fuel.getSum() + %s) %% 1000 ) } %s }"
                .formatted(
                    String.join(" + 7 * ", numbers.isEmpty() ? List.of("1") : numbers), action())
            : "";
    return "\nrule \"random %d\" %s salience %d %s when\n%s%sthen\n    %s\nend\n"
        .formatted(
            number,
            any("", "", "agenda-group \"judge\"", "agenda-group \"move\""),
            random.nextInt(4),
            noLoop ? "no-loop" : "",
            acts ? "    $fuel : Fuel()\n" : "",
            when,
            then);
  }

  private String part() {
    return switch (random.nextInt(16)) {
      case 0, 1 -> "not " + pattern(type());
      case 2 -> "exists " + pattern(type());
      case 3 ->
          any("not", "exists")
              + " ( "
              + inner(() -> matched() + " and " + any("", "not ") + pattern(type()))
              + " )";
      case 4 -> "forall( " + inner(() -> matched() + " " + pattern(type())) + " )";
      case 5, 12, 13 -> hasOr ? alternatives() : matched();
      case 6 ->
          facts.isEmpty()
              ? "eval( " + number() + " < 2 )"
              : "eval( " + any(facts) + ".getM() != " + number() + " )";
      case 7 -> from();
      case 8 -> collect();
      case 9, 10 -> accumulate();
      case 11 -> any("not", "exists") + " ( " + pattern(type()) + " or " + pattern(type()) + " )";
      default -> matched();
    };
  }

  private String matched() {
    String type = type();
    String fact = name();
    String number = name();
    if (random.nextInt(8) == 0 && !numbers.isEmpty() && !gathers) {
      facts.add(fact);
      return fact + " : " + type + "()";
    }
    String text =
        "%s : %s( %s : %s%s )"
            .formatted(
                fact, type, number, field(), random.nextBoolean() ? ", " + constraint(type) : "");
    facts.add(fact);
    numbers.add(number);
    return text;
  }

  private String alternatives() {
    String number = name();
    String text =
        "( A( %s : n, %s ) or C( %1$s : m, %s ) )"
            .formatted(number, constraint("A"), constraint("C"));
    numbers.add(number);
    return text;
  }

  private String from() {
    String list = name();
    String number = name();
    String text =
        random.nextBoolean()
            ? "A( %s : items ) Integer( %s : intValue, this != %s ) from %1$s.subList( 0, %1$s.size() )"
                .formatted(list, number, number())
            : "%s : List() from collect( %s ) A( %s : m, n < 2 ) from %1$s.subList( 0, %1$s.size() )"
                .formatted(list, pattern("A"), number);
    numbers.add(number);
    // A bracket after it would be read as a call.
    return text + (hasOr ? " eval( true )" : "");
  }

  private String collect() {
    String size = name();
    String text =
        "List( %s : size, size %s ) from collect( %s )"
            .formatted(size, any("> 0", "< 3", "!= 1"), pattern(type()));
    numbers.add(size);
    return text;
  }

  private String accumulate() {
    String result = name();
    String[] value = new String[1];
    String source =
        inner(
            () -> {
              gathers = true;
              String first = matched();
              gathers = false;
              value[0] = numbers.get(numbers.size() - 1);
              return hasOr
                  ? first
                  : first + any("", "", " and " + pattern(type()), " and not " + pattern(type()));
            });
    String function = any("sum", "max", "min", "count") + "( " + value[0] + " )";
    if (random.nextBoolean()) {
      numbers.add(result);
      return "Number( %s : intValue ) from accumulate( %s, %s )"
          .formatted(result, source, function);
    }
    numbers.add("Math.abs( " + result + ".hashCode() % 3 )");
    return "accumulate( %s; %s : collectList( %s + 1 ), %s : count(); %4$s < 4 )"
        .formatted(source, result, value[0], name());
  }

  /** Writes something whose variables end with it. */
  private String inner(Supplier<String> part) {
    int knownNumbers = numbers.size();
    int knownFacts = facts.size();
    String text = part.get();
    numbers.subList(knownNumbers, numbers.size()).clear();
    facts.subList(knownFacts, facts.size()).clear();
    return text;
  }

  private String pattern(String type) {
    return type + "( " + (random.nextInt(5) == 0 ? "" : constraint(type)) + " )";
  }

  private String constraint(String type) {
    return switch (random.nextInt(type.equals("C") ? 6 : 12)) {
      case 0 -> field() + " in ( 0, 2 )";
      case 1 -> "twice( " + field() + " ) > " + number();
      case 2 -> facts.isEmpty() ? "n != m" : field() + " == " + any(facts) + "." + field();
      case 6 -> "s " + any("==", "!=") + " " + any("\"x\"", "null");
      case 7 -> "other != null, other." + field() + " <= " + number();
      case 8 -> "other!.m == " + number();
      case 9 -> any("isSmall( this )", "items contains " + number());
      default -> field() + " " + any("==", "!=", "<", ">=") + " " + number();
    };
  }

  private String action() {
    String fact = facts.isEmpty() ? "" : any(facts);
    return switch (random.nextInt(facts.isEmpty() ? 3 : 9)) {
      case 0 -> "insert( new C( chance.below( 3 ), chance.below( 3 ) ) );";
      case 1 ->
          "if (chance.below( 4 ) == 0) insert( new "
              + any(
                  "A( 1, chance.below( 3 ), \"x\", null, List.of( 2, 0 ) )",
                  "B( chance.below( 3 ), 2, null, null, List.of( 1 ), 0 )")
              + " );";
      case 2 -> "insert( new C( 1, 1 ) );";
      case 3 ->
          "if ((Object) %s instanceof C || chance.below( 6 ) == 0) delete( %1$s );".formatted(fact);
      case 4 -> "update( " + fact + " );";
      default -> "modify( %s ) { set%s( chance.below( 3 ) ) }".formatted(fact, any("N", "M"));
    };
  }

  private String number() {
    return numbers.isEmpty() || random.nextBoolean()
        ? String.valueOf(random.nextInt(3))
        : any(numbers);
  }

  private String name() {
    return "$v" + names++;
  }

  private String type() {
    return any("A", "A", "B", "C", "C");
  }

  private String field() {
    return any("n", "m");
  }

  private String any(String... choices) {
    return any(List.of(choices));
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
