Feature: Rules say what is odd about a board

  Scenario: A line that cannot fit
    Given the board "tic-tac-toe"
    And the setting "line" is "4"
    Then the rules warn the designer "no line of 4 fits on this board"

  Scenario: A line that just fits
    Given the board "tic-tac-toe"
    Then the rules warn the designer ""

  Scenario: A mark that floats
    Given the board:
      """
      game: lines
      rules: [gravity]
      grid: |
        . . .
        X O .
        . X .
      """
    Then the rules warn the designer "the mark on a2 floats above an empty square"

  Scenario: A portal with no twin
    Given the board:
      """
      game: roborally
      rules: [portal]
      grid: |
        . @ .
      docks: [a1]
      flags: [c1]
      """
    And a game starts with 1 robot
    Then the rules warn the designer "the portal on b1 has no twin"
