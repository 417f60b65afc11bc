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
  Brikker, terninger og point:
    - step: boardText
      example: |
        Givet brættet:
          """
          game: go
          size: 5x5
          """
    - step: nextRolls
      example: Givet de næste slag er "2 0 4"
    - step: moveRefused
      example: Så afvises trækket "a1"
    - step: moveRefusedBecause
      example: Så afvises trækket "c3-b4" fordi "taking is compulsory"
    - step: legalMoves
      example: Så er de lovlige træk "a3 b3"
    - step: moveCount
      example: Så er antallet af lovlige træk 7
    - step: turn
      example: Så er White i trækket
    - step: boardShows
      example: |
        Så viser brættet:
          """
          X .
          . O
          """
    - step: placeHolds
      example: Så rummer e4 "White pawn"
    - step: pieceCount
      example: Så har White 9 brikker på brættet
    - step: counter
      example: Så er tælleren "hand of White" 8
    - step: rating
      example: Så er trækket "e5" vurderet til 8
    - step: standsBest
      example: Så står White bedst
    - step: score
      example: Så har White pointtallet 7,5
    - step: won
      example: Så har White vundet spillet
    - step: draw
      example: Så ender spillet uafgjort
    - step: running
      example: Så er spillet i gang
  Mange partier:
    - step: manyGames
      example: Når 500 partier spilles af "bot,bot"
    - step: allFinished
      example: Så er ingen partier afbrudt
    - step: medianLength
      example: Så er medianlængden mellem 8 og 10
    - step: mostWins
      example: Så vinder ingen spiller mere end 60 % af partierne
    - step: mostDraws
      example: Så ender højst 10 % af partierne uafgjort
    - step: even
      example: Så er spillet lige inden for 5 procentpoint
    - step: fired
      example: Så er reglen "a line ends the game" blevet udløst
    - step: notFired
      example: Så er reglen "a line ends the game" ikke blevet udløst
  Kort i bunker:
    - step: playerCount
      example: Givet der er 3 spillere
    - step: stackCards
      example: |
        Givet disse kort:
          | bunke | spiller | kort     |
          | hand  | North   | 2C 5D QS |
    - step: cardsAre
      example: |
        Så ligger kortene sådan:
          | bunke | spiller | kort     |
          | hand  | North   | 2C 5D QS |
    - step: canSee
      example: Så ser North kortet "QS"
    - step: cannotSee
      example: Så ser South ikke kortet "QS"
words:
  pile: [bunke]
  player: [spiller]
  cards: [kort]
