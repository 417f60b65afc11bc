Feature: Lasers fire all at once

  Background:
    Given the board:
      """
      game: roborally
      grid: |
        . O . .
        . O . .
      lasers:
        - {at: a1, fires: east}
      """

  Scenario: Beams pass over pits
    Given these robots:
      | robot | at | facing |
      | 1     | c1 | north  |
      | 2     | a2 | east   |
      | 3     | d2 | south  |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 1     | 1      |
      | 3     | 1      |

  Scenario: A robot that is destroyed now still fires and still shields
    Given these robots:
      | robot | at | facing | damage |
      | 1     | c1 | south  | 9      |
      | 2     | d1 | north  | 0      |
      | 3     | c2 | south  | 0      |
    When 1 register is played
    Then the robots are:
      | robot | at        | damage |
      | 1     | destroyed |        |
      | 2     | d1        | 0      |
      | 3     | c2        | 1      |

  Scenario: Two robots destroy each other
    Given these robots:
      | robot | at | facing | damage |
      | 1     | c2 | east   | 9      |
      | 2     | d2 | west   | 9      |
    When 1 register is played
    Then the robots are:
      | robot | at        | lives |
      | 1     | destroyed | 2     |
      | 2     | destroyed | 2     |

  Scenario: A robot that is down is hit, and does not fire
    Given these robots:
      | robot | at | facing | power |
      | 1     | c2 | east   | down  |
      | 2     | d2 | west   | on    |
    When 1 register is played
    Then the robots are:
      | robot | damage |
      | 1     | 1      |
      | 2     | 0      |

  Scenario Outline: Ten damage or more destroys, and nine does not
    Given these robots:
      | robot | at | facing | damage   |
      | 1     | c1 | north  | <damage> |
      | 2     | c2 | north  | 0        |
    When 1 register is played
    Then the robots are:
      | robot | at   | lives   |
      | 1     | <at> | <lives> |

    Examples:
      | damage | at        | lives |
      | 7      | c1        | 3     |
      | 8      | destroyed | 2     |
      | 9      | destroyed | 2     |
