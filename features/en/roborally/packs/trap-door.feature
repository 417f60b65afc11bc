Feature: Trap doors

  Background:
    Given the board:
      """
      game: roborally
      rules: [trap-door]
      grid: |
        . T . .
        > T . .
      """

  Scenario Outline: <case>
    Given these robots:
      | robot | at     | facing | program   |
      | 1     | <from> | east   | <program> |
    When <registers> registers are played
    Then the robots are:
      | robot | at   |
      | 1     | <to> |

    Examples:
      | case                                          | from | program         | registers | to        |
      | An open door is a pit in the middle of a move | a1   | move3           | 1         | destroyed |
      | A closed door is floor                        | a1   | -, move3        | 2         | d1        |
      | A robot may stop on a closed door             | a1   | -, move1        | 2         | b1        |
      | The door opens before the robot can drive off | a1   | -, move1, move1 | 3         | destroyed |
      | A belt drops its rider through an open door   | a2   | -               | 1         | destroyed |

  Scenario: A robot that is pushed onto an open door falls
    Given these robots:
      | robot | at | facing | program |
      | 1     | d1 | west   | move1   |
      | 2     | c1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | c1        | 3     |
      | 2     | destroyed | 2     |

  Scenario: The doors are closed between rounds, and open again in register 1
    Given these robots:
      | robot | at        | archive |
      | 1     | destroyed | b1      |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | at | lives |
      | 1     | b1 | 3     |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |

  Scenario: A robot that falls for two reasons at once loses one life
    Given the board:
      """
      game: roborally
      rules: [trap-door]
      grid: |
        . O
      elements:
        - {type: trap-door, at: b1}
      """
    And these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move1   |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |
