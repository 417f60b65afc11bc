description: Pawns step ahead and take aslant, and the first on the far row wins.
model: pieces
pieces:
  pawn: {tokens: [P, p]}
board:
  players: [White, Black]
  look: chequered
  zones: {goal: [top, bottom]}
  grid: |2
       a b c d e f g h
    8  p p p p p p p p
    7  p p p p p p p p
    6  . . . . . . . .
    5  . . . . . . . .
    4  . . . . . . . .
    3  . . . . . . . .
    2  P P P P P P P P
    1  P P P P P P P P
