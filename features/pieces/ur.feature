Feature: The Royal Game of Ur

  Scenario: A rosette gives another roll, and a nought passes
    Given the board "ur"
    And the next rolls are "4 1 0"
    Then the legal moves are "a1"
    When the move "a1" is played
    Then it is White's turn
    When the move "a1-a2" is played
    Then the legal moves are "pass"
    And White stands best

  Scenario: A man that is taken waits again
    Given the board:
      """
      game: ur
      counters: {waiting: 6}
      grid: |
        . . . . # # . .
        W B . . . . . .
        . . . . # # . .
      """
    And the next rolls are "1"
    When the move "a2xb2" is played
    Then the counter "waiting of Black" is 7

  Scenario: A rosette shields its man
    Given the board:
      """
      game: ur
      grid: |
        . . . . # # . .
        W . . B . . . .
        . . . . # # . .
      """
    And the next rolls are "3"
    Then the move "a2xd2" is refused because "a rosette shields its man"

  Scenario: The last man needs an exact roll
    Given the board:
      """
      game: ur
      counters: {waiting: {White: 0}}
      grid: |
        . . . . # # . .
        . . . . . . . .
        . . . . # # . W
      """
    And the next rolls are "3 0 2"
    Then the legal moves are "pass"
    When the moves "pass pass h1-off" are played
    Then White has won
