# language: da
Egenskab: Lovlige og ulovlige træk

  Baggrund:
    Givet et nyt spil

  @DA-2
  Scenarie: Brikken får spillerens nummer, og turen går videre
    Når der sættes en brik i række 0, kolonne 2
    Så er svaret sandt
    Og har spiller 2 turen
    Når der sættes en brik i række 2, kolonne 1
    Så er svaret sandt
    Og har spiller 1 turen
    Og er tilstanden RUNNING
    Og ser brættet sådan ud:
      | 0 | 0 | 1 |
      | 0 | 0 | 0 |
      | 0 | 2 | 0 |

  @DA-3
  Abstrakt Scenario: Et træk <hvor> ændrer ingenting
    Givet at der er sat brikker på "1,1 0,0 2,1"
    Når der sættes en brik i række <række>, kolonne <kolonne>
    Så er svaret falsk
    Og har spiller 2 turen
    Og er tilstanden RUNNING
    Og ser brættet sådan ud:
      | 2 | 0 | 0 |
      | 0 | 1 | 0 |
      | 0 | 1 | 0 |

    Eksempler:
      | hvor                    | række | kolonne |
      | på modstanderens brik   | 1     | 1       |
      | på ens egen brik        | 0     | 0       |
      | over brættet            | -1    | 0       |
      | under brættet           | 3     | 0       |
      | til venstre for brættet | 0     | -1      |
      | til højre for brættet   | 0     | 3       |

  @DA-3 @DA-4
  Scenarie: Efter en sejr kan ingen trække
    Givet at der er sat brikker på "0,0 1,0 0,1 1,1 0,2"
    Når der sættes en brik i række 1, kolonne 2
    Så er svaret falsk
    Og har spiller 1 turen
    Og er tilstanden WON
    Og ser brættet sådan ud:
      | 1 | 1 | 1 |
      | 2 | 2 | 0 |
      | 0 | 0 | 0 |
