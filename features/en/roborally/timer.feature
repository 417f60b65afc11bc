Feature: The timer

  Scenario: When time is up, placed cards stay and the rest come from the hand
    Given the board "first-steps"
    And a game starts with 1 robot
    And the cards are dealt
    When robot 1 answers "program" with "-, move1 610, -, -, -"
    And the game is played through the phase "program"
    Then the robots are:
      | program                                             | hand |
      | left 330, move1 610, u-turn 20, move1 510, left 350 | 4    |
    And the rule "when time is up, the empty registers are filled at random" has fired
