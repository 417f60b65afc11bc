Feature: Go

  Scenario: A stone takes the group that it encloses
    Given the board "go"
    When the moves "a2 a1 b1" are played
    Then a1 holds "."
    And the move "a1" is refused because "suicide is not allowed"
    And Black stands best

  Scenario: A ko cannot be taken back at once
    Given the board:
      """
      game: go
      grid: |
        . X O .
        X O . O
        . X O .
      """
    When the move "c2" is played
    Then the move "b2" is refused because "no move may repeat an earlier board"

  Scenario: Stones and the areas that touch only them score
    Given the board:
      """
      game: go
      settings: {komi: 0.5}
      grid: |
        . X . O
        . X . O
        . X . O
      """
    When the moves "pass pass" are played
    Then Black has a score of 6
    And White has a score of 3.5
    And Black has won

  Scenario: There is no column i
    Given the board "go"
    When the move "j9" is played
    Then the move "i1" is refused

  Scenario Outline: Under every rule of ko, a ko cannot be taken back at once
    Given the board:
      """
      game: go
      settings: {ko: <ko>}
      grid: .XO./XO.O/.XO./..../....
      """
    When the move "c4" is played
    Then the move "b4" is refused because "no move may repeat an earlier board"
    When the moves "a1 d1 b4" are played
    Then c4 holds "."

    Examples:
      | ko     |
      | turn   |
      | simple |

  Scenario: Sending two and returning one repeats the board
    Given the board:
      """
      game: go
      grid: ...../...../...../OOX../.X.X.
      """
    When the moves "a1 c1" are played
    Then the move "b1" is refused because "no move may repeat an earlier board"

  Scenario Outline: It is the other player's turn then, and no simple ko
    Given the board:
      """
      game: go
      settings: {ko: <ko>}
      grid: ...../...../...../OOX../.X.X.
      """
    When the moves "a1 c1 b1" are played
    Then c1 holds "."

    Examples:
      | ko     |
      | turn   |
      | simple |

  Scenario: Where suicide is allowed, a group may be given up, but not a lone stone
    Given the board:
      """
      game: go
      settings: {suicide: true, scoring: territory, komi: 0}
      grid: .O../O.../OO../X.O.
      """
    Then the move "a4" is refused because "suicide is not allowed"
    When the move "b1" is played
    Then Black has 0 pieces
    And White has a score of 13

  Scenario: A suicide may not repeat a board
    Given the board:
      """
      game: go
      settings: {suicide: true}
      grid: ..../OO../..O.
      """
    When the moves "a1 pass" are played
    Then the move "b1" is refused because "no move may repeat an earlier board"

  Scenario: By territory, prisoners score and stones do not
    Given the board:
      """
      game: go
      settings: {scoring: territory, komi: 0.5}
      grid: .XO./.XO./OXO.
      """
    When the moves "a2 pass pass" are played
    Then Black has a score of 3
    And White has a score of 3.5
    And White has won

  Scenario Outline: Stones in marked territory are dead
    Given the board:
      """
      game: go
      settings: {scoring: <scoring>, komi: 0}
      zones: {marked: [column a, d1 d2]}
      grid: .XO./OXO./.XO.
      """
    When the moves "pass pass" are played
    Then a2 holds "."
    And Black has a score of <black>
    And White has a score of <white>

    Examples:
      | scoring   | black | white |
      | area      | 6     | 6     |
      | territory | 4     | 2     |

  Scenario Outline: White may get points for the handicap
    Given the board:
      """
      game: go
      settings: {handicap: 2, compensation: <compensation>, komi: 0.5}
      first: White
      grid: ..X/.../X..
      """
    Then White has a score of <points>

    Examples:
      | compensation | points |
      | none         | 0.5    |
      | all-but-one  | 1.5    |
      | each         | 2.5    |

  Scenario: Players may go on after two passes
    Given the board:
      """
      game: go
      settings: {resumptions: 1}
      """
    When the moves "pass pass e5 pass" are played
    Then the game is running
    When the move "pass" is played
    Then Black has won

  Scenario: A bot begins near the middle, and does not pass
    Given the board "go"
    Then the move "e5" is rated 8
    And the move "c3" is rated 0
    And the move "a1" is rated -5
    And the move "pass" is rated -15

  Scenario: A bot takes a stone in atari, and keeps out of atari and of its own eye
    Given the board:
      """
      game: go
      first: White
      grid: .X.O./XX.../...../.X.X./..X..
      """
    When the moves "e3 a3 c2" are played
    Then the move "c3" is rated 11
    And the move "a5" is rated -30
    And the move "e5" is rated -12

  Scenario: A suicide of several stones is not allowed either
    Given the board "go"
    When the moves "a3 a1 c1 a2 b2" are played
    Then the move "b1" is refused

  Scenario: A ko may not be taken back at once, also in mid-game
    Given the board "go"
    When the moves "e6 j8 j7 h9 h8 e9 j9" are played
    Then the move "j8" is refused

  Scenario: Where a repetition counts the player in turn, one may still pass
    Given the board:
      """
      game: go
      settings: {ko: turn}
      size: 3x3
      """
    When the moves "pass pass" are played
    Then White has won

  Scenario: There, a board may come back with the other player in turn
    Given the board:
      """
      game: go
      settings: {ko: turn}
      grid: |
        . X O .
        X O . O
        . X O .
      """
    When the moves "a3 c2 pass d3 d1 c3 d3 d2 pass c1 c2" are played
    Then the legal moves are "d1 b2 d3 pass"

  Scenario: Under area scoring nobody keeps prisoners, and only passes are counted
    Given the board "go"
    Then the counter "passes" is 0
    When the moves "a2 a1 b1" are played
    Then the counter "prisoners of Black" is 0
    And the counter "passes" is 0

  Scenario: Each resumption is counted once
    Given the board "go"
    And the setting "resumptions" is "2"
    When the moves "pass pass" are played
    Then the counter "resumed" is 1
    And the game is running

  Scenario: Dead stones stay until the second pass, and equal points are a draw
    Given the board:
      """
      game: go
      settings: {komi: 0}
      zones: {marked: [column a, d1 d2]}
      grid: |
        . X O .
        O X O .
        . X O .
      """
    When the move "pass" is played
    Then a2 holds "White stone"
    When the move "pass" is played
    Then the game is a draw

  Scenario: Half a point wins
    Given the board:
      """
      game: go
      settings: {komi: -0.5}
      grid: |
        . X O .
        . X O .
      """
    When the moves "pass pass" are played
    Then Black has won

  Scenario: The count so far is announced, with the second player's komi
    Given the board:
      """
      game: go
      size: 5x5
      settings: {komi: 6.5}
      """
    When the moves "a1 e5 b1" are played
    Then the rules remark "Black: 2 points; White: 7.5 points, with a komi of 6.5"
