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
words: {}
