package ruleboard.rules.expressions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.pack.EngineChoice;

/**
 * A condition means what the same expression means in Java, wherever it stands and in both engines.
 */
public class RandomExpressionsTest {
  private static final List<String> BOARDS =
      List.of("tic-tac-toe", "hex", "first-steps", "gomoku", "kalah", "othello", "ur");
  private static final int IN_A_RULE = 8;
  private static final int SOUND = -1;
  private static final String START =
      """
      import ruleboard.rules.expressions.PlainJava
      import ruleboard.rules.expressions.RandomExpressionsTest
      declare Box
        id : int n : int m : int big : long ratio : double share : float flag : boolean word : String
        note : String maybe : Integer exact : java.math.BigDecimal thing : Object items : List
      end
      declare Trial number : int k : int w : String end
      function int twice( int n ) { return 2 * n; }
      rule "boxes" agenda-group "setup" salience 1 when then
        for ( PlainJava.Box b : PlainJava.BOXES ) {
          insert( new Box( b.id(), b.n(), b.m(), b.big(), b.ratio(), b.share(), b.flag(), b.word(), b.note(), b.maybe(), b.exact(), b.thing(), b.items() ) );
        }
        insert( new Trial( RandomExpressionsTest.trial(), 3, new String( "hold" ) ) );
      end
      """;

  private static final Map<Integer, List<Object>> SEEN = new HashMap<>();
  private static int trial;

  @TempDir Path folder;

  /** Which rules are to fire: those that throw nothing, or the one of this number. */
  public static int trial() {
    return trial;
  }

  public static void saw(int number, Object value) {
    SEEN.computeIfAbsent(number, each -> new ArrayList<>())
        .addAll(value instanceof List<?> all ? all : Collections.singleton(value));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void bothEnginesGiveWhatJavaGives(int seed) throws Exception {
    judge(seed, 300);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 125, 150, 175})
  @Tag("deep")
  void theyDoSoForAHundredThousand(int first) throws Exception {
    for (int seed = first; seed < first + 25; seed++) {
      judge(seed, 1000);
    }
  }

  private void judge(int seed, int count) throws Exception {
    Random random = new Random(seed * 7919L);
    RandomTerms writer = new RandomTerms(random);
    List<Place> places =
        IntStream.range(0, count)
            .mapToObj(
                at -> Place.values()[at % 25 == 0 ? 8 + random.nextInt(2) : random.nextInt(8)])
            .toList();
    List<Term> terms =
        places.stream().map(place -> place.term(writer, 1 + random.nextInt(3))).toList();
    List<Optional<List<Object>>> values = PlainJava.valuesOf(terms, folder);
    Game game =
        Game.load(
            BOARDS.get(seed % BOARDS.size()),
            Games.withDrl(folder, START + rules(places, terms, values)));

    for (EngineChoice engine : List.of(EngineChoice.DROOLS, EngineChoice.COMPILED)) {
      Game quiet = game.withEngine(engine).quiet();
      begin(quiet, SOUND);
      assertThat(game.handovers()).isZero();
      for (int at = 0; at < count; at++) {
        Place place = places.get(at);
        if (values.get(at).isPresent()) {
          assertThat(SEEN.getOrDefault(at, List.of()))
              .as("seed %d, %s: %s", seed, engine, place.drl(terms.get(at), at))
              .isEqualTo(place.expected(values.get(at).get()));
        }
      }
    }
    Game both = game.withEngine(EngineChoice.BOTH).quiet();
    for (int at : IntStream.range(0, count).filter(each -> values.get(each).isEmpty()).toArray()) {
      assertThatThrownBy(
              () -> begin(both, at), "seed %d: %s", seed, places.get(at).drl(terms.get(at), at))
          .isInstanceOf(RuleFaultException.class)
          .hasMessageContaining("the rule \"from %d\" failed", at);
    }
  }

  private static void begin(Game game, int number) {
    SEEN.clear();
    trial = number;
    game.start(2, 1);
  }

  private static String rules(
      List<Place> places, List<Term> terms, List<Optional<List<Object>>> values) {
    List<List<Integer>> rules = new ArrayList<>();
    List<Integer> shared = new ArrayList<>();
    for (int at = 0; at < terms.size(); at++) {
      if (values.get(at).isEmpty() || places.get(at).firesForEachBox()) {
        rules.add(List.of(at));
        continue;
      }
      if (shared.isEmpty()) {
        rules.add(shared);
      }
      shared.add(at);
      shared = shared.size() == IN_A_RULE ? new ArrayList<>() : shared;
    }
    return rules.stream()
        .map(
            rule ->
                "rule \"from %d\" agenda-group \"setup\" when Trial( number == %d, $k : k, $w : w )\n%s\nthen %s end\n"
                    .formatted(
                        rule.get(0),
                        values.get(rule.get(0)).isEmpty() ? rule.get(0) : SOUND,
                        rule.stream()
                            .map(at -> places.get(at).drl(terms.get(at), at))
                            .collect(joining("\n")),
                        rule.stream()
                            .map(
                                at ->
                                    "RandomExpressionsTest.saw( %d, %s );"
                                        .formatted(at, places.get(at).variable(at)))
                            .collect(joining())))
        .collect(joining());
  }
}
