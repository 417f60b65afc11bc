Feature: Coming back

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        . . . . . . .
        . O . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
      """

  Scenario Outline: A robot returns with the set damage, facing as at the start
    Given the setting "respawn-damage" is "<damage>"
    And these robots:
      | robot | at | facing | damage | program      |
      | 1     | a1 | west   | 7      | right, move1 |
    When the round is finished
    Then the robots are:
      | robot | at | facing | damage   | locked |
      | 1     | a1 | west   | <damage> | 0      |

    Examples:
      | damage |
      | 0      |
      | 4      |

  Scenario: Returning powered down counts as announcing it
    Given these robots:
      | robot | at        | archive |
      | 1     | destroyed | c3      |
    When robot 1 chooses to return powered down
    And the round is finished
    And the next round starts
    Then the robots are:
      | robot | at | power | damage | hand |
      | 1     | c3 | down  | 0      | 0    |

  Scenario: Beside a taken archive, a robot needs a free square and a clear view
    Given these robots:
      | robot | at        | archive |
      | 1     | destroyed | c3      |
      | 2     | c3        | c3      |
      | 3     | g2        | g2      |
      | 4     | d4        | d4      |
    When robot 1 chooses to return at b4 facing south
    And the round is finished
    Then the robots are:
      | robot | at | facing | archive |
      | 1     | b4 | south  | c3      |
    And robot 1 could not return at b2 facing north
    And robot 1 could not return at d4 facing north
    And robot 1 could not return at e3 facing north
    And robot 1 could not return at b3 facing east
    And robot 1 could not return at d2 facing east
    And robot 1 could return at c2 facing east

  Scenario: The default is the first square in reading order that allows the first facing
    Given these robots:
      | robot | at        | facing | archive |
      | 1     | destroyed | east   | d4      |
      | 2     | d4        | south  | d4      |
      | 3     | f3        | north  | f3      |
    When the round is finished
    Then the robots are:
      | robot | at | facing |
      | 1     | e4 | east   |

  Scenario: A wall hides a robot from one that returns
    Given the board:
      """
      game: roborally
      size: 2x1
      walls: [a1 east]
      """
    And these robots:
      | robot | at        | facing | archive |
      | 1     | destroyed | east   | b1      |
      | 2     | b1        | north  | b1      |
    When the round is finished
    Then the robots are:
      | robot | at | facing |
      | 1     | a1 | east   |

  Scenario: If no square allows the first facing, any will do
    Given the board:
      """
      game: roborally
      size: 2x1
      """
    And these robots:
      | robot | at        | facing | archive |
      | 1     | destroyed | east   | b1      |
      | 2     | b1        | north  | b1      |
    When the round is finished
    Then the robots are:
      | robot | at | facing |
      | 1     | a1 | north  |

  Scenario: With no room beside the archive, the next ring is used
    Given the board:
      """
      game: roborally
      grid: |
        . O .
        O O .
      """
    And these robots:
      | robot | at        | archive |
      | 1     | destroyed | a1      |
      | 2     | a1        | a1      |
    When the round is finished
    Then the robots are:
      | robot | at | archive |
      | 1     | c1 | a1      |

  Scenario: With no room anywhere, a robot waits a round
    Given the board:
      """
      game: roborally
      grid: |
        . O
      """
    And these robots:
      | robot | at        | archive | lives |
      | 1     | destroyed | a1      | 2     |
      | 2     | a1        | a1      | 1     |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | at        | lives | hand |
      | 1     | destroyed | 2     | 0    |
    Given robot 2 holds "move1, left, left, left, left"
    When robot 2 programs "move1, left, left, left, left"
    And the round is finished
    Then the robots are:
      | robot | at  | lives |
      | 1     | a1  | 2     |
      | 2     | out | 0     |

  Scenario: Robots that one volley destroys return by dock
    Given these robots:
      | robot | at | facing | damage | archive |
      | 5     | e1 | east   | 9      | d4      |
      | 3     | g1 | west   | 9      | d4      |
    When the round is finished
    Then the robots are:
      | robot | at |
      | 3     | d4 |
      | 5     | c3 |
