description: Chess by the FIDE laws. Threefold repetition, fifty moves and bare material draw at once.
model: pieces
phases: [{name: repetition, after: ban}, {name: remark, runs: on-request}]
endings: {a player with no move loses: checkmate}
bots: {moves: 2200}
settings:
  claim-draws:
    default: false
    description: Whether fifty moves and the third repetition draw only if the player in turn plays "claim".
  draw-at-start:
    default: true
    formerly: false
    description: Whether a board with too little to mate with is drawn before the first move.
records:
  - {format: pgn, tags: {Variant: "|standard|normal|chess|from position"}, board: chess, settings: {claim-draws: true}}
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
    moved: ""
    passed: ""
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
