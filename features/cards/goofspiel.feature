Feature: Goofspiel

  Background:
    Given the board "goofspiel"
    And the setting "cards" is "3"
    And these cards:
      | pile   | cards |
      | prizes | 2 3 1 |

  Scenario: The top prize is turned up, and a bid stays sealed until both are in
    When the move "3" is played
    Then the cards are:
      | pile   | player | cards |
      | prize  |        | 2     |
      | prizes |        | 3 1   |
      | hand   | North  | 1 2 3 |
      | bids   | North  |       |
    When the move "1" is played
    Then North has a score of 2
    And the legal moves are "1 2"

  Scenario: Most points wins
    When the moves "3 1 1 3 2 2" are played
    Then North has a score of 2
    And South has a score of 3
    And South has won

  Scenario: On a tie nobody scores
    When the moves "1 1 2 2 3 3" are played
    Then North has a score of 0
    And the game is a draw
