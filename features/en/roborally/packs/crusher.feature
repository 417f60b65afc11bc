Feature: Crushers

  Background:
    Given the board:
      """
      game: roborally
      rules: [crusher]
      grid: |
        . X . .
        . > . .
      elements:
        - {type: crusher, at: c2, registers: [1]}
      """

  Scenario: A crusher waits for its register
    Given these robots:
      | robot | at |
      | 1     | b1 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b1 |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |

  Scenario: A robot that drives through is safe
    Given these robots:
      | robot | at | facing | program  |
      | 1     | a1 | east   | -, move2 |
    When 2 registers are played
    Then the robots are:
      | robot | at | lives |
      | 1     | c1 | 3     |

  Scenario: A rider is crushed after the belts, and before it can fire
    Given these robots:
      | robot | at | facing |
      | 1     | b2 | east   |
      | 2     | d2 | north  |
    When 1 register is played
    Then the robots are:
      | robot | at        | damage |
      | 1     | destroyed |        |
      | 2     | d2        | 0      |
