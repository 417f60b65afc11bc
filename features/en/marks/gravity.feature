Feature: Gravity

  Scenario: A mark rests on the bottom row or on another
    Given the board "four-in-a-row"
    Then the legal moves are "a6 b6 c6 d6 e6 f6 g6"
    And the move "d5" is refused because "the square below it is empty"
    When the move "d6" is played
    Then the legal moves are "a6 b6 c6 d5 e6 f6 g6"

  Scenario: A full column takes no more
    Given the board "four-in-a-row"
    When the moves "a6 a5 a4 a3 a2 a1" are played
    Then the legal moves are "b6 c6 d6 e6 f6 g6"

  Scenario: A blocked square and a mark that is there already count as filled
    Given the rules "gravity"
    And the board:
      """
      game: lines
      grid: |
        . . .
        # . .
        . O .
      """
    Then the legal moves are "a1 a3 b2 c3"

  Scenario: A diagonal that climbs to the last column wins
    Given the board "four-in-a-row"
    When the moves "d6 e6 e5 f6 g6 f5 f4 g5 g4 a6 g3" are played
    Then X has won
