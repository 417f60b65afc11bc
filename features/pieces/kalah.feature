Feature: Kalah

  Scenario: Ending in one's store moves again
    Given the board "kalah"
    When the move "c1" is played
    Then it is South's turn
    And South has a score of 1
    And South stands best

  Scenario: Ending in an empty pit of one's own takes the opposite one
    Given the board:
      """
      game: kalah
      grid: |
        1 5 0 0 0 0
        1 0 0 0 0 2
      """
    When the move "a1" is played
    Then the counter "store of South" is 6
    And the counter "seeds of b2" is 0

  Scenario: Sowing skips the other store
    Given the board:
      """
      game: kalah
      grid: |
        0 0 0 0 0 0
        1 0 0 0 0 8
      """
    When the move "f1" is played
    Then the counter "store of North" is 0
    And the counter "seeds of a1" is 2

  Scenario: Once a side is empty, each keeps their seeds
    Given the board:
      """
      game: kalah
      grid: |
        2 0 0 0 0 1
        0 0 0 0 0 1
      """
    When the move "f1" is played
    Then North has a score of 3
    And North has won

  Scenario: An empty pit cannot be sown
    Given the board "kalah"
    When the move "c1" is played
    Then the legal moves are "a1 b1 d1 e1 f1"

  Scenario: Seeds go anticlockwise into the other row
    Given the board "kalah"
    When the move "d1" is played
    Then the board shows:
      """
      4 4 4 4 4 5
      4 4 4 0 5 5
      """

  Scenario: Nothing is taken from an empty pit opposite
    Given the board:
      """
      game: kalah
      grid: |
        3 0 0 0 0 0
        1 0 0 0 0 2
      """
    When the move "a1" is played
    Then the board shows:
      """
      3 0 0 0 0 0
      0 1 0 0 0 2
      """

  Scenario: A single seed opposite is taken, with the seed that took it
    Given the board:
      """
      game: kalah
      grid: |
        3 1 0 0 0 0
        1 0 0 0 0 2
      """
    When the move "a1" is played
    Then the board shows:
      """
      3 0 0 0 0 0
      0 0 0 0 0 2
      """
    And the counter "store of South" is 2

  Scenario: Equal stores are a draw, and the last seeds leave their pits
    Given the board:
      """
      game: kalah
      grid: |
        1 0 0 0 0 0
        0 0 0 0 0 1
      """
    When the move "f1" is played
    Then the game is a draw
    And the board shows:
      """
      0 0 0 0 0 0
      0 0 0 0 0 0
      """

  Scenario: A lead of one seed wins
    Given the board:
      """
      game: kalah
      counters: {store: {South: 1}}
      grid: |
        1 0 0 0 0 0
        0 0 0 0 0 1
      """
    When the move "f1" is played
    Then South has won
