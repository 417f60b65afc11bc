Feature: Team games

  Scenario: Partners count the flags in turn
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [tandem-carnage]
      flags: [b1, f5]
      """
    And these robots:
      | robot | at | facing | program  |
      | 1     | a1 | east   | move1    |
      | 2     | c5 | south  |          |
      | 3     | e5 | east   | -, move1 |
      | 4     | h1 | north  |          |
    When 2 registers are played
    Then robot 1 has won
    And robot 3 has won

  Scenario: One robot wins for all, its lost mates too
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [all-for-one]
      flags: [b1]
      """
    And these robots:
      | robot | at  | facing | program | lives |
      | 1     | a1  | east   | move1   | 3     |
      | 2     | c5  | south  |         | 3     |
      | 3     | out | south  |         | 0     |
    When 1 register is played
    Then robot 3 has won

  Scenario: A blocker counts no flags, and makes for the other racer
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [interference]
      flags: [e4]
      """
    And these robots:
      | robot | at | facing | program |
      | 1     | a1 | north  |         |
      | 2     | c5 | south  |         |
      | 3     | e5 | north  | move1   |
      | 4     | g5 | south  |         |
    When 1 register is played
    Then the game is running
    And robot 3 makes for "c5"

  Scenario: A team wins when the other racer is out
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [interference]
      flags: [e4]
      """
    And these robots:
      | robot | at | facing | program | lives |
      | 1     | a1 | north  |         | 3     |
      | 2     | c5 | south  | move1   | 1     |
      | 3     | e5 | south  |         | 3     |
      | 4     | g5 | south  |         | 3     |
    When 1 register is played
    Then robot 3 has won

  Scenario: Holding every flag wins, in any order
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [toggle-boggle]
      flags: [c1, b1]
      """
    And these robots:
      | robot | at | facing | program      |
      | 1     | a1 | east   | move1, move1 |
      | 2     | c5 | south  |              |
      | 3     | e5 | south  |              |
      | 4     | g5 | south  |              |
    When 1 register is played
    Then robot 3 makes for "c1"
    And 1 stands best
    When 1 register is played
    Then robot 3 has won

  Scenario: A destroyed robot sits out a round
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [toggle-boggle]
      flags: [c1, b1]
      """
    And these robots:
      | robot | at | facing | program |
      | 1     | a1 | north  | move1   |
      | 2     | c5 | south  |         |
      | 3     | e5 | south  |         |
      | 4     | g5 | south  |         |
    When the round is finished
    Then the robots are:
      | robot | at        |
      | 1     | destroyed |
    When the round is finished
    Then the robots are:
      | robot | at |
      | 1     | a1 |

  Scenario: In a war zone the last team with lives wins
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [war-zone]
      """
    And these robots:
      | robot | at | facing | program | lives |
      | 1     | a1 | north  |         | 1     |
      | 2     | c5 | south  | move1   | 1     |
    Then robot 1 has 1 option
    And robot 1 makes for "c5"
    When 1 register is played
    Then robot 1 has won

  Scenario: The other flag, brought home, wins at the end of the round
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [capture-the-flag]
      flags: [a3, h3]
      """
    And these robots:
      | robot | at | facing | program                     | options |
      | 1     | g3 | east   | move1, u-turn, move3, move1 |         |
      | 2     | h5 | south  |                             |         |
    When 1 register is played
    Then robot 1 makes for "a3"
    When 4 registers are played
    Then the game is running
    When the round is finished
    Then robot 1 has won

  Scenario: A pushed intruder drops the flag and is sent back, and the flag can be reset
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [capture-the-flag]
      flags: [a3, h3]
      """
    And these robots:
      | robot | at | facing | program         | options |
      | 1     | g3 | east   | move1, back     |         |
      | 2     | g5 | north  | -, move1, move1 |         |
    When 3 registers are played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 3     |
    And there is no "Carrier" fact
    And the rule "touching one's own dropped flag at home resets it" has fired

  Scenario: A carrier that falls drops the flag where it last stood
    Given the board:
      """
      game: roborally
      size: 8x5
      rules: [capture-the-flag]
      flags: [a3, h3]
      """
    And these robots:
      | robot | at | facing | program      | options |
      | 1     | g3 | east   | move1, move1 |         |
      | 2     | a5 | south  |              |         |
    When 2 registers are played
    Then there is no "Carrier" fact
    And robot 1 makes for "h3"
