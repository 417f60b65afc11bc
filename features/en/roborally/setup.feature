Feature: Setting a race up

  Background:
    Given the board:
      """
      game: roborally
      size: 8x3
      flags: [a1]
      docks: [d3, e3 east, c3, f3, b3, g3, a3, h3 west]
      """

  Scenario: Robots start on the docks in order
    When a game starts with 8 robots
    Then the robots are:
      | robot | at | facing | archive | lives | damage | flags | power |
      | 1     | d3 | north  | d3      | 3     | 0      | 0     | on    |
      | 2     | e3 | east   | e3      | 3     | 0      | 0     | on    |
      | 8     | h3 | west   | h3      | 3     | 0      | 0     | on    |
    And it is round 1, register 1
    And the game has 84 different cards

  Scenario: The settings give the lives, the damage and the hand
    Given the setting "lives" is "5"
    And the setting "start-damage" is "2"
    And the setting "hand" is "10"
    When a game starts with 1 robot
    And the cards are dealt
    Then the robots are:
      | robot | lives | damage | hand |
      | 1     | 5     | 2      | 8    |

  Scenario: The largest hands leave four cards in the deck
    Given the setting "hand" is "10"
    When a game starts with 8 robots
    And the cards are dealt
    Then the deck has 4 cards

  Scenario Outline: <setting> cannot be <value>
    Then the setting "<setting>" cannot be "<value>"

    Examples:
      | setting        | value |
      | hand           | 4     |
      | hand           | 11    |
      | respawn-damage | -1    |
      | respawn-damage | 5     |
      | lives          | 0     |
      | power-down     | maybe |

  Scenario: A hand that is too short leaves the last registers empty
    Given the setting "hand" is "5"
    And the setting "start-damage" is "2"
    When a game starts with 1 robot
    And the cards are dealt
    And robot 1 holds "move1 490, right 80, move2 670"
    And robot 1 programs "move1 490, right 80, move2 670"
    And 5 registers are played
    Then the robots are:
      | robot | at | facing | program                              |
      | 1     | f2 | east   | move1 490, right 80, move2 670, -, - |
