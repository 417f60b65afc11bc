Feature: Special games

  Scenario: In an option world a flag gives an option and a hammer two, in place of repair
    Given the board:
      """
      game: roborally
      rules: [option-world]
      grid: |
        U . . .
        . . . .
      flags: [d2, b2]
      """
    And these robots:
      | robot | at | facing | damage |
      | 1     | a1 | north  | 2      |
      | 2     | d2 | south  | 2      |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 2      |
      | 2     | 2      |
    And robot 1 has 2 options
    And robot 2 has 1 option

  Scenario: In a tricksy game each keeps one of three options
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [tricksy]
      flags: [a1]
      docks: [a5, c5]
      """
    And a game starts with 2 robots
    When the cards are dealt
    Then robot 1 has 1 option
    And robot 2 has 1 option

  Scenario: Only SuperBot counts flags, and two win
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [superbot]
      flags: [b1, c1, h5]
      """
    And these robots:
      | robot | at | facing | program      | options |
      | 1     | a1 | east   | move1, move1 |         |
      | 2     | b2 | north  | -, move1     |         |
    Then robot 1 makes for "b1"
    And robot 2 makes for "a1"
    When 2 registers are played
    Then the robots are:
      | robot | flags |
      | 2     | 0     |
    And robot 1 has won

  Scenario: SuperBot has double lasers, and is repaired each round
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [superbot]
      """
    And these robots:
      | robot | at | facing | program  | options |
      | 1     | a3 | east   | -, right |         |
      | 2     | c3 | west   | -, right |         |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 0      |
      | 2     | 2      |

  Scenario: Whoever pushes SuperBot off the board takes over
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [superbot]
      """
    And these robots:
      | robot | at | facing | program | options |
      | 1     | a3 | north  |         |         |
      | 2     | b3 | west   | move1   |         |
    When 1 register is played
    Then the "SuperBot" facts are:
      | robot |
      | 2     |
