package ruleboard.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A small random game with secrets. Luck decides all that is hidden from the viewer and nothing
 * else, so two seeds give two games that the viewer cannot tell apart.
 */
record SecretRules(String board, String viewer, String rival, List<String> packs, String drl) {
  /** The kinds of question whose answers only the rival knows, and that change nothing else. */
  static final Set<String> PRIVATE = Set.of("whisper", "bury", "conditional-program");

  private static final String FACTS =
      """
      declare Key @lasting @seenBy( player ) @label( "key {n}" ) n : int player : String end
      declare Trap @lasting @seenBy( player ) player : String at : Square code : int end
      declare Pact @lasting @seenBy( members ) members : List n : int end
      declare Urn @lasting @seenBy( nobody ) nobody : String n : int end
      declare Tally @lasting player : String n : int end
      declare Badge @lasting player : String key : Key end
      declare Hunch player : String n : int end
      declare Guess n : int end
      rule "deal" agenda-group "setup" when then
        Key key = new Key( chance.below( 10 ), RIVAL );
        insert( key );
        insert( new Hunch( RIVAL, key.getN() ) );
        insert( new Badge( RIVAL, key ) );
        insert( new Key( 5, VIEWER ) );
        insert( new Trap( VIEWER, Square.of( "a1" ), 7 ) );
        for ( int left = chance.below( 3 ); left > 0; left-- ) insert( new Trap( RIVAL, new Square( chance.below( 3 ), chance.below( 3 ) ), chance.below( 1000 ) ) );
        insert( new Pact( List.of( VIEWER, RIVAL ), 5 ) );
        if ( chance.below( 2 ) == 0 ) insert( new Pact( List.of( RIVAL ), chance.below( 10 ) ) );
        insert( new Urn( null, chance.below( 10 ) ) );
        insert( new Tally( VIEWER, 0 ) );
        insert( new Tally( RIVAL, 0 ) );
      end
      """;

  /** Each does the same in the open, whatever the secrets are. */
  private static final List<String> HABITS =
      List.of(
          """
          rule "a trap moves" WHEN $trap : Trap( player == RIVAL )
          then modify( $trap ) { setAt( new Square( chance.below( 3 ), chance.below( 3 ) ) ) } end
          """,
          """
          rule "a trap may go" WHEN $trap : Trap( player == RIVAL, code % 2 == 0 ) then delete( $trap ); end
          rule "a trap may come" WHEN then if ( chance.below( 2 ) == 0 ) insert( new Trap( RIVAL, Square.of( "b2" ), chance.below( 1000 ) ) ); end
          """,
          """
          rule "an odd key counts" WHEN Key( player == RIVAL, n % 2 == 1 ) $tally : Tally( player == RIVAL ) then COUNT end
          rule "an even key counts" WHEN Key( player == RIVAL, n % 2 == 0 ) $tally : Tally( player == RIVAL ) then COUNT end
          """,
          """
          rule "a lone pact counts" WHEN exists Pact( members.size() == 1 ) $tally : Tally( player == VIEWER ) then COUNT end
          rule "no lone pact counts" WHEN not Pact( members.size() == 1 ) $tally : Tally( player == VIEWER ) then COUNT end
          """,
          """
          rule "the urn gives a hunch" WHEN Urn( $n : n ) then insert( new Hunch( VIEWER, $n ) ); end
          rule "a low hunch counts" when $hunch : Hunch( player == VIEWER, n < 5 ) $tally : Tally( player == RIVAL ) then COUNT delete( $hunch ); end
          rule "a high hunch counts" when $hunch : Hunch( player == VIEWER, n >= 5 ) $tally : Tally( player == RIVAL ) then COUNT delete( $hunch ); end
          """,
          """
          rule "traps give a hunch" WHEN accumulate( Trap( $code : code ); $sum : sum( $code ) )
          then insert( new Hunch( RIVAL, ( (Number) $sum ).intValue() ) ); end
          """,
          """
          rule "a high badge counts" WHEN Badge( key.n > 4, $n : key.n ) $tally : Tally( player == RIVAL ) then COUNT insert( new Guess( $n ) ); end
          rule "a low badge counts" WHEN Badge( key.n <= 4 ) $tally : Tally( player == RIVAL ) then COUNT end
          rule "guesses add up" when accumulate( Guess( $n : n ); $sum : sum( $n ); $sum > 0 ) then insert( new Hunch( RIVAL, $sum ) ); end
          """,
          """
          rule "every key counts" WHEN Key( $player : player ) $tally : Tally( player == $player ) then COUNT end
          """,
          """
          rule "a pact grows" WHEN $pact : Pact() then modify( $pact ) { setN( $pact.getN() + 1 ) } end
          """,
          """
          rule "the day counts" WHEN $tally : Tally() then COUNT end
          """,
          """
          rule "a high key whispers" WHEN Key( player == RIVAL, n > 4, $n : n )
          then insert( Question.pickOne( RIVAL, "whisper", "Key " + $n + "?", List.of( $n, 20, 30 ) )ONCE ); end
          rule "a whisper lays a trap" salience 500 when $answer : Answer( kind == "whisper" )
          then insert( new Trap( RIVAL, Square.of( "c1" ), $answer.getNumber() ) ); delete( $answer ); end
          """);

  private static final String MARKS =
      """
      rule "a key closes a corner" agenda-group "move" salience 200
      when Phase( opening ) Turn( player == RIVAL ) Key( player == RIVAL, $n : n ) $grid : Grid()
      then modify( $grid ) { setOpen( $grid.getOpen().without( new Square( $n % 4, 3 ), "it is locked" ) ) } end
      rule "the corner opens again" agenda-group "judge" salience 200 when Phase( opening ) $grid : Grid()
      then modify( $grid ) { setOpen( $grid.getOpen().withAll( $grid.getMarks().emptySquares() ) ) } end
      rule "the end" agenda-group "judge" when Phase( round == 6 ) then insert( Outcome.draw() ); end
      """;

  private static final String PIECES =
      """
      rule "a key offers its column" agenda-group "offer"
      when $turn : Turn( $player : player, $now : position ) Key( player == $player, $n : n )
      then
        for ( Move move : $now.placings( $player, "stone" ) )
          if ( move.getTo().getColumn() == 0 || move.getTo().getColumn() == 1 + $n % 3 ) { modify( $turn ) { offer( move ) } }
        modify( $turn ) { offer( Move.word( $player, "pass" ) ) }
      end
      rule "a key scores" agenda-group "score" when Key( $player : player, $n : n ) then insert( new Score( $player, $n ) ); end
      rule "the end" agenda-group "judge" when Phase( round == 6 ) then insert( Outcome.draw() ); end
      """;

  /** The viewer's hand and five of the rival's cards are the same under any luck. */
  private static final String HANDS =
      """
      rule "a running robot is dealt a hand, less its damage" agenda-group "deal" salience 1000
      when Phase( opening, $round : round ) $robot : Robot( onBoard, !down ) $deck : Deck()
      then
        Pile hand = $deck.getCards().draw( 5, new Chance( DEAL + 7 * $round + $robot.getNumber() ) );
        modify( $deck ) { setCards( $deck.getCards().minus( hand ) ) }
        modify( $robot ) { setHand( hand ) }
      end
      rule "the rival gets more cards" agenda-group "deal" salience 999
      when Phase( opening ) $robot : Robot( player == RIVAL, onBoard, !down ) $deck : Deck()
      then
        Pile more = $deck.getCards().draw( 4, chance );
        modify( $deck ) { setCards( $deck.getCards().minus( more ) ) }
        modify( $robot ) { setHand( $robot.getHand().plus( more ) ) }
      end
      rule "the viewer is asked in mid-round" agenda-group "pushers" when Phase( opening, register == 2 )
      then insert( Question.yesOrNo( VIEWER, "wave", "Wave?" ).atOnce() ); end
      """;

  private static final String OPTIONS =
      """
      rule "options" agenda-group "setup" salience -1000 when $robot : Robot()
      then insert( new Option( $robot, $robot.getPlayer().equals( RIVAL ) ? "conditional-program" : "brakes", null, 0, 0 ) ); end
      """;

  private static final String PILES =
      """
      cards: {set: {rank: 1 2 3 4 5 6 7 8 9, suit: C D H S}}
      piles:
        stock: {starts: set, seen-by: nobody}
        held: {of: player, seen-by: owner}
        buried: {seen-by: nobody}
        cup: {of: player, seen-by: owner, dice: 6}
      """;

  /** The viewer's cards, and the two that they spy, are dealt before the shuffle. */
  private static final String CARDS =
      """
      rule "cards are dealt" agenda-group "setup" when $cards : Cards() then
        modify( $cards ) { draw( VIEWER, 3, "stock", "held" ), draw( RIVAL, 2, "stock", "held" ), peek( VIEWER, "held of " + RIVAL ),
          shuffle( "stock", chance ), draw( RIVAL, 3, "stock", "held" ) }
      end
      rule "the rival draws, peeks and rolls" WHEN $cards : Cards() then
        modify( $cards ) { draw( RIVAL, 1, "stock", "held" ), peek( RIVAL, 2, "stock" ), addDie( RIVAL, chance.roll( 6 ), "cup" ) }
      end
      rule "a low stock counts" EARLY Cards( $top : pile( "stock" ).top.rank, $top < 5 ) $tally : Tally( player == RIVAL )
      then modify( $tally ) { setN( $tally.getN() + 1 ) } insert( new Hunch( RIVAL, $top ) ); end
      rule "a high stock counts" EARLY not Cards( pile( "stock" ).top.rank < 5 ) $tally : Tally( player == RIVAL )
      then modify( $tally ) { setN( $tally.getN() + 1 ) } end
      rule "the rival picks a card" LATER $cards : Cards()
      then insert( Question.pickOne( RIVAL, "bury", "Which?", $cards.pile( "held", RIVAL ) ) ); end
      rule "a card is buried" when $answer : Answer( kind == "bury" ) $cards : Cards()
      then modify( $cards ) { move( RIVAL, $answer.getPicks(), "held", "buried" ) } delete( $answer ); end
      rule "the cards score" agenda-group "score" when $cards : Cards()
      then insert( new Score( RIVAL, $cards.pile( "held", RIVAL ).sum( "rank" ) ) ); end
      """;

  /** The same game with hands, a stock and secret dice too. */
  SecretRules withCards() {
    boolean isCourse = board.contains("roborally");
    String phase = isCourse ? "power-down" : "judge";
    String rules =
        CARDS
            .replace("WHEN", "agenda-group \"" + phase + "\" when Phase( opening )")
            .replace(
                "EARLY",
                "agenda-group \"" + (isCourse ? "deal" : "move") + "\" when Phase( opening )")
            .replace("LATER", "agenda-group \"" + phase + "\" salience -5 when Phase( opening )")
            .replace("VIEWER", '"' + viewer + '"')
            .replace("RIVAL", '"' + rival + '"');
    return new SecretRules(
        board,
        viewer,
        rival,
        packs,
        drl
            + (board.contains("stones")
                ? rules
                : rules.substring(0, rules.indexOf("rule \"the cards score"))));
  }

  static SecretRules of(int number) {
    Random random = new Random(31L * number + 7);
    String course = "game: roborally\nsize: 5x5\nflags: [a1]\ndocks: [c3, d3 west]\n";
    return switch (number % 5) {
      case 0 ->
          of(
              random,
              "game: lines\nsize: 4x4\nsettings: {line: 4}\n",
              List.of("X", "O"),
              List.of(),
              FACTS + MARKS + habits(random, "move", "judge"));
      case 1 ->
          of(
              random,
              "game: stones\n",
              List.of("White", "Black"),
              List.of(),
              FACTS + PIECES + habits(random, "turn", "ban", "judge"));
      case 2 ->
          of(
              random,
              course,
              List.of("1", "2"),
              List.of(),
              FACTS + HANDS + habits(random, "power-down", "program", "lasers"));
      case 3 -> of(random, course, List.of("1", "2"), List.of("options"), HANDS + OPTIONS);
      default -> of(random, course, List.of("1", "2"), List.of(), HANDS);
    };
  }

  private static SecretRules of(
      Random random, String board, List<String> players, List<String> packs, String drl) {
    int seat = random.nextInt(2);
    return new SecretRules(
        board,
        players.get(seat),
        players.get(1 - seat),
        packs,
        drl.replace("VIEWER", '"' + players.get(seat) + '"')
            .replace("RIVAL", '"' + players.get(1 - seat) + '"')
            .replace("DEAL", String.valueOf(random.nextInt(1000))));
  }

  private static String habits(Random random, String... phases) {
    StringBuilder drl = new StringBuilder();
    for (int habit = 0; habit < HABITS.size(); habit++) {
      if (random.nextInt(3) > 0) {
        String when =
            "agenda-group \"%s\" salience %d when Phase( opening )"
                .formatted(
                    phases[random.nextInt(phases.length)], 300 + 20 * random.nextInt(9) + habit);
        drl.append(
            HABITS
                .get(habit)
                .replace("WHEN", when)
                .replace("ONCE", random.nextBoolean() ? ".atOnce()" : "")
                .replace("COUNT", "modify( $tally ) { setN( $tally.getN() + 1 ) }"));
      }
    }
    return drl.toString();
  }

  /** Writes the game into a folder, and gives the packs that its {@code b.yaml} needs. */
  List<String> writeTo(Path folder) throws IOException {
    Path pack = Files.createDirectories(folder.resolve("stones"));
    Files.writeString(folder.resolve("b.yaml"), board);
    Files.writeString(pack.resolve("secrets.drl"), "import ruleboard.facts.Chance;\n" + drl);
    Files.writeString(
        pack.resolve("pack.yaml"),
        (board.contains("stones")
                ? "model: pieces\npieces: {stone: {tokens: [X, O]}}\nboard: {size: 4x4}\n"
                : "description: Secrets.\n")
            + (drl.contains(": Cards()") ? PILES : ""));
    return Stream.concat(packs.stream(), Stream.of(pack.toString())).toList();
  }
}
