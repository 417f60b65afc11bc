Feature: Oil

  Background:
    Given the board:
      """
      game: roborally
      rules: [oil]
      grid: |
        . ~ ~ . . .
        . ~ ~ . . .
        . ~ O . ~ ~
        > ~ ~ v . .
        . . . . . .
      walls: [c2 east]
      """

  Scenario Outline: <case>
    Given these robots:
      | robot | at     | facing   | program |
      | 1     | <from> | <facing> | <card>  |
    When 1 register is played
    Then the robots are:
      | robot | at   | facing   |
      | 1     | <to> | <facing> |

    Examples:
      | case                                    | from | facing | card  | to        |
      | A move that ends on oil slides off it   | a1   | east   | move1 | d1        |
      | A move that crosses oil is no longer    | a1   | east   | move3 | d1        |
      | Backing onto oil slides backwards       | d1   | east   | back  | a1        |
      | A wall ends the slide                   | a2   | east   | move1 | c2        |
      | A slide may end in a pit                | a3   | east   | move1 | destroyed |
      | A slide may leave the board             | d3   | east   | move1 | destroyed |
      | move1 from oil goes nowhere             | c1   | east   | move1 | c1        |
      | back from oil goes nowhere              | b1   | east   | back  | b1        |
      | move2 from oil goes one square          | c1   | east   | move2 | d1        |
      | move3 from oil goes two squares         | c1   | east   | move3 | e1        |
      | A shortened move still slides           | b1   | east   | move2 | d1        |
      | A rider slides, and is not turned by it | a4   | north  | -     | d4        |

  Scenario: A robot in the way ends the slide, and is not pushed
    Given these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move1   |
      | 2     | d1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c1 |
      | 2     | d1 |

  Scenario: A robot that is pushed onto oil slides too
    Given these robots:
      | robot | at | facing | program |
      | 1     | e1 | west   | move1   |
      | 2     | d1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | d1 |
      | 2     | a1 |

  Scenario: A robot turns on oil as anywhere else
    Given these robots:
      | robot | at | facing | program |
      | 1     | b1 | east   | left    |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | b1 | north  |
