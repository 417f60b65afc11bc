Feature: Options about damage, rest and repair

  Scenario: The coat takes three damage in all
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      lasers: [{at: a3, fires: east, beams: 2}]
      """
    And these robots:
      | robot | at | facing | program | options       |
      | 1     | c3 | north  |         | ablative-coat |
    When 2 registers are played
    Then the robots are:
      | robot | damage | options |
      | 1     | 1      | -       |

  Scenario: The shield stops one damage from each side, before the coat
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      lasers: [{at: a3, fires: east, beams: 2}]
      """
    And these robots:
      | robot | at | facing | power | options           |
      | 1     | c3 | north  | down  | power-down-shield |
      | 2     | c1 | south  | on    |                   |
      | 3     | e3 | west   | on    |                   |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 1     | 1      |

  Scenario: The circuit breaker powers down at three damage
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | damage | options         |
      | 1     | a1 | north  | 3      | circuit-breaker |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | power | damage |
      | 1     | down  | 0      |

  Scenario: A superior archive returns with no damage, if it is still held
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      """
    And these robots:
      | robot | at | facing | program | options                  |
      | 1     | a1 | north  | move1   | brakes, superior-archive |
    When the round is finished
    Then the robots are:
      | robot | damage | options          |
      | 1     | 0      | superior-archive |

  Scenario: The arm counts a flag on a square beside it, and moves the archive there
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      flags: [b2, h5]
      """
    And these robots:
      | robot | at | facing | options        |
      | 1     | a3 | east   | mechanical-arm |
    When 1 register is played
    Then the robots are:
      | robot | flags | archive |
      | 1     | 1     | b2      |

  Scenario: The arm does not reach round two walls
    Given the board:
      """
      game: roborally
      rules: [options]
      size: 8x5
      flags: [b2, h5]
      walls: [a3 north, a3 east]
      """
    And these robots:
      | robot | at | facing | options        |
      | 1     | a3 | east   | mechanical-arm |
    When 1 register is played
    Then the robots are:
      | robot | flags |
      | 1     | 0     |

  Scenario: The arm repairs once, and draws from a hammer
    Given the board:
      """
      game: roborally
      rules: [options]
      grid: |
        R U
        . .
      """
    And these robots:
      | robot | at | facing | damage | options        |
      | 1     | a2 | south  | 3      | mechanical-arm |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 2      |
    And robot 1 has 2 options

  Scenario: The arm reaches a plain wrench
    Given the board:
      """
      game: roborally
      rules: [options]
      grid: |
        R .
        . .
      """
    And these robots:
      | robot | at | facing | damage | options        |
      | 1     | a2 | south  | 3      | mechanical-arm |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 2      |
    And robot 1 has 1 option
