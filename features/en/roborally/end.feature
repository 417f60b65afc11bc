Feature: The end of a race

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        . . . . .
        . . . . O
      flags: [b1, c1]
      """

  Scenario: The game ends with the register in which the last flag is counted
    Given these robots:
      | robot | at | facing | flags | damage | program      |
      | 1     | b1 | east   | 1     | 3      | move1, move1 |
      | 2     | a2 | east   | 0     | 0      | move1, move1 |
    When the round is finished
    Then robot 1 has won
    And the robots are:
      | robot | at | flags | damage |
      | 1     | c1 | 2     | 3      |
      | 2     | b2 | 0     | 0      |

  Scenario: A robot that is shot to pieces on the last flag does not win
    Given these robots:
      | robot | at | facing | flags | damage | program |
      | 1     | b1 | east   | 1     | 9      | move1   |
      | 2     | c2 | north  | 0     | 0      |         |
    When 1 register is played
    Then the game is running
    And the robots are:
      | robot | at        | flags |
      | 1     | destroyed | 1     |

  Scenario: One flag a round, if so set
    Given the setting "one-flag-per-round" is "true"
    And these robots:
      | robot | at | facing | program      |
      | 1     | a1 | east   | move1, move1 |
    When the round is finished
    Then the robots are:
      | robot | at | flags | archive |
      | 1     | c1 | 1     | c1      |
    When the next round starts
    And 1 register is played
    Then robot 1 has won

  Scenario Outline: The last survivor wins only if so set
    Given the setting "last-robot-wins" is "<setting>"
    And these robots:
      | robot | at | facing | lives | program |
      | 1     | d2 | east   | 1     | move1   |
      | 2     | a1 | north  | 1     |         |
    When 1 register is played
    Then robot 1 has lost
    And <result>

    Examples:
      | setting | result              |
      | false   | the game is running |
      | true    | robot 2 has won     |

  Scenario: A robot that races alone is no survivor of several
    Given the setting "last-robot-wins" is "true"
    And these robots:
      | robot | at |
      | 1     | a1 |
    When the round is finished
    Then the game is running

  Scenario: With every robot out, the game is a draw
    Given these robots:
      | robot | at | facing | lives | program |
      | 1     | c2 | east   | 1     | move2   |
      | 2     | d2 | north  | 1     |         |
    When 1 register is played
    Then the game is a draw
    And robot 1 has lost
    And robot 2 has lost

  Scenario: After the last round the game is unfinished
    Given the setting "max-rounds" is "2"
    And these robots:
      | robot | at |
      | 1     | a1 |
    When the round is finished
    Then the game is running
    When the next round starts
    And the round is finished
    Then the game has ended unfinished
