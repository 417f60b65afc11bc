Feature: Each robot gets its own due

  Scenario: A flag on a wrench repairs only once
    Given the board:
      """
      game: roborally
      flags: [a1, c1]
      grid: |
        R . .
      """
    And these robots:
      | robot | at | damage |
      | 1     | a1 | 3      |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 2      |

  Scenario: The last damage is repaired, and no more
    Given the board:
      """
      game: roborally
      flags: [c1, e1]
      grid: |
        R . . . .
      """
    And these robots:
      | robot | at | damage |
      | 1     | a1 | 1      |
      | 2     | c1 | 0      |
    When the round is finished
    Then the robots are:
      | robot | damage |
      | 1     | 0      |
      | 2     | 0      |

  Scenario: A rider that is stopped before a curve does not turn
    Given the board:
      """
      game: roborally
      grid: |
        > v
        . .
      """
    And these robots:
      | robot | at | facing |
      | 1     | a1 | north  |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | b1 | east   |

  Scenario: A belt that a wall stops turns nobody
    Given the board:
      """
      game: roborally
      walls: [a1 east]
      grid: |
        > v
        . .
      """
    And these robots:
      | robot | at | facing |
      | 1     | a1 | north  |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | a1 | north  |

  Scenario: Turns take their place in the order of priority, and the cards after them are played
    Given the board:
      """
      game: roborally
      size: 7x3
      """
    And these robots:
      | robot | at | program   |
      | 1     | a2 | left 70   |
      | 2     | c2 | right 80  |
      | 3     | e2 | u-turn 20 |
      | 4     | g2 | u-turn 10 |
    When 1 register is played
    Then the cards were played in the order "right 80, left 70, u-turn 20, u-turn 10"
    And the robots are:
      | robot | facing |
      | 1     | west   |
      | 2     | east   |
      | 3     | south  |
      | 4     | south  |

  Scenario: A robot that is destroyed before its turn does not turn
    Given the board:
      """
      game: roborally
      grid: |
        O . O
        . . .
        . . .
      """
    And these robots:
      | robot | at | program   |
      | 1     | a2 | right 80  |
      | 2     | a3 | move1 490 |
      | 3     | c2 | u-turn 10 |
      | 4     | c3 | move1 500 |
    When 1 register is played
    Then the robots are:
      | robot | at        | facing |
      | 1     | destroyed | north  |
      | 3     | destroyed | north  |

  Scenario: A lone robot on its last life is no last survivor
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {last-robot-wins: true}
      """
    And these robots:
      | robot | at | lives |
      | 1     | a1 | 1     |
    When 1 register is played
    Then the game is running

  Scenario: A robot that is out is no last survivor
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {last-robot-wins: true}
      """
    And these robots:
      | robot | at | lives | program |
      | 1     | a1 | 1     | move1   |
    When 1 register is played
    Then the game is a draw

  Scenario: While two robots have a life, neither is the last survivor
    Given the board:
      """
      game: roborally
      size: 5x3
      settings: {last-robot-wins: true}
      """
    And these robots:
      | robot | at | lives | program |
      | 1     | a1 | 1     | move1   |
      | 2     | c3 | 1     |         |
      | 3     | e3 | 3     |         |
    When 1 register is played
    Then the game is running

  Scenario: A robot with too much damage for a card holds up nobody's deal
    Given the board:
      """
      game: roborally
      size: 7x3
      settings: {hand: 5}
      """
    And these robots:
      | robot | at | damage |
      | 1     | a3 | 6      |
      | 2     | c3 | 5      |
      | 3     | e3 | 4      |
      | 4     | g3 | 2      |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | hand |
      | 1     | 0    |
      | 2     | 0    |
      | 3     | 1    |
      | 4     | 3    |
    When 1 register is played
    Then robot 1 was not asked "program"
    And robot 3 was asked "program"

  Scenario: Only the robot that announces a power down goes down
    Given the board:
      """
      game: roborally
      size: 5x3
      flags: [a1]
      docks: [a3, c3, e3]
      """
    When a game starts with 3 robots
    And robot 2 announces a power down
    And the round is finished
    And the next round starts
    Then the robots are:
      | robot | power |
      | 1     | on    |
      | 2     | down  |
      | 3     | on    |

  Scenario: Of two robots that are down, one wakes and one stays
    Given the board:
      """
      game: roborally
      size: 5x3
      """
    And these robots:
      | robot | at | power | damage |
      | 1     | a3 | down  | 2      |
      | 2     | c3 | down  | 2      |
    When the round is finished
    And robot 1 chooses to stay down
    And robot 2 chooses to wake up
    And the next round starts
    Then the robots are:
      | robot | power | damage |
      | 1     | down  | 0      |
      | 2     | on    | 2      |

  Scenario: A robot returns for its last life
    Given the board:
      """
      game: roborally
      size: 3x3
      """
    And these robots:
      | robot | at        | lives | archive |
      | 1     | destroyed | 1     | b2      |
    When the round is finished
    Then the robots are:
      | robot | at |
      | 1     | b2 |

  Scenario: Robots that wait to return offer no squares to the one in turn
    Given the board:
      """
      game: roborally
      size: 7x3
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | f3      |
      | 2     | destroyed | a1      |
    When the round is finished
    Then robot 1 could not return at a1 facing north
    And the robots are:
      | robot | at |
      | 1     | f3 |
      | 2     | a1 |

  Scenario: A robot whose archive is taken looks further out, and the next does not
    Given the board:
      """
      game: roborally
      size: 9x5
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | b2      |
      | 2     | destroyed | h4      |
      | 3     | b2        | b2      |
    When the round is finished
    Then the robots are:
      | robot | at |
      | 1     | a1 |
      | 2     | h4 |

  Scenario: With no powering down, a robot does not return so
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {power-down: false}
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | b2      |
    When the round is finished
    Then robot 1 was not asked "return-down"

  Scenario: Where it takes damage to power down, a robot that returns with one may
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {power-down-needs-damage: true, respawn-damage: 1}
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | b2      |
    When the round is finished
    Then robot 1 was asked "return-down"

  Scenario: There, a robot that returns unhurt may not
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {power-down-needs-damage: true, respawn-damage: 0}
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | b2      |
    When the round is finished
    Then robot 1 was not asked "return-down"

  Scenario: Elsewhere it may
    Given the board:
      """
      game: roborally
      size: 3x3
      settings: {respawn-damage: 0}
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | b2      |
    When the round is finished
    Then robot 1 was asked "return-down"

  Scenario: Of two robots that are down, the first may be the one that wakes
    Given the board:
      """
      game: roborally
      size: 5x3
      """
    And these robots:
      | robot | at | power | damage |
      | 1     | a3 | down  | 2      |
      | 2     | c3 | down  | 2      |
    When the round is finished
    And robot 1 chooses to wake up
    And robot 2 chooses to stay down
    And the next round starts
    Then the robots are:
      | robot | power |
      | 1     | on    |
      | 2     | down  |

  Scenario: Robots that were hit while down get cards for their locked registers, lowest number first
    Given the board:
      """
      game: roborally
      size: 5x3
      """
    And these robots:
      | robot | at | power | damage |
      | 1     | a3 | down  | 5      |
      | 2     | c3 | down  | 5      |
      | 3     | e3 | down  | 6      |
    When the round is finished
    Then the robots are:
      | robot | locked | program                       |
      | 1     | 1      | -, -, -, -, left 330          |
      | 2     | 1      | -, -, -, -, right 380         |
      | 3     | 2      | -, -, -, move1 540, move1 520 |
