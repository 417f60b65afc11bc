Feature: Pushers

  Background:
    Given the board:
      """
      game: roborally
      size: 5x5
      walls: [b5 east]
      pushers:
        - {at: a2, pushes: east, registers: [1, 3, 5]}
        - {at: b1, pushes: south, registers: [1, 3, 5]}
        - {at: e1, pushes: south, registers: [2, 4]}
        - {at: b5, pushes: east, registers: [1]}
        - {at: d5, pushes: west, registers: [1]}
      """

  Scenario: A pusher works only in its own registers
    Given these robots:
      | robot | at | facing |
      | 1     | e1 | west   |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | e1 |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | e2 | west   |

  Scenario: A pusher moves the row in front of its robot
    Given these robots:
      | robot | at |
      | 1     | a2 |
      | 2     | b2 |
      | 3     | c2 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b2 |
      | 2     | c2 |
      | 3     | d2 |

  Scenario: Two pushes that would fill one square cancel
    Given these robots:
      | robot | at |
      | 1     | a2 |
      | 2     | b1 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | a2 |
      | 2     | b1 |

  Scenario: Two pushes that would move one robot cancel
    Given these robots:
      | robot | at |
      | 1     | a2 |
      | 2     | b1 |
      | 3     | b2 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | a2 |
      | 2     | b1 |
      | 3     | b2 |

  Scenario: A push that a wall stops cancels nothing
    Given these robots:
      | robot | at |
      | 1     | b5 |
      | 2     | d5 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b5 |
      | 2     | c5 |

  Scenario: A push whose row a wall stops cancels nothing either
    Given the board:
      """
      game: roborally
      size: 3x3
      walls: [b2 east]
      pushers:
        - {at: a2, pushes: east, registers: [1]}
        - {at: b1, pushes: south, registers: [1]}
      """
    And these robots:
      | robot | at |
      | 1     | a2 |
      | 2     | b1 |
      | 3     | b2 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | a2 |
      | 2     | b2 |
      | 3     | b3 |
