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
