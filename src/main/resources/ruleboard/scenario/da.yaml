# What `ruleboard steps` lists in Danish. A step is named by its annotated method.
code: "da"
sections:
  Kryds og bolle; rækker og kolonner tælles fra 0:
    - step: newGame
      example: Givet et nyt spil
    - step: enginePlaceAll
      example: Givet at der er sat brikker på "0,0 1,1"
      note: Række og kolonne for hvert træk. De skal alle være lovlige.
    - step: enginePlace
      example: Når der sættes en brik i række 0, kolonne 2
    - step: engineReset
      example: Når spillet nulstilles
    - step: engineTrue
      example: Så er svaret sandt
    - step: engineFalse
      example: Så er svaret falsk
    - step: engineBoard
      example: |
        Så ser brættet sådan ud:
          | 1 | 0 | 1 |
          | 0 | 2 | 0 |
          | 0 | 0 | 0 |
    - step: enginePlayer
      example: Så har spiller 2 turen
    - step: engineState
      example: Så er tilstanden RUNNING
      note: RUNNING, WON eller DRAW.
  Bræt, regler og træk:
    - step: board
      example: Givet brættet "tic-tac-toe"
    - step: rules
      example: Givet reglerne "gravity"
    - step: moves
      example: Når trækkene "a1 b2" spilles
  Fakta, som reglerne erklærer:
    - step: addFacts
      example: |
        Givet disse "Shield"-fakta:
          | player | strength |
          | X      | 2        |
      note: Tilføjes, når spillet er sat op. En kolonne for hvert felt, der betyder noget.
    - step: setFacts
      example: |
        Givet kun disse "Shield"-fakta:
          | player | strength |
          | X      | 2        |
      note: Det samme, i stedet for dem, som reglerne har lavet.
    - step: factsAre
      example: |
        Så er "Shield"-fakta:
          | player | strength |
          | X      | 1        |
      note: Alle af typen, i vilkårlig rækkefølge og med valgfrie kolonner.
    - step: noFacts
      example: Så findes der ingen "Shield"-fakta
words: {}
