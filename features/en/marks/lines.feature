Feature: Games of lines

  Scenario: Marks stay where they are put, and the turn passes
    Given the board "tic-tac-toe"
    When the moves "a1 b2 c3" are played
    Then the board shows:
      """
      X . .
      . O .
      . . X
      """
    And it is O's turn
    And the game is running

  Scenario Outline: A move is refused with its reason
    Given the board:
      """
      game: lines
      grid: |
        X # .
        . . .
        . . .
      """
    Then the move "<move>" is refused because "<reason>"
    And it is X's turn

    Examples:
      | move | reason        |
      | a1   | it is taken   |
      | b1   | it is blocked |
      | d1   | board         |

  Scenario: A full board with no line is a draw
    Given the board "tic-tac-toe"
    When the moves "a1 b2 b1 c1 a3 a2 c2 b3 c3" are played
    Then the game is a draw

  Scenario: A line that the ninth move makes is a win
    Given the board "tic-tac-toe"
    When the moves "a1 b1 c1 a2 b2 c2 b3 a3 c3" are played
    Then X has won

  Scenario: A move after the win is refused
    Given the board "tic-tac-toe"
    When the moves "a1 a2 b1 b2 c1" are played
    Then the move "c2" is refused because "the game is over"
    And X has won

  Scenario Outline: A diagonal that ends in the last column of a 7x6 board wins
    Given the board:
      """
      game: lines
      size: 7x6
      settings: {line: 4}
      """
    When the moves "<moves>" are played
    Then X has won

    Examples:
      | moves                |
      | d6 a1 e5 a2 f4 a3 g3 |
      | d3 a1 e4 a2 f5 a3 g6 |
      | g1 a1 f2 a2 e3 a3 d4 |

  Scenario: A line does not wrap round the edge
    Given the board:
      """
      game: lines
      size: 4x3
      """
    When the moves "c1 a3 d1 b3 a2" are played
    Then the game is running

  Scenario: Two pairs with a gap on a diagonal win only when it is filled
    Given the board:
      """
      game: lines
      size: 7x6
      settings: {line: 4}
      """
    When the moves "a1 g1 b2 g2 d4 g3 e5" are played
    Then the game is running
    When the moves "a6 c3" are played
    Then X has won

  Scenario: A blocked square breaks a line
    Given the board:
      """
      game: lines
      grid: |
        . . # .
        . . . .
      """
    When the moves "a1 a2 b1 b2 d1" are played
    Then the game is running

  Scenario Outline: A longer line wins unless the length must be exact
    Given the board "gomoku"
    And the setting "exact" is "<exact>"
    When the moves "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1" are played
    Then <result>

    Examples:
      | exact | result              |
      | false | X has won           |
      | true  | the game is running |

  Scenario: Four players take turns in order
    Given the board:
      """
      game: lines
      size: 4x4
      players: [A, B, C, D]
      settings: {line: 2}
      """
    When the moves "a1 d1 a4" are played
    Then it is D's turn
    When the moves "d4 c2 d2" are played
    Then B has won

  Scenario Outline: Lines that a board starts with count
    Given the board:
      """
      game: lines
      grid: |
        O O O
        <second row>
      """
    Then <result>

    Examples:
      | second row | result             |
      | X X .      | O has won          |
      | X X X      | the game is a draw |

  Scenario: Without the rule for it, a line ends nothing
    Given the board "tic-tac-toe"
    And the rule "a line ends the game" is switched off
    When the moves "a1 a2 b1 b2 c1" are played
    Then the game is running
    And the rule "enough marks in a row make a line" has fired
    And the rule "a line ends the game" has not fired

  Scenario: Where a line must be exact, just so many marks still win
    Given the board "tic-tac-toe"
    And the setting "exact" is "true"
    When the moves "a1 a2 b1 b2 c1" are played
    Then X has won

  Scenario: A board that starts with a line for each player is a draw
    Given the board:
      """
      game: lines
      settings: {line: 2}
      grid: |
        O O O
        X X .
      """
    Then the game is a draw

  Scenario: Where a line must be exact, a longer one at the start is none
    Given the board:
      """
      game: lines
      settings: {line: 2, exact: true}
      grid: |
        O O O
        . . .
        X X .
      """
    Then X has won

  Scenario: A line as long as the board is not doubted
    Given the board "tic-tac-toe"
    Then the rules warn the designer ""
