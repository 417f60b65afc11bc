# The steps in Danish, which drive ruleboard.tictactoe.Engine.
code: "da"
sections:
  Kryds og bolle; rækker og kolonner tælles fra 0:
    - step: story-new
      say: ['et nyt spil']
      example: Givet et nyt spil
    - step: engine-place-all
      say: ['(at )der er sat brikker på {string}']
      example: Givet at der er sat brikker på "0,0 1,1"
      note: Række og kolonne for hvert træk. De skal alle være lovlige.
    - step: engine-place
      say: ['der sættes en brik i række {int}, kolonne {int}']
      example: Når der sættes en brik i række 0, kolonne 2
    - step: engine-reset
      say: ['spillet nulstilles']
      example: Når spillet nulstilles
    - step: engine-true
      say: ['er svaret sandt']
      example: Så er svaret sandt
    - step: engine-false
      say: ['er svaret falsk']
      example: Så er svaret falsk
    - step: engine-board
      say: ['ser brættet sådan ud(:)']
      example: |
        Så ser brættet sådan ud:
          | 1 | 0 | 1 |
          | 0 | 2 | 0 |
          | 0 | 0 | 0 |
    - step: engine-player
      say: ['har spiller {int} turen']
      example: Så har spiller 2 turen
    - step: engine-state
      say: ['er tilstanden {word}']
      example: Så er tilstanden RUNNING
      note: RUNNING, WON eller DRAW.
words: {}
