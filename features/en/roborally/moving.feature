Feature: Moving and pushing

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        +   +   +   +   +   +   +
          .   .   .   .   .   .
        +   +   +   +   +   +   +
          .   .   .   . | .   .
        +   +   +   +   +   +   +
          .   .   O   .   .   .
        +   +   +   +   +   +   +
      """

  Scenario Outline: A wall stops a robot from either side, without damage
    Given these robots:
      | robot | at     | facing   | program |
      | 1     | <from> | <facing> | <card>  |
    When 1 register is played
    Then the robots are:
      | robot | at   | facing   | damage |
      | 1     | <to> | <facing> | 0      |

    Examples:
      | from | facing | card  | to |
      | c2   | east   | move3 | d2 |
      | f2   | west   | move3 | e2 |
      | e2   | east   | back  | e2 |

  Scenario: A whole row is pushed, and nobody in it turns
    Given these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move2   |
      | 2     | b1 | south  |         |
      | 3     | d1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | c1 | east   |
      | 2     | d1 | south  |
      | 3     | e1 | north  |

  Scenario: Backing up pushes too
    Given these robots:
      | robot | at | facing | program |
      | 1     | c1 | east   | back    |
      | 2     | b1 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b1 |
      | 2     | a1 |

  Scenario: A row goes as far as the wall lets its front
    Given these robots:
      | robot | at | facing | program |
      | 1     | a2 | east   | move3   |
      | 2     | b2 | north  |         |
      | 3     | c2 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b2 |
      | 2     | c2 |
      | 3     | d2 |

  Scenario: A robot that is pushed still plays its card
    Given these robots:
      | robot | at | facing | program |
      | 1     | a1 | east   | move2   |
      | 2     | b1 | south  | move1   |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c1 |
      | 2     | d2 |

  Scenario Outline: A robot is destroyed in the middle of a move
    Given these robots:
      | robot | at     | facing   | program      |
      | 1     | <from> | <facing> | move3, right |
    When 2 registers are played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |
    And the rule "right turns a quarter right" has not fired

    Examples:
      | from | facing |
      | b3   | east   |
      | a2   | north  |
      | a2   | south  |
      | b1   | west   |
      | e1   | east   |

  Scenario: A robot that is pushed into a pit does not play its card
    Given these robots:
      | robot | at | facing | program |
      | 1     | a3 | east   | move1   |
      | 2     | b3 | north  | left    |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | b3        | 3     |
      | 2     | destroyed | 2     |
    And the cards were played in the order "move1"

  Scenario: A robot may follow the one that it pushes into the pit
    Given these robots:
      | robot | at | facing | program |
      | 1     | a3 | east   | move2   |
      | 2     | b3 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at        |
      | 1     | destroyed |
      | 2     | destroyed |
