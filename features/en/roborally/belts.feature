Feature: Riders on belts

  Scenario Outline: <case>
    Given the board:
      """
      game: roborally
      grid: |
        <row>
      walls: [<walls>]
      """
    And these robots:
      | robot | at       |
      | 1     | <first>  |
      | 2     | <second> |
    When 1 register is played
    Then the robots are:
      | robot | at            |
      | 1     | <first then>  |
      | 2     | <second then> |

    Examples:
      | case                                     | row           | walls   | first | second | first then | second then |
      | A train moves as one                     | > > > .       |         | a1    | b1     | b1         | c1          |
      | A belt never pushes                      | > . . .       |         | a1    | b1     | a1         | b1          |
      | Two that aim at one square both stay     | > . < .       |         | a1    | c1     | a1         | c1          |
      | Two that would swap both stay            | > < . .       |         | a1    | b1     | a1         | b1          |
      | A rider at a wall holds up the next      | > > . .       | b1 east | a1    | b1     | a1         | b1          |
      | A rider at a wall aims at no square      | > . < .       | a1 east | a1    | c1     | a1         | b1          |
      | A pit counts as a square                 | > O < .       |         | a1    | c1     | a1         | c1          |
      | Belts carry into pits and off the board  | > O . >       |         | a1    | d1     | destroyed  | destroyed   |
      | An express rider gets there first        | >> . < .      |         | a1    | c1     | b1         | c1          |
      | An express rider waits behind a slow one | >> > > .      |         | a1    | b1     | b1         | c1          |
      | An express belt hands over to a slow one | >> > . > >> . |         | a1    | d1     | c1         | e1          |

  Scenario: Riders that stay hold up the whole train behind them
    Given the board:
      """
      game: roborally
      grid: |
        > > > . <
      """
    And these robots:
      | robot | at |
      | 1     | a1 |
      | 2     | b1 |
      | 3     | c1 |
      | 4     | e1 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | a1 |
      | 2     | b1 |
      | 3     | c1 |
      | 4     | e1 |

  Scenario: An express rider turns at both of two curves
    Given the board:
      """
      game: roborally
      grid: |
        >> vv
        .  <<
      """
    And these robots:
      | robot | at | facing |
      | 1     | a1 | north  |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | b2 | south  |

  Scenario: Being pushed onto a belt does not turn a robot
    Given the board:
      """
      game: roborally
      grid: |
        . > v
        . . .
      """
    And these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move1   |
      | 2     | b1 | north  |         |
    When the game is played through the phase "cards"
    Then the robots are:
      | robot | at | facing |
      | 2     | c1 | north  |
