Feature: The deals and the dice, which other scenarios fix

  Scenario: Kuhn poker deals one shuffled card to each
    Given the board "kuhn"
    And the seed 3
    Then the cards are:
      | pile | player | cards |
      | deck |        | Q     |
      | hand | North  | K     |
      | hand | South  | J     |

  Scenario: Goofspiel shuffles its prizes
    Given the board "goofspiel"
    And the setting "cards" is "3"
    And the seed 3
    Then the cards are:
      | pile  | cards |
      | prize | 3     |

  Scenario: Goofspiel is won by a single point
    Given the board "goofspiel"
    And the setting "cards" is "3"
    And the seed 3
    When the moves "3 3 1 2 2 1" are played
    Then North has won

  Scenario: Liar's dice gives each player dice of six sides
    Given the board "liars-dice"
    And the seed 1
    Then the cards are:
      | pile | player | cards |
      | cup  | North  | 4 3   |
      | cup  | South  | 6 4   |

  Scenario: Pig's die has six sides, and only the latest roll lies there
    Given the board "pig"
    And the seed 1
    When the move "roll" is played
    Then the counter "pot" is 3
    When the move "roll" is played
    Then the cards are:
      | pile | cards |
      | die  | 4     |

  Scenario: Sortie deals each player a hand of the shuffled deck
    Given the board "sortie"
    And the seed 1
    Then the cards are:
      | pile | player | cards               |
      | hand | White  | slant slant recruit |
      | hand | Black  | march march slant   |
    And the legal moves are "slant/b1-c2 slant/b1-a2 slant/c1-d2 slant/c1-b2 slant/d1-e2 slant/d1-c2 recruit/a1 recruit/e1"
    When the move "slant/d1-e2" is played
    Then it is Black's turn

  Scenario: Sortie's first hands are dealt a card at a time
    Given the board "sortie"
    And the setting "hand" is "2"
    And the seed 3
    Then the cards are:
      | pile | player | cards         |
      | hand | White  | recruit slant |
      | hand | Black  | slant march   |

  Scenario: Sortie's discards are shuffled in once the deck is down to a hand
    Given the board:
      """
      game: sortie
      cards: {orders: [{name: x, count: 12, ways: left}]}
      grid: |
        B
        .
        W
      """
    When the moves "x x x" are played
    Then the cards are:
      | pile     | cards |
      | discards |       |

  Scenario: That shuffle mixes them with the rest
    Given the board "sortie"
    And the seed 40
    When the moves "slant/b1-c2 march/b7-a7 march/c2-c3 march/d7-d6 slant/d1-e2 recruit/b7" are played
    And the moves "sabotage march/b7-b6 sabotage" are played
    Then the cards are:
      | pile | player | cards            |
      | hand | White  | slant spy march  |
      | hand | Black  | leap slant slant |

  Scenario: The deck's last card is drawn too
    Given the board:
      """
      game: sortie
      settings: {hand: 2}
      cards: {orders: [{name: recruit, count: 3}, {name: march, count: 0, ways: ahead}]}
      grid: |
        B B
        . .
        W W
      """
    When the move "recruit" is played
    Then the cards are:
      | pile | player | cards           |
      | deck |        |                 |
      | hand | White  | recruit recruit |

  Scenario: Hearts deals thirteen shuffled cards to each, and they pass only once
    Given the board "hearts"
    And the seed 1
    Then the cards are:
      | pile | player | cards                                  |
      | hand | North  | AS 3C 7S 4D AC 9D 7C 2H 3D 7H JC 9S JS |
    When North answers "pass" with "AS JC 4D"
    And East answers "pass" with "TH 5S 8H"
    And South answers "pass" with "KD 5H 7D"
    And West answers "pass" with "TS 4H 9H"
    And the moves "2C 3C" are played
    Then it is East's turn
