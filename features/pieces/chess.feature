Feature: Chess

  Scenario: Fool's mate
    Given the board "chess"
    When the moves "f2f3 e7e5 g2g4 d8h4" are played
    Then Black has won

  Scenario: A pinned piece stays
    Given the board:
      """
      game: chess
      grid: 4r2k/8/8/8/8/8/4N3/4K3
      """
    Then the move "e2c3" is refused because "it leaves the king in check"

  Scenario: Castling moves the rook too
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/8/8/8/R3K2R
      """
    When the move "e1g1" is played
    Then f1 holds "White rook"
    And White stands best

  Scenario: A king does not castle through check
    Given the board:
      """
      game: chess
      grid: 4kr2/8/8/8/8/8/8/R3K2R
      """
    Then the move "e1g1" is refused because "through it"
    When the move "e1c1" is played

  Scenario: A rook that has moved castles no more
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/8/8/8/4K2R
      """
    When the moves "h1h2 e8e7 h2h1 e7e8" are played
    Then the move "e1g1" is refused

  Scenario: En passant is for one move only
    Given the board "chess"
    When the moves "e2e4 a7a6 e4e5 d7d5 a2a3 f7f5" are played
    Then the move "e5d6" is refused
    When the move "e5f6" is played
    Then f5 holds "."

  Scenario: A pawn is promoted to the piece that is named
    Given the board:
      """
      game: chess
      grid: 7k/P6p/8/8/8/8/8/K7
      """
    When the move "a7a8n" is played
    Then a8 holds "White knight"

  Scenario: Stalemate is a draw
    Given the board:
      """
      game: chess
      grid: 7k/8/5Q2/8/8/8/8/K7
      """
    When the move "f6f7" is played
    Then the game is a draw

  Scenario: The same position three times is a draw
    Given the board "chess"
    When the moves "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1" are played
    Then the game is running
    When the move "f6g8" is played
    Then the game is a draw

  Scenario: Fifty moves each are a draw
    Given the board:
      """
      game: chess
      counters: {quiet: 99}
      grid: 7k/8/8/8/8/8/8/KR6
      """
    When the move "b1b2" is played
    Then the game is a draw

  Scenario: A king and a bishop cannot mate
    Given the board:
      """
      game: chess
      grid: 7k/8/8/8/8/8/r7/KB6
      """
    When the move "a1a2" is played
    Then the game is a draw

  Scenario: A king on the hill wins
    Given the board:
      """
      game: chess
      rules: [king-of-the-hill]
      grid: 7k/8/8/8/8/3K4/8/8
      """
    Then White stands best
    When the move "d3d4" is played
    Then White has won

  Scenario: Bishops of one shade cannot mate, even before the first move
    Given the board:
      """
      game: chess
      grid: 8/7k/8/8/8/4B3/8/K1B5
      """
    Then the game is a draw

  Scenario: Bishops of both shades can mate
    Given the board:
      """
      game: chess
      grid: 8/7k/8/8/8/3B4/8/K1B5
      """
    When the move "a1a2" is played
    Then the game is running

  Scenario: A board says which rook has moved, and which square a pawn has passed
    Given the board:
      """
      game: chess
      zones: {moved: h1, passed: d6}
      grid: 4k3/8/8/3pP3/8/8/8/R3K2R
      """
    Then the move "e1g1" is refused
    When the moves "e5d6 e8d8 e1c1" are played
    Then d5 holds "."

  Scenario: Where draws are claimed, fifty moves may be followed by a mate
    Given the board:
      """
      game: chess
      settings: {claim-draws: true}
      counters: {quiet: 99}
      grid: 7k/8/6K1/8/8/8/8/1R6
      """
    Then the move "claim" is refused
    When the moves "Rb2 Kg8 Rb8#" are played
    Then White has won

  Scenario: The third repetition may be claimed
    Given the board:
      """
      game: chess
      settings: {claim-draws: true}
      """
    When the moves "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1" are played
    Then the move "claim" is refused
    When the move "Ng8" is played
    Then the game is running
    When the move "claim" is played
    Then the game is a draw

  Scenario: The fifth repetition needs no claim
    Given the board:
      """
      game: chess
      settings: {claim-draws: true}
      """
    When the moves "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1" are played
    Then the game is running
    When the move "Ng8" is played
    Then the game is a draw

  Scenario Outline: Seventy-five moves each need no claim, but a mate comes first
    Given the board:
      """
      game: chess
      settings: {claim-draws: true}
      counters: {quiet: 149}
      grid: 7k/8/6K1/8/8/8/8/1R6
      """
    When the move "<move>" is played
    Then <result>

    Examples:
      | move | result             |
      | Rb2  | the game is a draw |
      | Rb8# | White has won      |

  Scenario Outline: A position that no game can reach is doubted
    Given the board:
      """
      game: chess
      grid: <grid>
      """
    Then the rules warn the designer "<doubt>"

    Examples:
      | grid                 | doubt                                               |
      | 7k/8/8/8/8/8/8/R7    | White has no king                                   |
      | k6k/8/8/8/8/8/8/KR6  | Black has more than one king                        |
      | P6k/8/8/8/8/8/8/K7   | the pawn on a8 stands on the first or the last rank |
      | 7k/8/8/8/8/8/8/K6R   | White moves first, and can take the king on h8      |

  Scenario: A pawn attacks the squares aslant of it
    Given the board "chess"
    When the moves "b2b3 g7g5 f2f4 g5g4 e1f2 f8h6" are played
    Then the move "f2f3" is refused

  Scenario: A king may not step where a knight attacks
    Given the board "chess"
    When the moves "f2f4 g8f6 b1c3 f6g4" are played
    Then the move "e1f2" is refused

  Scenario: A bishop gives check, and a bishop may block it
    Given the board "chess"
    When the moves "g2g4 e7e6 d2d4 f8b4" are played
    Then the legal moves are "d1d2 c1d2 b1c3 b1d2 c2c3"

  Scenario: A pawn takes aslant, and never ahead
    Given the board "chess"
    When the moves "h2h4 h7h5 a2a4 b7b5" are played
    Then the move "h4h5" is refused
    When the move "a4b5" is played
    Then Black has 15 pieces

  Scenario: A pawn that takes on the last rank is promoted too
    Given the board:
      """
      game: chess
      grid: r3k3/1P6/8/8/8/8/8/4K3
      """
    Then the move "b7a8" is refused
    When the move "b7a8q" is played
    Then a8 holds "White queen"

  Scenario: A pawn that has moved takes two steps no more
    Given the board "chess"
    When the moves "f2f3 e7e5" are played
    Then the move "f3f5" is refused

  Scenario: No castling from another file, or with a rook from another
    Given the board:
      """
      game: chess
      grid: 7k/8/8/8/8/8/8/K6R
      """
    Then the move "a1c1" is refused

  Scenario: No castling with a rook that is not in its corner
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/8/8/8/1R2K3
      """
    Then the move "e1c1" is refused

  Scenario: No castling past a piece
    Given the board "chess"
    Then the move "e1c1" is refused
    And the move "e1g1" is refused

  Scenario: No castling out of check
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/8/8/8/R3K2r
      """
    Then the legal moves are "e1d2 e1e2 e1f2"

  Scenario: No castling out of a check from ahead
    Given the board:
      """
      game: chess
      grid: k3r3/8/8/8/8/8/8/4K2R
      """
    Then the move "e1g1" is refused

  Scenario: A king that has gone and come back castles no more
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/8/8/8/R3K2R
      """
    When the moves "e1f2 e8d7 f2e1 d7e8" are played
    Then the move "e1c1" is refused
    And the move "e1g1" is refused

  Scenario: A king that the board marks as moved does not castle
    Given the board:
      """
      game: chess
      zones: {moved: e1}
      grid: 4k3/8/8/8/8/8/8/R3K2R
      """
    Then the move "e1g1" is refused

  Scenario: A rook that was taken in its corner leaves no right to castle to another
    Given the board:
      """
      game: chess
      first: Black
      grid: 4k3/8/8/7R/8/8/6b1/4K2R
      """
    When the moves "g2h1 h5h1 e8d8" are played
    Then the move "e1g1" is refused

  Scenario: Moves are counted until a pawn moves or a piece is taken
    Given the board "chess"
    When the move "b1c3" is played
    Then the counter "quiet" is 1
    When the move "d7d5" is played
    Then the counter "quiet" is 0
    When the moves "g1f3 g8f6 c3d5" are played
    Then the counter "quiet" is 0

  Scenario: Mate with the fiftieth such move wins
    Given the board:
      """
      game: chess
      counters: {quiet: 99}
      grid: 7k/8/6K1/8/8/8/8/1R6
      """
    When the move "b1b8" is played
    Then White has won

  Scenario: The fiftieth such move draws, though only one reply is left
    Given the board:
      """
      game: chess
      counters: {quiet: 99}
      grid: 7k/8/8/8/8/8/8/KR6
      """
    When the move "b1g1" is played
    Then the game is a draw

  Scenario: Where draws are claimed, the fiftieth such move allows it
    Given the board:
      """
      game: chess
      settings: {claim-draws: true}
      counters: {quiet: 99}
      grid: 7k/8/6K1/8/8/8/8/1R6
      """
    When the move "b1b2" is played
    Then the legal moves are "h8g8 claim"

  Scenario: A position counts at once if no pawn can take en passant
    Given the board "chess"
    When the moves "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1" are played
    Then the game is a draw

  Scenario: A position in which a pawn can take en passant is not the same as later ones
    Given the board:
      """
      game: chess
      grid: 4k3/8/8/8/3p4/8/4P3/4K3
      """
    When the moves "e2e4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1" are played
    Then the game is running

  Scenario: A board with too little to mate with is drawn before the first move
    Given the board:
      """
      game: chess
      grid: 7k/8/8/8/8/8/8/K1B5
      """
    Then the game is a draw

  Scenario: With that setting off, it is drawn after the first move
    Given the board:
      """
      game: chess
      settings: {draw-at-start: false}
      grid: 7k/8/8/8/8/8/8/K1B5
      """
    Then the game is running
    When the move "a1b1" is played
    Then the game is a draw

  Scenario: The usual board gives no doubts
    Given the board "chess"
    Then the rules warn the designer ""

  Scenario: A check is announced while the king can get out of it
    Given the board "chess"
    When the moves "e2e4 f7f6" are played
    Then the rules remark ""
    When the move "d1h5" is played
    Then the rules remark "Black: in check"

  Scenario: Mate is no mere check
    Given the board "chess"
    When the moves "f2f3 e7e5 g2g4 d8h4" are played
    Then the rules remark ""
