Feature: Misère

  Background:
    Given the board "tic-tac-toe"
    And the rules "misere"

  Scenario Outline: Whoever makes a line loses
    When the moves "<moves>" are played
    Then <winner> has won

    Examples:
      | moves                      | winner |
      | a1 a2 b1 b2 c1             | O      |
      | a1 a2 b1 b2 c3 c2          | X      |
      | a1 b1 c1 a2 b2 c2 b3 a3 c3 | O      |

  Scenario: A full board with no line is still a draw
    When the moves "a1 b2 b1 c1 a3 a2 c2 b3 c3" are played
    Then the game is a draw
