Feature: Cases that are easy to get wrong in a race

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        +---+---+   +   +   +
        | .   ^   .   >   v
        +   +   +   +   +   +
          .   R   .   ^   <
        +   +   +   +   +   +
          .   . | .   O   .
        +   +   +   +   +   +
          .   v   .   .   .
        +   +   +   +   +   +
          .   .   .   .   .
        +   +   +   +   +   +
          .   .   .   .   .
        +   +   +   +   +   +
      lasers:
        - {at: a5, fires: east}
        - {at: a6, fires: east, beams: 3}
      """

  Scenario: A robot that loses its last life stays out, and the others play on
    Given these robots:
      | robot | at | facing | lives | program  |
      | 1     | c3 | east   | 1     | move1    |
      | 2     | a4 | north  | 3     | -, move1 |
      | 3     | e4 | east   | 3     |          |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | at  | hand |
      | 1     | out | 0    |
      | 2     | a3  | 9    |
    And robot 1 was not asked whether to power down
    When the round is finished
    Then robot 1 has lost
    And the game is running

  Scenario: On a wrench after register 2 and in a pit in register 4, a robot returns on the wrench
    Given the board:
      """
      game: roborally
      grid: |
        . . R . O
      """
    And these robots:
      | robot | at | facing | program                    |
      | 1     | a1 | east   | move1, move1, move1, move1 |
    When the round is finished
    Then the robots are:
      | robot | at | lives |
      | 1     | c1 | 2     |

  Scenario: A robot that is carried and then shot keeps its new square
    Given these robots:
      | robot | at |
      | 1     | b4 |
    When 1 register is played
    Then the robots are:
      | robot | at | damage |
      | 1     | b5 | 1      |

  Scenario: Powering down with 6 damage leaves no register locked
    Given these robots:
      | robot | at | damage | program                      |
      | 1     | a4 | 6      | left, left, left, left, left |
    When robot 1 announces a power down
    And the round is finished
    Then the robots are:
      | robot | locked |
      | 1     | 2      |
    When the next round starts
    Then the robots are:
      | robot | damage | locked | program       |
      | 1     | 0      | 0      | -, -, -, -, - |
    And the deck has 84 cards

  Scenario: A robot that takes 5 damage while down wakes with a card in register 5
    Given these robots:
      | robot | at | power |
      | 1     | c5 | down  |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | power | damage | locked | hand |
      | 1     | on    | 5      | 1      | 4    |
    And the deck has 79 cards
    When 4 registers are played
    Then the rule "each running robot turns up its card" has not fired
    When 1 register is played
    Then the rule "each running robot turns up its card" has fired

  Scenario Outline: A wall on the rim saves a robot that <does>
    Given these robots:
      | robot | at   | facing   | program |
      | 1     | <at> | <facing> | <card>  |
    When 1 register is played
    Then the robots are:
      | robot | at   | lives |
      | 1     | <at> | 3     |

    Examples:
      | does               | at | facing | card  |
      | drives into it     | a1 | north  | move3 |
      | backs into it      | a1 | east   | back  |
      | is carried into it | b1 | south  | -     |

  Scenario: A wall on the rim saves a robot that is pushed into it
    Given these robots:
      | robot | at | facing | program |
      | 1     | a2 | north  | move2   |
      | 2     | a1 | east   |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | a2 |
      | 2     | a1 |

  Scenario: Four robots that fill a loop all move and turn
    Given these robots:
      | robot | at | facing |
      | 1     | d1 | north  |
      | 2     | e1 | east   |
      | 3     | e2 | south  |
      | 4     | d2 | west   |
    When 1 register is played
    Then the robots are:
      | robot | at | facing |
      | 1     | e1 | east   |
      | 2     | e2 | south  |
      | 3     | d2 | west   |
      | 4     | d1 | north  |

  Scenario: A laser of three beams does 3 damage
    Given these robots:
      | robot | at |
      | 1     | d6 |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 1     | 3      |

  Scenario: A wall between two robots stops the push, and neither moves
    Given these robots:
      | robot | at | facing | program |
      | 1     | b3 | east   | move2   |
      | 2     | c3 | north  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | b3 |
      | 2     | c3 |

  Scenario: A robot that is down is pushed and carried like any other
    Given these robots:
      | robot | at | facing | power | program |
      | 1     | d4 | west   | on    | move1   |
      | 2     | c4 | north  | down  | move3   |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c4 |
      | 2     | b5 |

  Scenario: Of two robots with one archive, the first destroyed gets it
    Given these robots:
      | robot | at | facing | archive | program  |
      | 1     | c3 | east   | b2      | -, move1 |
      | 2     | e3 | west   | b2      | move1    |
    When the round is finished
    Then the robots are:
      | robot | at | archive |
      | 1     | a1 | b2      |
      | 2     | b2 | b2      |

  Scenario: A robot that is destroyed with locked registers gives back every card
    Given these robots:
      | robot | at | facing | damage | locked | program                         |
      | 1     | c3 | east   | 7      | 3      | move1, left, left, right, right |
    When 1 register is played
    Then the game has 84 different cards
    When the round is finished
    Then the deck has 84 cards
    And the robots are:
      | robot | locked | program       |
      | 1     | 0      | -, -, -, -, - |

  Scenario: A push that a pack cancels stops the pusher
    Given the rules "anchored.drl"
    And these robots:
      | robot | at | facing | power | program |
      | 1     | d4 | west   | on    | move1   |
      | 2     | c4 | north  | down  |         |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | d4 |
