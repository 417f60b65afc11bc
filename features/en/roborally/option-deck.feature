Feature: Gaining and losing options

  Scenario: Robots start with some options
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      settings: {start-options: 3}
      flags: [a1]
      docks: [a5, c5]
      """
    And a game starts with 2 robots
    Then robot 1 has 3 options
    And robot 2 has 3 options

  Scenario: A wrench and hammer gives an option, and a plain wrench none
    Given the board:
      """
      game: roborally
      rules: [options]
      grid: |
        U . . .
        . . . R
      """
    And these robots:
      | robot | at | facing | program | options |
      | 1     | a1 | north  |         |         |
      | 2     | d2 | south  |         |         |
    When the round is finished
    Then robot 1 has 1 option
    And robot 2 has 0 options
    And 1 stands best

  Scenario: Each point of damage is weighed by itself
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      lasers: [{at: a3, fires: east, beams: 3}]
      """
    And these robots:
      | robot | at | facing | program | options                        |
      | 1     | c3 | north  |         | brakes, fourth-gear, recompile |
    When robot 1 answers "absorb" with "recompile"
    And robot 1 answers "absorb" with "no"
    And robot 1 answers "absorb" with "brakes"
    And 1 register is played
    Then the robots are:
      | robot | damage | options     |
      | 1     | 1      | fourth-gear |

  Scenario: A destroyed robot loses its oldest option, unless it picks another
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options                 |
      | 1     | a1 | north  | move1   | recompile, extra-memory |
      | 2     | c1 | north  | move1   | flywheel, crab-legs     |
    When robot 2 answers "lose-option" with "crab-legs"
    And 1 register is played
    Then the robots are:
      | robot | options      |
      | 1     | extra-memory |
      | 2     | flywheel     |
