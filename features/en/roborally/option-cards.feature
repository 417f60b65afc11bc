Feature: Options about hands and programs

  Scenario: Extra memory adds a card, unless the hand is none
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | damage | options      |
      | 1     | a1 | north  | 0      | extra-memory |
      | 2     | c1 | north  | 9      |              |
    When the cards are dealt
    Then the robots are:
      | robot | hand |
      | 1     | 10   |
      | 2     | 0    |

  Scenario: Extra memory adds nothing to no hand
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | damage | options      |
      | 1     | a1 | north  | 9      | extra-memory |
    When the cards are dealt
    Then the robots are:
      | robot | hand |
      | 1     | 0    |

  Scenario: Recompiling keeps the size of the hand, and costs one damage
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | options                 |
      | 1     | a3 | east   | recompile, extra-memory |
    When robot 1 answers "recompile" with "yes"
    And the cards are dealt
    Then the robots are:
      | robot | hand | damage |
      | 1     | 10   | 1      |

  Scenario: A flywheel keeps a card for a later hand
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | options  |
      | 1     | d3 | east   | flywheel |
    And robot 1 holds "move1 490, move2 670, left 70, left 90, left 110, right 80, u-turn 10, back 430, move3 790"
    When robot 1 programs "left 70, left 90, left 110, right 80, u-turn 10"
    And robot 1 answers "flywheel" with "move3 790"
    And the round is finished
    Then the deck has 83 cards
    And 1 stands best
    When robot 1 answers "flywheel" with "yes"
    And the cards are dealt
    Then the robots are:
      | robot | hand |
      | 1     | 10   |

  Scenario: A conditional program replaces a register's card
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | options             |
      | 1     | a3 | east   | conditional-program |
    And robot 1 holds "move1 490, move2 670, left 70, left 90, left 110, right 80, u-turn 10, back 430, move3 790"
    When robot 1 programs "left 70, left 90, left 110, right 80, u-turn 10"
    And robot 1 answers "conditional-program" with "move2 670"
    And robot 1 answers "conditional-program" with "yes"
    And 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | c3 | east   |
    When the round is finished
    Then the deck has 84 cards

  Scenario: An abort switch deals the rest of the program anew, locked registers apart
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 31x31
      """
    And these robots:
      | robot | at  | facing | program                                        | locked | options      |
      | 1     | p16 | east   | left 70, left 90, left 110, left 130, left 150 | 1      | abort-switch |
    When robot 1 answers "abort-switch" with "yes"
    And 1 register is played
    Then the rule "an aborted program is filled from the deck" has fired
    And the robots are:
      | robot | hand                                 |
      | 1     | left 70, left 90, left 110, left 130 |
    When the round is finished
    Then there is no "Aborted" fact
