Feature: Flamers

  Background:
    Given the board:
      """
      game: roborally
      rules: [flamer]
      grid: |
        . F . .
        . F F .
        > F . .
      """

  Scenario Outline: <case>
    Given these robots:
      | robot | at     | facing | program   |
      | 1     | <from> | east   | <program> |
    When <registers> registers are played
    Then the robots are:
      | robot | damage   |
      | 1     | <damage> |

    Examples:
      | case                                   | from | program  | registers | damage |
      | Driving through burns once             | a1   | move2    | 1         | 1      |
      | Entering and staying burns twice       | a1   | move1    | 1         | 2      |
      | Turning on a flamer burns once         | b1   | left     | 1         | 1      |
      | Driving off does not burn              | b1   | move1    | 1         | 0      |
      | Each flamer on the way burns           | a2   | move3    | 1         | 2      |
      | A rider enters too                     | a3   | -        | 1         | 2      |
      | Outside its registers a flamer is cold | a1   | -, move1 | 2         | 0      |
      | Standing still burns in 1, 3 and 5     | b1   | -        | 5         | 3      |

  Scenario: A robot that is pushed in is burnt
    Given these robots:
      | robot | at | facing | program |
      | 1     | d1 | east   | back    |
      | 2     | c1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at | damage |
      | 1     | c1 | 0      |
      | 2     | b1 | 2      |

  Scenario: Burns count towards ten damage in the same register
    Given these robots:
      | robot | at | facing | damage | program |
      | 1     | a1 | east   | 8      | move1   |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |
