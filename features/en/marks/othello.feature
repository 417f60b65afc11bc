Feature: Othello

  Scenario: X opens, and must enclose a mark
    Given the board "othello"
    Then it is X's turn
    And the legal moves are "d3 c4 f5 e6"
    And the move "a1" is refused because "encloses none"
    And the move "d4" is refused because "it is taken"
    And the move "pass" is refused
    When the move "d3" is played
    Then X has 4 marks
    And O has 1 mark
    And the legal moves are "c3 e3 c5"

  Scenario: A move flips in all eight directions
    Given the board:
      """
      game: othello
      grid: |
        X . X . X
        . O O O .
        X O . O X
        . O O O .
        X . X . X
      """
    When the move "c3" is played
    Then X has 17 marks
    And X has won

  Scenario: Only straight runs that the move itself encloses are flipped
    Given the board:
      """
      game: othello
      grid: |
        . O O X O X
        O O O . . .
        # X . . . .
        X . . . . .
      """
    When the move "a1" is played
    Then the board shows:
      """
      X X X X O X
      O O O . . .
      # X . . . .
      X . . . . .
      """

  Scenario: A player with no move must pass
    Given the board:
      """
      game: othello
      grid: |
        X O . .
        . . . .
        X O . .
      """
    When the move "c1" is played
    Then it is O's turn
    And the legal move is "pass"
    And the move "d1" is refused
    When the moves "pass c3" are played
    Then X has won

  Scenario Outline: When neither can move, the marks are counted
    Given the board:
      """
      game: othello
      grid: |
        X O . . <rest>
      """
    When the move "c1" is played
    Then <result>

    Examples:
      | rest    | result             |
      | O O . . | X has won          |
      | O O O . | the game is a draw |
      | O O O O | O has won          |

  Scenario: The empty squares go to the winner
    Given the board:
      """
      game: othello
      grid: |
        X O . .
      """
    When the move "c1" is played
    Then X has a score of 4

  Scenario: A move flips only on its own turn
    Given the board "othello"
    When the moves "d3 c3" are played
    Then X has 3 marks
    And O has 3 marks

  Scenario: The loser gets none of the empty squares
    Given the board:
      """
      game: othello
      grid: |
        X O . .
      """
    When the move "c1" is played
    Then X has a score of 4
    And O has a score of 0
