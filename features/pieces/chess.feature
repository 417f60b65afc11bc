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
