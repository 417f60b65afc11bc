Feature: Weapons and lasers

  Scenario: A rear laser is not doubled by a second barrel
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options                                  |
      | 1     | c3 | east   |         | rear-firing-laser, double-barreled-laser |
      | 2     | a3 | north  |         |                                          |
      | 3     | f3 | north  |         |                                          |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 2     | 1      |
      | 3     | 2      |

  Scenario: Set to kill doubles both
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [options, double-lasers]
      """
    And these robots:
      | robot | at | facing | program | options                                  |
      | 1     | c3 | east   |         | rear-firing-laser, double-barreled-laser |
      | 2     | a3 | north  |         |                                          |
      | 3     | f3 | north  |         |                                          |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 2     | 2      |
      | 3     | 4      |

  Scenario: A high-power laser passes one robot
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options          |
      | 1     | a3 | east   |         | high-power-laser |
      | 2     | c3 | north  |         |                  |
      | 3     | e3 | north  |         |                  |
      | 4     | g3 | north  |         |                  |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 2     | 1      |
      | 3     | 1      |
      | 4     | 0      |

  Scenario: It fires once, though a scrambler hits its target
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program    | options          |
      | 1     | a3 | east   |            | high-power-laser |
      | 2     | c3 | north  |            |                  |
      | 3     | e3 | east   | -, left 70 |                  |
      | 4     | e5 | north  |            | scrambler        |
    When robot 4 answers "weapon" with "scrambler"
    And 1 register is played
    Then the robots are:
      | robot | damage |
      | 3     | 1      |

  Scenario: Or one wall, and then no robot
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      walls: [a3 east]
      """
    And these robots:
      | robot | at | facing | program | options          |
      | 1     | a3 | east   |         | high-power-laser |
      | 2     | c3 | north  |         |                  |
      | 3     | e3 | north  |         |                  |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 2     | 1      |
      | 3     | 0      |

  Scenario: A pressor beam pushes a row
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options      |
      | 1     | a3 | east   |         | pressor-beam |
      | 2     | c3 | north  |         |              |
      | 3     | d3 | north  |         |              |
    When robot 1 answers "weapon" with "pressor-beam"
    And 1 register is played
    Then the robots are:
      | robot | at | damage |
      | 2     | d3 | 0      |
      | 3     | e3 | 0      |

  Scenario: A tractor beam pulls, but not a neighbour
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options      |
      | 1     | a3 | east   |         | tractor-beam |
      | 2     | c3 | north  |         |              |
    When robot 1 answers "weapon" with "tractor-beam"
    And 2 registers are played
    Then the robots are:
      | robot | at | damage |
      | 2     | b3 | 1      |

  Scenario: A howitzer damages and pushes, five times
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 12x5
      """
    And these robots:
      | robot | at | facing | program | options       |
      | 1     | a3 | east   |         | mini-howitzer |
      | 2     | d3 | north  |         |               |
    When robot 1 answers "weapon" with "mini-howitzer"
    And robot 1 answers "weapon" with "mini-howitzer"
    And robot 1 answers "weapon" with "mini-howitzer"
    And robot 1 answers "weapon" with "mini-howitzer"
    And robot 1 answers "weapon" with "mini-howitzer"
    And 5 registers are played
    Then the robots are:
      | robot | at | damage | options |
      | 1     | a3 | 0      | -       |
      | 2     | i3 | 5      | -       |

  Scenario: A scrambler swaps the next card
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program    | options   |
      | 1     | a3 | east   |            | scrambler |
      | 2     | d3 | north  | -, left 70 |           |
    When robot 1 answers "weapon" with "scrambler"
    And 1 register is played
    Then the deck holds "left 70"

  Scenario: Under radio control a robot plays the shooter's cards
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program  | options       |
      | 1     | a3 | east   | -, right | radio-control |
      | 2     | d3 | north  | -, move1 |               |
    When robot 1 answers "weapon" with "radio-control"
    And the round is finished
    Then the robots are:
      | robot | at | facing |
      | 2     | d3 | east   |
    And there is no "Controlled" fact

  Scenario: Fire control destroys an option
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options      |
      | 1     | a3 | east   |         | fire-control |
      | 2     | d3 | north  |         | brakes       |
    When robot 1 answers "weapon" with "fire-control"
    And robot 1 answers "fire-control" with "brakes"
    And 1 register is played
    Then the robots are:
      | robot | damage | options |
      | 2     | 0      | -       |

  Scenario: A register that fire control locks twice keeps its one card
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program    | options      |
      | 1     | a3 | east   | -, -, left | fire-control |
      | 2     | d3 | north  | -, left 70 |              |
    When robot 1 answers "weapon" with "fire-control"
    And robot 1 answers "fire-control" with "register 2"
    And robot 1 answers "weapon" with "fire-control"
    And robot 1 answers "fire-control" with "register 2"
    And the round is finished
    Then the robots are:
      | robot | program    |
      | 2     | -, left 70 |

  Scenario: Fire control locks a register through the next round
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program    | options      |
      | 1     | a3 | east   | -, left    | fire-control |
      | 2     | d3 | north  | -, left 70 |              |
    When robot 1 answers "weapon" with "fire-control"
    And robot 1 answers "fire-control" with "register 2"
    And the round is finished
    And the cards are dealt
    Given robot 2 holds "right 80, right 100, right 120, right 140, right 160"
    When robot 2 programs "right 80, right 100, right 120, right 140"
    Then the robots are:
      | robot | program                                            |
      | 2     | right 80, left 70, right 100, right 120, right 140 |
    When the round is finished
    Then there is no "Jam" fact
