Feature: Options that change a move

  Scenario: Brakes stop a move1, and only if asked
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program      | options |
      | 1     | a3 | east   | move1, move1 | brakes  |
    When robot 1 answers "brakes" with "yes"
    And 2 registers are played
    Then the robots are:
      | robot | at |
      | 1     | b3 |

  Scenario: Fourth gear goes four squares
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options     |
      | 1     | a3 | east   | move3   | fourth-gear |
    When robot 1 answers "fourth-gear" with "yes"
    And 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | e3 |

  Scenario: Reverse gear backs two squares
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options      |
      | 1     | d3 | east   | back    | reverse-gear |
    When robot 1 answers "reverse-gear" with "yes"
    And 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b3 |

  Scenario: The stabilizer resists gears and curves for one round
    Given the board:
      """
      game: roborally
      rules: [options]
      grid: |
        > v . .
        . cw . .
      """
    And these robots:
      | robot | at | facing | program | options               |
      | 1     | a1 | north  |         | gyroscopic-stabilizer |
    When robot 1 answers "gyroscopic-stabilizer" with "yes"
    And the round is finished
    Then the robots are:
      | robot | at | facing |
      | 1     | b2 | north  |
    And there is no "Steady" fact

  Scenario: Ramming gear damages once a card
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program      | options      |
      | 1     | a3 | east   | move3, right | ramming-gear |
      | 2     | b3 | north  |              |              |
    When the game is played through the phase "cards"
    Then the robots are:
      | robot | at | damage |
      | 2     | e3 | 1      |

  Scenario: Ramming gear damages a robot that a wall holds, but not through a wall
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      walls: [b3 east, a1 east]
      """
    And these robots:
      | robot | at | facing | program | options      |
      | 1     | a3 | east   | move1   | ramming-gear |
      | 2     | b3 | north  |         |              |
      | 3     | b1 | north  |         |              |
    When the game is played through the phase "cards"
    Then the robots are:
      | robot | at | damage |
      | 1     | a3 | 0      |
      | 2     | b3 | 1      |
      | 3     | b1 | 0      |

  Scenario: Crab legs step sideways, before the brakes are asked for
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | options           |
      | 1     | a3 | east   | crab-legs, brakes |
    And robot 1 holds "move1 490, move2 670, left 70, left 90, left 110, right 80, u-turn 10, back 430, move3 790"
    When robot 1 programs "move1 490, left 70, left 90, left 110, u-turn 10"
    And robot 1 answers "crab-legs" with "1 right"
    And 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | a4 | east   |
    When the round is finished
    Then there is no "Spare" fact

  Scenario: A dual processor shortens a move and turns, in fourth gear too
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | options                     |
      | 1     | a3 | east   | dual-processor, fourth-gear |
    And robot 1 holds "move1 490, move2 670, left 70, left 90, left 110, right 80, u-turn 10, back 430, move3 790"
    When robot 1 programs "move3 790, move2 670, left 70, left 90, left 110"
    And robot 1 answers "dual-processor" with "1 u-turn"
    And robot 1 answers "dual-processor" with "2 right"
    And robot 1 answers "fourth-gear" with "yes"
    And 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | c3 | west   |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | b3 | north  |
