Feature: Portals

  Background:
    Given the board:
      """
      game: roborally
      rules: [portal]
      legend:
        p1: {type: portal, label: red}
        p2: {type: portal, label: blue}
        p3: {type: portal, label: green}
      grid: |
        . .  p1 . .  .
        . .  .  . .  .
        . p1 .  . p2 .
        > p2 .  . p3 .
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
      | case                                          | from | facing | card  | to |
      | A move that ends in a portal ends on its twin | b1   | east   | move1 | b3 |
      | A longer move goes on from the twin           | b1   | east   | move3 | d3 |
      | A portal works both ways                      | b2   | south  | move2 | c2 |
      | Backing in works too                          | d1   | east   | back  | b3 |
      | A rider goes to the twin with its own label   | a4   | north  | -     | e3 |
      | A portal with no twin is floor                | d4   | east   | move1 | e4 |
      | A robot that stands on a portal stays         | c1   | north  | -     | c1 |

  Scenario: A robot stays in a portal whose twin is occupied
    Given these robots:
      | robot | at | facing | program      |
      | 1     | b1 | east   | move1, move1 |
      | 2     | b3 | west   |              |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c1 |
      | 2     | b3 |

  Scenario: A robot that is pushed in comes out of the twin
    Given these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move1   |
      | 2     | b1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b1 |
      | 2     | b3 |

  Scenario: A robot that comes out of a portal pushes as usual
    Given these robots:
      | robot | at | facing | program |
      | 1     | b1 | east   | move2   |
      | 2     | c3 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c3 |
      | 2     | d3 |
