Feature: Breakthrough

  Scenario: A pawn takes aslant, and not ahead
    Given the board:
      """
      game: breakthrough
      grid: |
        . . p
        p p .
        . P .
        . . .
      """
    Then the legal moves are "b2xa3 b2-c3"
    When the move "b2a3" is played
    Then Black has 2 pieces

  Scenario: The far row wins
    Given the board:
      """
      game: breakthrough
      grid: |
        . . p
        P . .
        . . .
      """
    When the move "a2-a3" is played
    Then White has won

  Scenario: Taking every pawn wins
    Given the board:
      """
      game: breakthrough
      grid: |
        . . .
        . p .
        P . .
      """
    When the move "a1xb2" is played
    Then White has won

  Scenario: A pawn more is better
    Given the board:
      """
      game: breakthrough
      grid: |
        . . p
        . . .
        P P .
      """
    Then White stands best

  Scenario: A capture wins only if it takes the last pawn
    Given the board:
      """
      game: breakthrough
      grid: |
        . . .
        . . .
        p . .
        . P p
        . . .
      """
    When the move "b2xa3" is played
    Then the game is running

  Scenario: Taking the last pawn wins
    Given the board:
      """
      game: breakthrough
      grid: |
        . . .
        . . .
        p . .
        . P .
        . . .
      """
    When the move "b2xa3" is played
    Then White has won
    And the rule "taking every pawn wins" has fired
