package ruleboard.bots;

import java.nio.file.Path;
import java.util.List;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.pack.RuleOptions;

/** Small games with secrets or luck, as an author writes them with facts alone. */
final class Packs {
  static final String PENNIES =
      """
      declare Coin @lasting player : String side : String end
      rule "both choose" agenda-group "bid" when Phase( opening ) $player : String() from board.players()
      then insert( Question.pickOne( $player, "coin", "Your coin", List.of( "heads", "tails" ) ) ); end
      rule "a coin is laid" agenda-group "bid" when $answer : Answer( kind == "coin", $player : player )
      then insert( new Coin( $player, "" + $answer.getPick() ) ); delete( $answer ); end
      rule "Bob wins a match" agenda-group "bid" when Coin( player == "Ann", $one : side ) Coin( player == "Bob", $other : side )
      then insert( Outcome.wonBy( $one == $other ? "Bob" : "Ann" ) ); end
      """;

  /**
   * Ann has one of three cards and Bob another. She may stake a chip on hers, or fold for nothing.
   */
  static final String BET =
      """
      declare Held @lasting @seenBy( player ) player : String rank : int end
      rule "deal" agenda-group "setup" when then
        int first = chance.below( 3 );
        insert( new Held( "Ann", first ) ); insert( new Held( "Bob", ( first + chance.roll( 2 ) ) % 3 ) );
      end
      rule "bet or fold" agenda-group "offer" when $turn : Turn( $player : player )
      then modify( $turn ) { offer( Move.word( $player, "bet" ) ), offer( Move.word( $player, "fold" ) ) } end
      declare Won @lasting player : String end
      rule "the higher wins" agenda-group "judge" when Move( word == "bet" ) Held( $player : player, $rank : rank ) not Held( rank > $rank )
      then insert( new Won( $player ) ); insert( Outcome.wonBy( $player ) ); end
      rule "a fold" agenda-group "judge" when Move( word == "fold" ) then insert( Outcome.draw() ); end
      rule "chips" agenda-group "score" when Won( $winner : player ) $player : String() from board.players()
      then insert( new Score( $player, $player == $winner ? 1 : -1 ) ); end
      """;

  /** Ann must name a number below the limit, which is drawn by lot and shown to nobody. */
  static final String GUESS =
      """
      declare Stock @lasting @bookkeeping top : int end
      rule "lot" agenda-group "setup" when then insert( new Stock( chance.below( 4 ) ) ); end
      rule "name one" agenda-group "offer" when $turn : Turn( $player : player ) $name : String() from [ "0", "1", "2", "3" ]
      then modify( $turn ) { offer( Move.word( $player, $name ) ) } end
      rule "right wins" agenda-group "judge" when Move( $word : word ) Stock( $top : top )
      then insert( Outcome.wonBy( $word == "" + $top ? "Ann" : "Bob" ) ); end
      """;

  /** Ann must pick 2, 5 and 6 of eight numbers, and scores a point for each. */
  static final String PICKS =
      """
      rule "pick three" agenda-group "bid" when Phase( opening )
      then insert( Question.pickInOrder( "Ann", "three", "Which?", 3, List.of( 1, 2, 3, 4, 5, 6, 7, 8 ) ) ); end
      rule "the right three win" agenda-group "bid" when Answer( $picks : picks )
      then insert( Outcome.wonBy( $picks.containsAll( List.of( 2, 5, 6 ) ) ? "Ann" : "Bob" ) ); end
      """;

  static final String PIG =
      """
      declare Bank @lasting player : String points : int end
      declare Pot @lasting points : int end
      rule "banks" agenda-group "setup" when $player : String() from board.players() then insert( new Bank( $player, 0 ) ); end
      rule "a pot" agenda-group "setup" when then insert( new Pot( 0 ) ); end
      rule "roll" agenda-group "offer" when $turn : Turn( $player : player ) then modify( $turn ) { offer( Move.word( $player, "roll" ) ) } end
      rule "hold" agenda-group "offer" when $turn : Turn( $player : player ) Pot( points > 0 ) then modify( $turn ) { offer( Move.word( $player, "hold" ) ) } end
      rule "a roll" agenda-group "move" when Move( word == "roll" ) $pot : Pot() $turn : Turn() then
        int die = chance.roll( 6 );
        modify( $pot ) { setPoints( die == 1 ? 0 : $pot.getPoints() + die ) } modify( $turn ) { setAgain( die > 1 ) }
      end
      rule "holding banks" agenda-group "move" when Move( word == "hold", $player : player ) $pot : Pot() $bank : Bank( player == $player )
      then modify( $bank ) { setPoints( $bank.getPoints() + $pot.getPoints() ) } modify( $pot ) { setPoints( 0 ) } end
      rule "100 wins" agenda-group "judge" when Move( $player : player ) Pot( $pot : points ) Bank( player == $player, points + $pot >= 100 )
      then insert( Outcome.wonBy( $player ) ); end
      rule "points" agenda-group "score" when Bank( $player : player, $points : points ) then insert( new Score( $player, $points ) ); end
      """;

  private Packs() {}

  /** Writes a game for Ann and Bob, and gives the arguments that name it to a command. */
  static List<Object> write(Path folder, String drl, String more) {
    Path pack = folder.resolve("mine");
    Games.write(pack.resolve("mine.drl"), drl);
    Games.write(
        pack.resolve("pack.yaml"),
        "model: pieces\nphases: [{name: bid, after: turn}]\nboard: {players: [Ann, Bob], size: 1x1}\n"
            + more);
    return List.of(Games.write(folder.resolve("board.yaml"), "game: mine"), "--rules", pack);
  }

  static Game game(Path folder, String drl, String more) {
    List<Object> names = write(folder, drl, more);
    return Game.load(names.get(0).toString(), RuleOptions.NONE.withPack(names.get(2).toString()));
  }
}
