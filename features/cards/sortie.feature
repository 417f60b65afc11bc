Feature: Sortie

  Scenario: A card moves a runner, and its player draws another
    Given the board "sortie"
    And these cards:
      | pile | player | cards              |
      | hand | White  | march leap recruit |
    Then the move "slant/b1-a2" is refused
    When the move "leap/c1-d3" is played
    Then d3 holds "White runner"
    And the cards are:
      | pile     | cards |
      | discards | leap  |
    And the rule "each player draws up to a full hand" has fired

  Scenario: A recruit comes on the home row
    Given the board "sortie"
    And these cards:
      | pile | player | cards   |
      | hand | White  | recruit |
      | deck |        |         |
    Then the legal moves are "recruit/a1 recruit/e1"

  Scenario: A spy sees the rival's hand, and plays again
    Given the board "sortie"
    And these cards:
      | pile | player | cards                         |
      | hand | White  | spy march march               |
      | hand | Black  | leap slant sabotage           |
      | deck |        | march march march march march |
    Then White cannot see the card "leap"
    When the move "spy" is played
    Then White can see the card "leap"
    And Black cannot see the card "march"
    And it is White's turn

  Scenario: A sabotage discards the rival's hand
    Given the board "sortie"
    And these cards:
      | pile | player | cards                                           |
      | hand | White  | sabotage slant slant                            |
      | hand | Black  | leap leap leap                                  |
      | deck |        | march march march march march march march march |
    When the move "sabotage" is played
    Then the cards are:
      | pile     | player | cards                   |
      | hand     | Black  | march march march       |
      | discards |        | leap leap leap sabotage |

  Scenario: A useless card is discarded, and the discards become the deck again
    Given the board:
      """
      game: sortie
      grid: BB/2/WW
      settings: {hand: 1}
      cards:
        orders: [{name: recruit, count: 3, ways: "", text: Nothing.}, {name: march, count: 0, ways: ahead}]
      """
    Then the legal moves are "recruit"
    When the move "recruit" is played
    Then the rule "a deck that runs low is shuffled with the discards" has fired

  Scenario Outline: A runner wins on the far row, or by taking the last
    Given the board:
      """
      game: sortie
      grid: <grid>
      cards:
        orders: [{name: march, count: 12, ways: ahead}]
      """
    When the move "<move>" is played
    Then White has won

    Examples:
      | grid    | move        |
      | 1B/W1/2 | march/a2-a3 |
      | 2/B1/W1 | march/a1xa2 |

  Scenario: After 200 moves it is a draw
    Given the board:
      """
      game: sortie
      grid: B/1/W
      cards:
        orders: [{name: x, count: 12, ways: left}]
      """
    When the moves "x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x" are played
    And the moves "x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x" are played
    And the moves "x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x" are played
    And the moves "x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x x" are played
    Then the game is a draw
