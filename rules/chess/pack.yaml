description: Chess by the FIDE laws. Threefold repetition, fifty moves and bare material draw at once.
model: pieces
phases: [{name: repetition, after: ban}]
pieces:
  king: {tokens: [K, k], glyph: "♚", look: glyph}
  queen: {tokens: [Q, q], glyph: "♛", look: glyph}
  rook: {tokens: [R, r], glyph: "♜", look: glyph}
  bishop: {tokens: [B, b], glyph: "♝", look: glyph}
  knight: {tokens: [N, n], glyph: "♞", look: glyph}
  pawn: {tokens: [P, p], glyph: "♟", look: glyph}
counters:
  quiet: {of: game, shown: false}
board:
  players: [White, Black]
  look: chequered
  notation: plain
  zones:
    home: [bottom, top]
    pawns: [row 2, row -2]
    promotion: [top, bottom]
  grid: |2
       a b c d e f g h
    8  r n b q k b n r
    7  p p p p p p p p
    6  . . . . . . . .
    5  . . . . . . . .
    4  . . . . . . . .
    3  . . . . . . . .
    2  P P P P P P P P
    1  R N B Q K B N R
