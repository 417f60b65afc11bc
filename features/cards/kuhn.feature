Feature: Kuhn poker

  Background:
    Given the board "kuhn"
    And these cards:
      | pile | player | cards |
      | hand | North  | J     |
      | hand | South  | K     |

  Scenario: Each sees only their own card
    Then the cards are:
      | pile | cards |
      | deck | Q     |
    And North can see the card "J"
    And North cannot see the card "K"
    And North cannot see the card "Q"
    And the legal moves are "check bet"

  Scenario: A bet is called or folded to, and a fold shows nothing
    When the moves "check bet" are played
    Then the legal moves are "call fold"
    When the move "fold" is played
    Then North cannot see the card "K"

  Scenario: A call shows both cards
    When the moves "bet call" are played
    Then North can see the card "K"
    And South cannot see the card "Q"

  Scenario Outline: The pot after <moves>
    When the moves "<moves>" are played
    Then <winner> has won
    And North has a score of <north>
    And South has a score of <south>

    Examples:
      | moves          | winner | north | south |
      | check check    | South  | -1    | 1     |
      | check bet fold | South  | -1    | 1     |
      | check bet call | South  | -2    | 2     |
      | bet fold       | North  | 1     | -1    |
      | bet call       | South  | -2    | 2     |
