Feature: Draughts

  Scenario: Taking is compulsory
    Given the board "draughts"
    When the moves "c3-d4 f6-e5" are played
    Then the move "a3-b4" is refused because "taking is compulsory"
    And the legal moves are "d4xf6"
    When the move "d4xf6" is played
    Then Black stands best

  Scenario: A jump goes on while it can
    Given the board:
      """
      game: draughts
      grid: 7w/8/5w2/8/3w4/2b5/8/8
      """
    Then the move "c3xe5" is refused because "a jump goes on while it can"
    When the move "c3xe5xg7" is played
    Then White has 1 piece

  Scenario: Crowning ends the move
    Given the board:
      """
      game: draughts
      grid: 8/2w1w3/1b6/8/8/8/8/8
      """
    Then the legal moves are "b6xd8"
    When the move "b6xd8" is played
    Then d8 holds "Black king"
    And it is White's turn

  Scenario: A king may jump in a circle
    Given the board:
      """
      game: draughts
      grid: 7w/8/8/8/1w1w4/8/1w1w4/2B5
      """
    Then the legal moves are "c1xa3xc5xe3xc1 c1xe3xc5xa3xc1"

  Scenario: No move loses
    Given the board:
      """
      game: draughts
      grid: 8/8/8/8/3w4/2b5/8/8
      """
    When the move "c3xe5" is played
    Then Black has won

  Scenario: Forty moves each of kings alone are a draw
    Given the board:
      """
      game: draughts
      counters: {quiet: 78}
      grid: 1W6/8/8/8/8/8/8/B7
      """
    When the move "a1-b2" is played
    Then the game is running
    When the move "b8-a7" is played
    Then the game is a draw

  Scenario: A flying king lands anywhere beyond its prey
    Given the board:
      """
      game: draughts
      rules: [flying-kings]
      grid: 1W6/8/8/4w3/8/8/8/B7
      """
    Then the legal moves are "a1xf6 a1xg7 a1xh8"

  Scenario: A ring of jumps may be given by its ends
    Given the board:
      """
      game: draughts
      grid: 7w/8/8/8/1w1w4/8/1w1w4/2B5
      """
    When the move "3x3" is played
    Then White has 1 piece

  Scenario: The same position three times is a draw
    Given the board:
      """
      game: draughts
      grid: 1W6/8/8/8/8/8/8/B7
      """
    When the moves "a1-b2 b8-a7 b2-a1 a7-b8 a1-b2 b8-a7 b2-a1" are played
    Then the game is running
    When the move "a7-b8" is played
    Then the game is a draw

  Scenario Outline: Where draws are claimed, the game goes on until one is
    Given the board:
      """
      game: draughts
      settings: {claim-draws: true}
      counters: {quiet: <quiet>}
      grid: 1W6/8/8/8/8/8/8/B7
      """
    Then the move "claim" is refused
    When the moves "<moves>" are played
    Then the game is running
    When the move "claim" is played
    Then the game is a draw

    Examples:
      | quiet | moves                                           |
      | 0     | a1-b2 b8-a7 b2-a1 a7-b8 a1-b2 b8-a7 b2-a1 a7-b8 |
      | 79    | a1-b2 b8-a7                                     |

  Scenario: A man's move and a jump each begin the count anew
    Given the board:
      """
      game: draughts
      counters: {quiet: 7}
      grid: |
        . . . . . . . .
        . . . . . . W .
        . . . . . . . .
        . . . . . . . .
        . . . b . . . .
        . . . . . . . .
        . . . . . . . .
        b . . . . . . .
      """
    When the move "a1-b2" is played
    Then the counter "quiet" is 0
    When the moves "g7-f6 d4-e5" are played
    And the move "f6xd4" is played
    Then the counter "quiet" is 0

  Scenario: With the setting off, a third repetition is no draw
    Given the board:
      """
      game: draughts
      settings: {repetition: false}
      grid: |
        . W . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        B . . . . . . .
      """
    When the moves "a1-b2 b8-a7 b2-a1 a7-b8 a1-b2 b8-a7 b2-a1 a7-b8" are played
    Then the game is running

  Scenario: The claim comes with the eightieth such move, and not before
    Given the board:
      """
      game: draughts
      settings: {claim-draws: true}
      counters: {quiet: 79}
      grid: |
        . W . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        B . . . . . . .
      """
    Then the move "claim" is refused
    When the move "a1-b2" is played
    Then the legal moves are "b8-a7 b8-c7 claim"

  Scenario: The eightieth such move draws, though only one reply is left
    Given the board:
      """
      game: draughts
      counters: {quiet: 79}
      grid: |
        . . . . . . . W
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        B . . . . . . .
      """
    When the move "a1-b2" is played
    Then the game is a draw
