Feature: Hearts

  Rule: Passing

    Scenario Outline: Cards passed <way> stay known to whoever passed them
      Given the board "hearts"
      And the setting "pass" is "<way>"
      And these cards:
        | pile | player | cards                                  |
        | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC |
        | hand | East   | 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD |
        | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS |
        | hand | West   | 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH |
      When North answers "pass" with "2C KC AC"
      Then <receiver> cannot see the card "AC"
      When East answers "pass" with "2D 3D 4D"
      And South answers "pass" with "2S 3S 4S"
      And West answers "pass" with "2H 3H 4H"
      Then it is <receiver>'s turn
      And <receiver> can see the card "AC"
      And North can see the card "AC"
      And <other> cannot see the card "AC"
      And the move "AC" is refused because "2C leads"

      Examples:
        | way    | receiver | other |
        | left   | East     | South |
        | across | South    | West  |
        | right  | West     | East  |

  Rule: Tricks

    Background:
      Given the board "hearts"
      And the setting "pass" is "none"

    Scenario: What may be played, and who takes the trick
      Given these cards:
        | pile | player | cards                                  |
        | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D |
        | hand | East   | AC 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH |
        | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS KH |
        | hand | West   | 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH AS AD |
      When the move "2C" is played
      Then the move "3D" is refused because "follow suit"
      When the move "AC" is played
      Then the move "QS" is refused because "first trick"
      And the move "KH" is refused because "first trick"
      When the moves "2S AS" are played
      Then it is East's turn
      And the move "AH" is refused because "not broken"
      When the moves "3D QS AD 2D" are played
      Then West has a score of 13
      And it is West's turn
      When the moves "2H 3C AH KH" are played
      Then East has a score of 3

    Scenario: Whoever takes all 26 scores 0
      Given these cards:
        | pile | player | cards                                  |
        | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC |
        | hand | East   | 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD |
        | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS |
        | hand | West   | 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH |
      When the moves "2C 2D 2S 2H 3C 3D 3S 3H 4C 4D 4S 4H 5C 5D 5S 5H 6C 6D 6S 6H 7C 7D 7S 7H" are played
      And the moves "8C 8D 8S 8H 9C 9D 9S 9H TC TD TS TH JC JD JS JH QC QD QS QH KC KD KS KH" are played
      And the moves "AC AD AS AH" are played
      Then North has a score of 0
      And West has a score of 26
      And North has won

  Scenario: Whoever has only hearts may lead one
    Given these cards:
      | pile | player | cards                                  |
      | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D |
      | hand | East   | AC 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH |
      | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AH |
      | hand | West   | 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD AS |
    When the moves "2C AC 2S 3D 2H" are played
    Then the legal moves are "AH"

  Scenario: A heart may be thrown before hearts are broken, and then they may be led
    Given these cards:
      | pile | player | cards                                  |
      | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2H |
      | hand | East   | 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AH |
      | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS KH |
      | hand | West   | AC 3H 4H 5H 6H 7H 8H 9H TH JH QH AS AD |
    When the moves "2C 2D 2S AC AD 2H 3D 3S 3H" are played
    Then it is North's turn

  Scenario: On the first trick, the last card that is neither a heart nor QS must go
    Given these cards:
      | pile | player | cards                                  |
      | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC |
      | hand | East   | 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH QS 2D |
      | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS KH KS AS |
      | hand | West   | AH 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD |
    When the move "2C" is played
    Then the legal moves are "2D"

  Scenario: With only hearts and QS, any of them may go on the first trick
    Given these cards:
      | pile | player | cards                                  |
      | hand | North  | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC |
      | hand | East   | 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH QS |
      | hand | South  | 2S 3S 4S 5S 6S 7S 8S 9S TS JS AH KS AS |
      | hand | West   | 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD |
    When the move "2C" is played
    Then the number of legal moves is 13

  Scenario: Points that are spread are kept, and only the lowest score wins
    Given the seed 1
    When the moves "2C 7C QC 6C JD KD TD 4D KC 5C JC TC 7D 2D 9D 5D 9S QS 6S 4S 8C 4C TS AC" are played
    And the moves "7S 5S 3S 8S 6D 3D QD AD AH 6H 7H QH 2S 4H AS 8H 3C 9C KH 9H 8D KS 3H JS" are played
    And the moves "TH 5H JH 2H" are played
    Then North has a score of 2
    And East has a score of 16
    And North has won
