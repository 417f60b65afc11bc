Feature: Pig

  Background:
    Given the board "pig"

  Scenario: Rolls add to the pot, and holding banks it
    Given the next rolls are "4 5"
    Then the legal moves are "roll"
    When the moves "roll roll" are played
    Then the legal moves are "roll hold"
    And the counter "pot" is 9
    And South can see the card "5"
    When the move "hold" is played
    Then it is South's turn
    And North has a score of 9
    And the counter "pot" is 0

  Scenario: A 1 loses the pot and the turn
    Given the next rolls are "6 1"
    When the moves "roll roll" are played
    Then it is South's turn
    And North has a score of 0

  Scenario: Bank and pot together reach the goal
    Given the setting "goal" is "10"
    And the next rolls are "6 1 4"
    When the moves "roll hold roll roll" are played
    Then North has won
    And North has a score of 10

  Scenario: Three take their turns clockwise
    Given there are 3 players
    And the next rolls are "1 2 1"
    When the move "roll" is played
    Then it is East's turn
    When the moves "roll hold roll" are played
    Then it is North's turn
    And East has a score of 2
    And North stands best

  Scenario: A 1 empties the pot for the next player
    Given the next rolls are "6 1"
    When the moves "roll roll" are played
    Then the counter "pot" is 0
