Feature: Locked registers and powering down

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        . . . . .
        R . . . O
      flags: [e1]
      docks: [b2]
      """

  Scenario: A locked card plays again
    Given these robots:
      | robot | at | facing | damage | program               |
      | 1     | a1 | east   | 5      | -, -, -, -, move1 500 |
    When the round is finished
    And the next round starts
    And 4 registers are played
    Then the robots are:
      | robot | at |
      | 1     | b1 |
    When 1 register is played
    Then the robots are:
      | robot | at |
      | 1     | c1 |

  Scenario: A robot with every register locked is asked for no program
    Given these robots:
      | robot | at | damage | program                      |
      | 1     | b1 | 9      | left, left, left, left, left |
    When the round is finished
    And the next round starts
    And 5 registers are played
    Then robot 1 was not asked "program"
    And the robots are:
      | robot | facing |
      | 1     | south  |

  Scenario Outline: A repair comes before locking, and frees a card
    Given these robots:
      | robot | at | damage   | locked   | program                    |
      | 1     | a2 | <damage> | <before> | -, -, -, left 70, right 80 |
    When the round is finished
    Then the robots are:
      | robot | locked  | program   |
      | 1     | <after> | <program> |
    And the deck holds "left 70"

    Examples:
      | damage | before | after | program              |
      | 6      | 2      | 1     | -, -, -, -, right 80 |
      | 5      | 1      | 0     | -, -, -, -, -        |

  Scenario: Locked registers with no card take cards from the deck
    Given these robots:
      | robot | at | damage |
      | 1     | b1 | 7      |
    When the round is finished
    Then the deck has 81 cards
    And the game has 84 different cards

  Scenario: Powering down can be switched off
    Given the setting "power-down" is "false"
    When a game starts with 1 robot
    And the cards are dealt
    Then robot 1 was not asked whether to power down

  Scenario: Powering down can be kept for damaged robots
    Given the setting "power-down-needs-damage" is "true"
    And these robots:
      | robot | at | damage |
      | 1     | b1 | 0      |
      | 2     | c1 | 1      |
    When the round is finished
    And the next round starts
    Then robot 1 was not asked whether to power down
    And robot 2 was asked whether to power down

  Scenario: Being destroyed cancels an announcement
    Given these robots:
      | robot | at | facing | program |
      | 1     | d2 | east   | move1   |
    When robot 1 announces a power down
    And the round is finished
    And the next round starts
    Then the robots are:
      | robot | power | damage | hand |
      | 1     | on    | 2      | 7    |

  Scenario: Being destroyed ends a power down
    Given these robots:
      | robot | at | facing | power | archive | program |
      | 1     | d2 | north  | down  | a1      |         |
      | 2     | c2 | east   | on    | c2      | move1   |
    When the round is finished
    And the next round starts
    Then robot 1 was not asked whether to stay down
    And the robots are:
      | robot | at | power | lives |
      | 1     | a1 | on    | 2     |

  Scenario: A robot that wakes may announce again at once
    Given these robots:
      | robot | at | power |
      | 1     | b1 | down  |
    When the round is finished
    And robot 1 will announce a power down when asked
    And the next round starts
    Then the robots are:
      | robot | power |
      | 1     | on    |
    When the round is finished
    And the next round starts
    Then the robots are:
      | robot | power |
      | 1     | down  |
