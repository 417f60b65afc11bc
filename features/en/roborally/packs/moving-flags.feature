Feature: Belts carry the flags along

  Background:
    Given the board:
      """
      game: roborally
      rules: [moving-flags]
      grid: |
        >  >  >  .
        >> >> >> .
        >  >  O  .
        >  .  .  >
      walls: [a4 east]
      flags: [a1, a2, a3, a4, d4]
      """

  Scenario: Flags ride as robots do, and walls stop them
    Given these robots:
      | robot | at |
      | 1     | d1 |
    When 1 register is played
    Then flag 1 is at b1
    And flag 2 is at c2
    And flag 3 is at b3
    And flag 4 is at a4

  Scenario: A flag that falls goes back to where it began
    Given these robots:
      | robot | at |
      | 1     | d1 |
    When 2 registers are played
    Then flag 3 is at a3
    And flag 5 is at d4

  Scenario: A flag counts where it is now
    Given these robots:
      | robot | at |
      | 1     | d1 |
    When 2 registers are played
    Then the robots are:
      | robot | flags |
      | 1     | 0     |
    When 1 register is played
    Then the robots are:
      | robot | flags | archive |
      | 1     | 1     | d1      |

  Scenario: A robot that rides with a flag counts it
    Given these robots:
      | robot | at |
      | 1     | a1 |
    When 1 register is played
    Then the robots are:
      | robot | at | flags |
      | 1     | b1 | 1     |
