Feature: Liar's dice

  Background:
    Given the board "liars-dice"
    And the next rolls are "3 6 3 2"

  Scenario: Each sees only their own dice
    Then the cards are:
      | pile | player | cards |
      | cup  | North  | 3 6   |
      | cup  | South  | 3 2   |
    And North cannot see the card "2"
    And South cannot see the card "6"
    And the move "liar" is refused

  Scenario: A bid has more dice, or as many of a higher face
    When the move "3-5" is played
    Then the legal moves are "3-6 4-1 4-2 4-3 4-4 4-5 4-6 liar"

  Scenario: Sixes are wild
    When the moves "3-3 liar" are played
    Then North has won
    And South can see the card "6"

  Scenario: A bid of too many loses
    When the moves "3-2 liar" are played
    Then South has won

  Scenario: The lowest bid is of one die, which may be called, and a bid lifts no cup
    Then the number of legal moves is 24
    When the move "1-2" is played
    Then the number of legal moves is 23
    And North cannot see the card "2"
