Feature: Robots' lasers do double damage

  Scenario: A robot's beam does two damage, and the board's still one
    Given the board:
      """
      game: roborally
      size: 3x2
      lasers:
        - {at: c1, fires: south}
      """
    And the rules "double-lasers"
    And these robots:
      | robot | at | facing |
      | 1     | a2 | east   |
      | 2     | c2 | west   |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 1     | 2      |
      | 2     | 3      |
