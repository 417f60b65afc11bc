Feature: Hex

  Scenario: A chain from top to bottom wins for Black
    Given the board:
      """
      game: hex
      size: 3x3
      """
    When the moves "c1 a1 b2 b1" are played
    Then the game is running
    When the move "a3" is played
    Then Black has won

  Scenario: Hexes on the other slant do not touch
    Given the board:
      """
      game: hex
      size: 3x3
      """
    When the moves "a1 c1 b2 a3 c3" are played
    Then the game is running

  Scenario: A swap takes over the first stone, mirrored
    Given the board:
      """
      game: hex
      settings: {swap: true}
      """
    When the move "c1" is played
    Then Black stands best
    When the move "swap" is played
    Then a3 holds "White stone"
    And c1 holds "."

  Scenario: There is no swap unless it is set
    Given the board "hex"
    When the move "c1" is played
    Then the move "swap" is refused

  Scenario: A bot begins in the middle, and joins a bridge that has been entered
    Given the board "hex"
    Then the move "f6" is rated 10
    When the moves "f6 a1 g7 g6" are played
    Then the move "f7" is rated 3
    And the move "h6" is rated 0

  Scenario: There is only one swap
    Given the board "hex"
    And the setting "swap" is "true"
    When the moves "c1 swap" are played
    Then the move "swap" is refused
