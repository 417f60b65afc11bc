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

  Scenario: The dice show at most 4, and a 1 lets a man enter
    Given the board "ur"
    And the seed 1
    When the move "pass" is played
    Then it is Black's turn
    And the legal moves are "d3"

  Scenario: A man that enters waits no more, and one that moves on does not enter again
    Given the board "ur"
    And the next rolls are "4 1"
    When the move "a1" is played
    Then the counter "waiting of White" is 6
    When the move "a1-a2" is played
    Then the counter "waiting of White" is 6
    And the counter "home of White" is 0
    And it is Black's turn

  Scenario: No man enters on one of its own
    Given the board "ur"
    And the next rolls are "2 1 2"
    When the moves "c1 d3" are played
    Then the legal moves are "c1-a1"

  Scenario: The last man that waits may enter
    Given the board:
      """
      game: ur
      counters: {waiting: 1}
      """
    And the next rolls are "2"
    Then the legal moves are "c1"

  Scenario: A man that leaves the track is home, and a pass brings none home
    Given the board:
      """
      game: ur
      grid: |
        . . . . # # . .
        . . . . . . . .
        . . . . # # . W
      """
    And the next rolls are "0 0 2"
    When the moves "pass pass" are played
    Then the counter "home of White" is 0
    When the move "h1-off" is played
    Then the counter "home of White" is 1
