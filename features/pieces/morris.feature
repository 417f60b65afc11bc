Feature: Nine Men's Morris

  Scenario: A mill takes a man
    Given the board "morris"
    When the moves "a1 b2 d1 d2" are played
    Then the move "g1" is refused because "it makes a mill"
    When the move "g1xb2" is played
    Then the counter "hand of White" is 6
    And White stands best

  Scenario: A man in a mill is safe
    Given the board:
      """
      game: morris
      counters: {hand: 1}
      grid: B2B2B/3B3/7/7/7/7/W2W3
      """
    Then the move "g1xa7" is refused because "a man in a mill is safe"
    When the move "g1xd6" is played
    Then Black has 3 pieces

  Scenario: Unless all are, and two men lose
    Given the board:
      """
      game: morris
      counters: {hand: {White: 1, Black: 0}}
      grid: B2B2B/7/7/7/7/7/W2W3
      """
    When the move "g1xa7" is played
    Then White has won

  Scenario: Three men fly, and four do not
    Given the board:
      """
      game: morris
      counters: {hand: 0}
      grid: B2B2B/3B3/7/7/7/1W5/W2W3
      """
    When the move "a1-e5" is played
    Then the move "a7-c3" is refused

  Scenario: Fifty moves each with no mill are a draw
    Given the board:
      """
      game: morris
      counters: {hand: 0, quiet: 99}
      grid: B2B2B/3B3/7/7/7/1W5/W2W3
      """
    When the move "a1-a4" is played
    Then the game is a draw

  Scenario: The same position three times is a draw
    Given the board:
      """
      game: morris
      counters: {hand: 0}
      grid: B2B2B/3B3/7/7/7/1W5/W2W3
      """
    When the moves "a1-a4 d6-f6 a4-a1 f6-d6 a1-a4 d6-f6 a4-a1" are played
    Then the game is running
    When the move "f6-d6" is played
    Then the game is a draw

  Scenario: No man steps while its player has one in hand
    Given the board "morris"
    When the moves "a1 b2" are played
    Then the move "a1-a4" is refused

  Scenario: With an empty hand no man is put down, and none flies onto another
    Given the board:
      """
      game: morris
      counters: {hand: 0}
      grid: |
        B # # B # # B
        # . # B # . #
        # # . . . # #
        . . . # . . .
        # # . . . # #
        # W # . # . #
        W # # W # # .
      """
    Then the move "c3" is refused
    And the move "a1xd6" is refused
    And the move "a1-d6" is refused

  Scenario: Moves are counted until a mill, and a mill alone does not win
    Given the board "morris"
    When the move "a1" is played
    Then the counter "quiet" is 1
    When the moves "b2 d1 d2 g1xb2" are played
    Then the counter "quiet" is 0
    And the game is running

  Scenario: Three men play on
    Given the board:
      """
      game: morris
      counters: {hand: 0}
      grid: |
        B # # B # # .
        # B # B # . #
        # # . . . # #
        . . . # . . W
        # # . . . # #
        # W # . # . #
        W # # W # # .
      """
    When the move "g4-g1xa7" is played
    Then Black has 3 pieces
    And the game is running

  Scenario: With the setting off, a third repetition is no draw
    Given the board:
      """
      game: morris
      counters: {hand: 0}
      settings: {repetition: false}
      grid: |
        B # # B # # B
        # . # B # . #
        # # . . . # #
        . . . # . . .
        # # . . . # #
        # W # . # . #
        W # # W # # .
      """
    When the moves "a1-a4 d6-f6 a4-a1 f6-d6 a1-a4 d6-f6 a4-a1 f6-d6" are played
    Then the game is running
