# language: da
Egenskab: Sejr og uafgjort

  @DA-4
  Abstrakt Scenario: Spiller <vinder> får tre på stribe i <linje>
    Givet at der er sat brikker på "<træk>"
    Så er tilstanden RUNNING
    Når der sættes en brik i række <række>, kolonne <kolonne>
    Så er svaret sandt
    Og er tilstanden WON
    Og har spiller <vinder> turen

    Eksempler:
      | linje                 | træk                | række | kolonne | vinder |
      | øverste række         | 0,0 1,0 0,1 1,1     | 0     | 2       | 1      |
      | midterste række       | 0,0 1,0 0,1 1,1 2,2 | 1     | 2       | 2      |
      | nederste række        | 2,0 1,0 2,2 1,1     | 2     | 1       | 1      |
      | venstre kolonne       | 0,0 0,1 1,0 1,1     | 2     | 0       | 1      |
      | midterste kolonne     | 0,0 0,1 1,0 1,1 2,2 | 2     | 1       | 2      |
      | højre kolonne         | 2,2 0,1 1,2 1,1     | 0     | 2       | 1      |
      | den faldende diagonal | 0,0 0,1 2,2 0,2     | 1     | 1       | 1      |
      | den stigende diagonal | 0,0 2,0 0,1 1,1 2,2 | 0     | 2       | 2      |

  @DA-5 @DA-3
  Scenarie: Et fuldt bræt uden tre på stribe er uafgjort
    Givet at der er sat brikker på "0,0 1,1 0,1 0,2 2,0 1,0 1,2 2,1"
    Så er tilstanden RUNNING
    Når der sættes en brik i række 2, kolonne 2
    Så er svaret sandt
    Og er tilstanden DRAW
    Og ser brættet sådan ud:
      | 1 | 1 | 2 |
      | 2 | 2 | 1 |
      | 1 | 2 | 1 |
    Når der sættes en brik i række 1, kolonne 1
    Så er svaret falsk
    Og er tilstanden DRAW

  @DA-5
  Scenarie: Tre på stribe i det niende træk er en sejr
    Givet at der er sat brikker på "0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0"
    Når der sættes en brik i række 2, kolonne 2
    Så er tilstanden WON
    Og har spiller 1 turen
