# language: da
Egenskab: Start og nulstilling
  Et spil begynder altid forfra på samme måde.

  @DA-1
  Scenarie: Et nyt spil er tomt, og spiller 1 begynder
    Givet et nyt spil
    Så ser brættet sådan ud:
      | 0 | 0 | 0 |
      | 0 | 0 | 0 |
      | 0 | 0 | 0 |
    Og har spiller 1 turen
    Og er tilstanden RUNNING

  @DA-1 @DA-6
  Abstrakt Scenario: Spillet nulstilles <hvornår>
    Givet at der er sat brikker på "<træk>"
    Så er tilstanden <før>
    Når spillet nulstilles
    Så ser brættet sådan ud:
      | 0 | 0 | 0 |
      | 0 | 0 | 0 |
      | 0 | 0 | 0 |
    Og har spiller 1 turen
    Og er tilstanden RUNNING

    Eksempler:
      | hvornår                | træk                                | før     |
      | midt i spiller 2's tur | 1,1                                 | RUNNING |
      | efter spiller 2's sejr | 0,0 1,0 0,1 1,1 2,2 1,2             | WON     |
      | efter uafgjort         | 0,0 1,1 0,1 0,2 2,0 1,0 1,2 2,1 2,2 | DRAW    |

  @DA-6
  Scenarie: Efter en nulstilling kan de brugte felter bruges igen
    Givet at der er sat brikker på "0,0 1,0 0,1 1,1 0,2"
    Når spillet nulstilles
    Og der sættes en brik i række 1, kolonne 0
    Så er svaret sandt
    Og ser brættet sådan ud:
      | 0 | 0 | 0 |
      | 1 | 0 | 0 |
      | 0 | 0 | 0 |
