Feature: One-way walls, repulsor fields and teleporters

  Scenario: A one-way wall lets a robot out, and not in
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [one-way-wall]
      elements: [{type: one-way-wall, at: c3, side: west}]
      """
    And these robots:
      | robot | at | facing | program     | options |
      | 1     | c3 | east   | back, move2 |         |
    When 2 registers are played
    Then the robots are:
      | robot | at |
      | 1     | b3 |

  Scenario: A repulsor field throws a robot back by its whole move
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [repulsor]
      elements: [{type: repulsor, at: f3, side: east}]
      """
    And these robots:
      | robot | at | facing | program | options |
      | 1     | e3 | east   | move3   |         |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | c3 | east   |

  Scenario: A teleporter leaps two squares further, over walls
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [teleporter]
      elements: [{type: teleporter, at: a3}]
      walls: [b3 east]
      """
    And these robots:
      | robot | at | facing | program | options |
      | 1     | a3 | east   | move2   |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | e3 |

  Scenario: A teleporter fails if a robot stands where it leads
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [teleporter]
      elements: [{type: teleporter, at: a3}]
      """
    And these robots:
      | robot | at | facing | program | options |
      | 1     | a3 | east   | move1   |         |
      | 2     | d3 | north  |         |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b3 |
