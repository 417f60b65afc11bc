# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  chess: "3a8ac1c7de82d3b36a9a709bd003bda31c5979bf517019c6ee3192ac0069b98a"
without: []
settings: {}
board: |
  game: chess
  name: Chess
  description: Mate the other king.
  players: [White, Black]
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
start: {}
choices:
  - {player: White, kind: move, picks: [f2f3], then: {f2: gone, f3: White pawn}}
  - {player: Black, kind: move, picks: [h7h6], then: {h6: Black pawn, h7: gone}}
  - {player: White, kind: move, picks: [b2b3], then: {b2: gone, b3: White pawn}}
  - {player: Black, kind: move, picks: [b7b5], then: {b5: Black pawn, b7: gone}}
  - {player: White, kind: move, picks: [a2a4], then: {a2: gone, a4: White pawn}}
  - {player: Black, kind: move, picks: [a7a5], then: {a5: Black pawn, a7: gone}}
  - {player: White, kind: move, picks: [e2e4], then: {e2: gone, e4: White pawn}}
  - player: Black
    kind: move
    picks: [c8a6]
    then:
      a6: Black bishop
      c8: gone
      quiet: 1
  - player: White
    kind: move
    picks: [f1d3]
    then:
      d3: White bishop
      f1: gone
      quiet: 2
  - {player: Black, kind: move, picks: [d8c8], then: {c8: Black queen, d8: gone, quiet: 3}}
  - player: White
    kind: move
    picks: [h2h4]
    then:
      h2: gone
      h4: White pawn
      quiet: "0"
  - {player: Black, kind: move, picks: [e7e6], then: {e6: Black pawn, e7: gone}}
  - player: White
    kind: move
    picks: [b1c3]
    then:
      b1: gone
      c3: White knight
      quiet: 1
  - player: Black
    kind: move
    picks: [b5b4]
    then:
      b4: Black pawn
      b5: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d1e2], then: {d1: gone, e2: White queen, quiet: 1}}
  - player: Black
    kind: move
    picks: [e6e5]
    then:
      e5: Black pawn
      e6: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [c1a3]
    then:
      a3: White bishop
      c1: gone
      quiet: 1
  - player: Black
    kind: move
    picks: [f8c5]
    then:
      c5: Black bishop
      f8: gone
      quiet: 2
  - {player: White, kind: move, picks: [a1d1], then: {a1: gone, d1: White rook, quiet: 3}}
  - {player: Black, kind: move, picks: [e8f8], then: {e8: gone, f8: Black king, quiet: 4}}
  - player: White
    kind: move
    picks: [g2g3]
    then:
      g2: gone
      g3: White pawn
      quiet: "0"
  - {player: Black, kind: move, picks: [c5g1], then: {c5: gone, g1: Black bishop}}
  - player: White
    kind: move
    picks: [c3b1]
    then:
      b1: White knight
      c3: gone
      quiet: 1
  - player: Black
    kind: move
    picks: [g1e3]
    then:
      e3: Black bishop
      g1: gone
      quiet: 2
  - {player: White, kind: move, picks: [e2f2], then: {e2: gone, f2: White queen, quiet: 3}}
  - player: Black
    kind: move
    picks: [c7c5]
    then:
      c5: Black pawn
      c7: gone
      quiet: "0"
  - {player: White, kind: move, picks: [f2g2], then: {f2: gone, g2: White queen, quiet: 1}}
  - player: Black
    kind: move
    picks: [e3d2]
    then:
      d2: Black bishop
      e3: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d1d2], then: {d1: gone, d2: White rook}}
  - {player: Black, kind: move, picks: [g7g5], then: {g5: Black pawn, g7: gone}}
  - player: White
    kind: move
    picks: [e1g1]
    then:
      e1: gone
      f1: White rook
      g1: White king
      h1: gone
      quiet: 1
  - player: Black
    kind: move
    picks: [h6h5]
    then:
      h5: Black pawn
      h6: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d2e2], then: {d2: gone, e2: White rook, quiet: 1}}
  - player: Black
    kind: move
    picks: [a6b7]
    then:
      a6: gone
      b7: Black bishop
      quiet: 2
  - {player: White, kind: move, picks: [g2h1], then: {g2: gone, h1: White queen, quiet: 3}}
  - player: Black
    kind: move
    picks: [g8f6]
    then:
      f6: Black knight
      g8: gone
      quiet: 4
  - {player: White, kind: move, picks: [e2f2], then: {e2: gone, f2: White rook, quiet: 5}}
  - player: Black
    kind: move
    picks: [d7d5]
    then:
      d5: Black pawn
      d7: gone
      quiet: "0"
  - {player: White, kind: move, picks: [a3b4], then: {a3: gone, b4: White bishop}}
  - {player: Black, kind: move, picks: [c8c6], then: {c6: Black queen, c8: gone, quiet: 1}}
  - {player: White, kind: move, picks: [f1d1], then: {d1: White rook, f1: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [h8h7], then: {h7: Black rook, h8: gone, quiet: 3}}
  - {player: White, kind: move, picks: [d1c1], then: {c1: White rook, d1: gone, quiet: 4}}
  - {player: Black, kind: move, picks: [f8g7], then: {f8: gone, g7: Black king, quiet: 5}}
  - {player: White, kind: move, picks: [f2g2], then: {f2: gone, g2: White rook, quiet: 6}}
  - {player: Black, kind: move, picks: [g7h8], then: {g7: gone, h8: Black king, quiet: 7}}
  - {player: White, kind: move, picks: [c1f1], then: {c1: gone, f1: White rook, quiet: 8}}
  - {player: Black, kind: move, picks: [h8g7], then: {g7: Black king, h8: gone, quiet: 9}}
  - {player: White, kind: move, picks: [g2d2], then: {d2: White rook, g2: gone, quiet: 10}}
  - player: Black
    kind: move
    picks: [b7a6]
    then:
      a6: Black bishop
      b7: gone
      quiet: 11
  - player: White
    kind: move
    picks: [d3b5]
    then:
      b5: White bishop
      d3: gone
      quiet: 12
  - player: Black
    kind: move
    picks: [f6g8]
    then:
      f6: gone
      g8: Black knight
      quiet: 13
  - {player: White, kind: move, picks: [d2g2], then: {d2: gone, g2: White rook, quiet: 14}}
  - player: Black
    kind: move
    picks: [a6c8]
    then:
      a6: gone
      c8: Black bishop
      quiet: 15
  - {player: White, kind: move, picks: [g2e2], then: {e2: White rook, g2: gone, quiet: 16}}
  - player: Black
    kind: move
    picks: [c6d7]
    then:
      c6: gone
      d7: Black queen
      quiet: 17
  - player: White
    kind: move
    picks: [h1h2]
    then:
      h1: gone
      h2: White queen
      quiet: 18
  - player: Black
    kind: move
    picks: [d7c7]
    then:
      c7: Black queen
      d7: gone
      quiet: 19
  - player: White
    kind: move
    picks: [b4c5]
    then:
      b4: gone
      c5: White bishop
      quiet: "0"
  - {player: Black, kind: move, picks: [g7h8], then: {g7: gone, h8: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [f1c1], then: {c1: White rook, f1: gone, quiet: 2}}
  - player: Black
    kind: move
    picks: [b8c6]
    then:
      b8: gone
      c6: Black knight
      quiet: 3
  - player: White
    kind: move
    picks: [c5a3]
    then:
      a3: White bishop
      c5: gone
      quiet: 4
  - player: Black
    kind: move
    picks: [c6b8]
    then:
      b8: Black knight
      c6: gone
      quiet: 5
  - player: White
    kind: move
    picks: [c2c4]
    then:
      c2: gone
      c4: White pawn
      quiet: "0"
  - {player: Black, kind: move, picks: [g5h4], then: {g5: gone, h4: Black pawn}}
  - {player: White, kind: move, picks: [b3b4], then: {b3: gone, b4: White pawn}}
  - {player: Black, kind: move, picks: [a5b4], then: {a5: gone, b4: Black pawn}}
  - {player: White, kind: move, picks: [g1f2], then: {f2: White king, g1: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [h8g7], then: {g7: Black king, h8: gone, quiet: 2}}
  - {player: White, kind: move, picks: [h2g2], then: {g2: White queen, h2: gone, quiet: 3}}
  - {player: Black, kind: move, picks: [g7f8], then: {f8: Black king, g7: gone, quiet: 4}}
  - {player: White, kind: move, picks: [c1e1], then: {c1: gone, e1: White rook, quiet: 5}}
  - player: Black
    kind: move
    picks: [b8d7]
    then:
      b8: gone
      d7: Black knight
      quiet: 6
  - player: White
    kind: move
    picks: [g3g4]
    then:
      g3: gone
      g4: White pawn
      quiet: "0"
  - {player: Black, kind: move, picks: [h5g4], then: {g4: Black pawn, h5: gone}}
  - {player: White, kind: move, picks: [e2e3], then: {e2: gone, e3: White rook, quiet: 1}}
  - {player: Black, kind: move, picks: [c7c6], then: {c6: Black queen, c7: gone, quiet: 2}}
  - {player: White, kind: move, picks: [g2h1], then: {g2: gone, h1: White queen, quiet: 3}}
  - {player: Black, kind: move, picks: [f8g7], then: {f8: gone, g7: Black king, quiet: 4}}
  - player: White
    kind: move
    picks: [a3b2]
    then:
      a3: gone
      b2: White bishop
      quiet: 5
  - {player: Black, kind: move, picks: [c6c5], then: {c5: Black queen, c6: gone, quiet: 6}}
  - {player: White, kind: move, picks: [f2f1], then: {f1: White king, f2: gone, quiet: 7}}
  - {player: Black, kind: move, picks: [a8a5], then: {a5: Black rook, a8: gone, quiet: 8}}
  - {player: White, kind: move, picks: [e3d3], then: {d3: White rook, e3: gone, quiet: 9}}
  - {player: Black, kind: move, picks: [a5a6], then: {a5: gone, a6: Black rook, quiet: 10}}
  - player: White
    kind: move
    picks: [e4d5]
    then:
      d5: White pawn
      e4: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a6b6], then: {a6: gone, b6: Black rook, quiet: 1}}
  - {player: White, kind: move, picks: [e1e4], then: {e1: gone, e4: White rook, quiet: 2}}
  - {player: Black, kind: move, picks: [c5c7], then: {c5: gone, c7: Black queen, quiet: 3}}
  - player: White
    kind: move
    picks: [f3f4]
    then:
      f3: gone
      f4: White pawn
      quiet: "0"
  - player: Black
    kind: move
    picks: [c8a6]
    then:
      a6: Black bishop
      c8: gone
      quiet: 1
  - {player: White, kind: move, picks: [e4e3], then: {e3: White rook, e4: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [h7h8], then: {h7: gone, h8: Black rook, quiet: 3}}
  - player: White
    kind: move
    picks: [b2c3]
    then:
      b2: gone
      c3: White bishop
      quiet: 4
  - {player: Black, kind: move, picks: [g7h7], then: {g7: gone, h7: Black king, quiet: 5}}
  - {player: White, kind: move, picks: [d3d1], then: {d1: White rook, d3: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [b6h6], then: {b6: gone, h6: Black rook, quiet: 7}}
  - {player: White, kind: move, picks: [f1e2], then: {e2: White king, f1: gone, quiet: 8}}
  - {player: Black, kind: move, picks: [c7c6], then: {c6: Black queen, c7: gone, quiet: 9}}
  - player: White
    kind: move
    picks: [h1f3]
    then:
      f3: White queen
      h1: gone
      quiet: 10
  - player: Black
    kind: move
    picks: [c6c5]
    then:
      c5: Black queen
      c6: gone
      quiet: 11
  - player: White
    kind: move
    picks: [f3e4]
    then:
      e4: White queen
      f3: gone
      quiet: 12
  - {player: Black, kind: move, picks: [h6g6], then: {g6: Black rook, h6: gone, quiet: 13}}
  - player: White
    kind: move
    picks: [b1a3]
    then:
      a3: White knight
      b1: gone
      quiet: 14
  - player: Black
    kind: move
    picks: [a6b5]
    then:
      a6: gone
      b5: Black bishop
      quiet: "0"
  - {player: White, kind: move, picks: [f4f5], then: {f4: gone, f5: White pawn}}
  - player: Black
    kind: move
    picks: [b5c6]
    then:
      b5: gone
      c6: Black bishop
      quiet: 1
  - {player: White, kind: move, picks: [e4f3], then: {e4: gone, f3: White queen, quiet: 2}}
  - player: Black
    kind: move
    picks: [c5c4]
    then:
      c4: Black queen
      c5: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d1d3], then: {d1: gone, d3: White rook, quiet: 1}}
  - player: Black
    kind: move
    picks: [f7f6]
    then:
      f6: Black pawn
      f7: gone
      quiet: "0"
  - {player: White, kind: move, picks: [e2d2], then: {d2: White king, e2: gone, quiet: 1}}
  - player: Black
    kind: move
    picks: [d7b6]
    then:
      b6: Black knight
      d7: gone
      quiet: 2
  - {player: White, kind: move, picks: [e3e4], then: {e3: gone, e4: White rook, quiet: 3}}
  - {player: Black, kind: move, picks: [c4a6], then: {a6: Black queen, c4: gone, quiet: 4}}
  - player: White
    kind: move
    picks: [f3g4]
    then:
      f3: gone
      g4: White queen
      quiet: "0"
  - player: Black
    kind: move
    picks: [b6c8]
    then:
      b6: gone
      c8: Black knight
      quiet: 1
  - {player: White, kind: move, picks: [d3f3], then: {d3: gone, f3: White rook, quiet: 2}}
  - {player: Black, kind: move, picks: [a6b6], then: {a6: gone, b6: Black queen, quiet: 3}}
  - {player: White, kind: move, picks: [e4e3], then: {e3: White rook, e4: gone, quiet: 4}}
  - player: Black
    kind: move
    picks: [h4h3]
    then:
      h3: Black pawn
      h4: gone
      quiet: "0"
  - {player: White, kind: move, picks: [g4e4], then: {e4: White queen, g4: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [b6c5], then: {b6: gone, c5: Black queen, quiet: 2}}
  - player: White
    kind: move
    picks: [c3b2]
    then:
      b2: White bishop
      c3: gone
      quiet: 3
  - {player: Black, kind: move, picks: [c5a7], then: {a7: Black queen, c5: gone, quiet: 4}}
  - {player: White, kind: move, picks: [e4h4], then: {e4: gone, h4: White queen, quiet: 5}}
  - player: Black
    kind: move
    picks: [g8h6]
    then:
      g8: gone
      h6: Black knight
      quiet: 6
  - player: White
    kind: move
    picks: [b2c3]
    then:
      b2: gone
      c3: White bishop
      quiet: 7
  - player: Black
    kind: move
    picks: [e5e4]
    then:
      e4: Black pawn
      e5: gone
      quiet: "0"
  - {player: White, kind: move, picks: [h4h5], then: {h4: gone, h5: White queen, quiet: 1}}
  - player: Black
    kind: move
    picks: [c6d5]
    then:
      c6: gone
      d5: Black bishop
      quiet: "0"
  - {player: White, kind: move, picks: [d2c1], then: {c1: White king, d2: gone, quiet: 1}}
  - player: Black
    kind: move
    picks: [a7e3]
    then:
      a7: gone
      e3: Black queen
      quiet: "0"
  - player: White
    kind: move
    picks: [c3d2]
    then:
      c3: gone
      d2: White bishop
      quiet: 1
  - {player: Black, kind: move, picks: [g6g7], then: {g6: gone, g7: Black rook, quiet: 2}}
  - {player: White, kind: move, picks: [c1d1], then: {c1: gone, d1: White king, quiet: 3}}
  - {player: Black, kind: move, picks: [e3f4], then: {e3: gone, f4: Black queen, quiet: 4}}
  - player: White
    kind: move
    picks: [h5h3]
    then:
      h3: White queen
      h5: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [e4e3], then: {e3: Black pawn, e4: gone}}
  - {player: White, kind: move, picks: [a4a5], then: {a4: gone, a5: White pawn}}
  - {player: Black, kind: move, picks: [d5f3], then: {d5: gone, f3: Black bishop}}
  - {player: White, kind: move, picks: [h3f3], then: {f3: White queen, h3: gone}}
  - player: Black
    kind: move
    picks: [h6g4]
    then:
      g4: Black knight
      h6: gone
      quiet: 1
  - {player: White, kind: move, picks: [f3e4], then: {e4: White queen, f3: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [h8d8], then: {d8: Black rook, h8: gone, quiet: 3}}
  - {player: White, kind: move, picks: [e4e5], then: {e4: gone, e5: White queen, quiet: 4}}
  - player: Black
    kind: move
    picks: [g4e5]
    then:
      e5: Black knight
      g4: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [a3b5]
    then:
      a3: gone
      b5: White knight
      quiet: 1
  - {player: Black, kind: move, picks: [d8g8], then: {d8: gone, g8: Black rook, quiet: 2}}
  - player: White
    kind: move
    picks: [b5d6]
    then:
      b5: gone
      d6: White knight
      quiet: 3
  - player: Black
    kind: move
    picks: [e5c6]
    then:
      c6: Black knight
      e5: gone
      quiet: 4
  - player: White
    kind: move
    picks: [d6c4]
    then:
      c4: White knight
      d6: gone
      quiet: 5
  - {player: Black, kind: move, picks: [g7d7], then: {d7: Black rook, g7: gone, quiet: 6}}
  - player: White
    kind: move
    picks: [c4e5]
    then:
      c4: gone
      e5: White knight
      quiet: 7
  - {player: Black, kind: move, picks: [d7c7], then: {c7: Black rook, d7: gone, quiet: 8}}
  - player: White
    kind: move
    picks: [e5g6]
    then:
      e5: gone
      g6: White knight
      quiet: 9
  - player: Black
    kind: move
    picks: [f4h6]
    then:
      f4: gone
      h6: Black queen
      quiet: 10
  - player: White
    kind: move
    picks: [g6h8]
    then:
      g6: gone
      h8: White knight
      quiet: 11
  - player: Black
    kind: move
    picks: [c6a7]
    then:
      a7: Black knight
      c6: gone
      quiet: 12
  - player: White
    kind: move
    picks: [h8f7]
    then:
      f7: White knight
      h8: gone
      quiet: 13
  - {player: Black, kind: move, picks: [g8g6], then: {g6: Black rook, g8: gone, quiet: 14}}
  - player: White
    kind: move
    picks: [a5a6]
    then:
      a5: gone
      a6: White pawn
      quiet: "0"
  - {player: Black, kind: move, picks: [h6h4], then: {h4: Black queen, h6: gone, quiet: 1}}
  - player: White
    kind: move
    picks: [f7e5]
    then:
      e5: White knight
      f7: gone
      quiet: 2
  - {player: Black, kind: move, picks: [c7b7], then: {b7: Black rook, c7: gone, quiet: 3}}
  - player: White
    kind: move
    picks: [e5d3]
    then:
      d3: White knight
      e5: gone
      quiet: 4
  - {player: Black, kind: move, picks: [h4f2], then: {f2: Black queen, h4: gone, quiet: 5}}
  - {player: White, kind: move, picks: [d1c1], then: {c1: White king, d1: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [f2h4], then: {f2: gone, h4: Black queen, quiet: 7}}
  - {player: White, kind: move, picks: [c1d1], then: {c1: gone, d1: White king, quiet: 8}}
  - {player: Black, kind: move, picks: [b7f7], then: {b7: gone, f7: Black rook, quiet: 9}}
  - player: White
    kind: move
    picks: [d3f4]
    then:
      d3: gone
      f4: White knight
      quiet: 10
  - {player: Black, kind: move, picks: [g6g5], then: {g5: Black rook, g6: gone, quiet: 11}}
  - player: White
    kind: move
    picks: [f4g6]
    then:
      f4: gone
      g6: White knight
      quiet: 12
  - player: Black
    kind: move
    picks: [b4b3]
    then:
      b3: Black pawn
      b4: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [g6e7]
    then:
      e7: White knight
      g6: gone
      quiet: 1
  - player: Black
    kind: move
    picks: [b3b2]
    then:
      b2: Black pawn
      b3: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [e7g8]
    then:
      e7: gone
      g8: White knight
      quiet: 1
  - {player: Black, kind: move, picks: [h4g3], then: {g3: Black queen, h4: gone, quiet: 2}}
  - player: White
    kind: move
    picks: [g8h6]
    then:
      g8: gone
      h6: White knight
      quiet: 3
  - {player: Black, kind: move, picks: [g3h2], then: {g3: gone, h2: Black queen, quiet: 4}}
  - player: White
    kind: move
    picks: [h6g4]
    then:
      g4: White knight
      h6: gone
      quiet: 5
  - player: Black
    kind: move
    picks: [e3e2]
    then:
      e2: Black pawn
      e3: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d1c2], then: {c2: White king, d1: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [h2h3], then: {h2: gone, h3: Black queen, quiet: 2}}
  - player: White
    kind: move
    picks: [d2f4]
    then:
      d2: gone
      f4: White bishop
      quiet: 3
  - {player: Black, kind: move, picks: [g5g7], then: {g5: gone, g7: Black rook, quiet: 4}}
  - player: White
    kind: move
    picks: [f4h6]
    then:
      f4: gone
      h6: White bishop
      quiet: 5
  - {player: Black, kind: move, picks: [h3a3], then: {a3: Black queen, h3: gone, quiet: 6}}
  - player: White
    kind: move
    picks: [h6g7]
    then:
      g7: White bishop
      h6: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a3g3], then: {a3: gone, g3: Black queen, quiet: 1}}
  - player: White
    kind: move
    picks: [g4e3]
    then:
      e3: White knight
      g4: gone
      quiet: 2
  - player: Black
    kind: move
    picks: [b2b1r]
    then:
      b1: Black rook
      b2: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [g7h8]
    then:
      g7: gone
      h8: White bishop
      quiet: 1
  - {player: Black, kind: move, picks: [b1h1], then: {b1: gone, h1: Black rook, quiet: 2}}
  - player: White
    kind: move
    picks: [e3g4]
    then:
      e3: gone
      g4: White knight
      quiet: 3
  - {player: Black, kind: move, picks: [g3d6], then: {d6: Black queen, g3: gone, quiet: 4}}
  - {player: White, kind: move, picks: [c2b2], then: {b2: White king, c2: gone, quiet: 5}}
  - {player: Black, kind: move, picks: [d6e5], then: {d6: gone, e5: Black queen, quiet: 6}}
  - {player: White, kind: move, picks: [b2a3], then: {a3: White king, b2: gone, quiet: 7}}
  - {player: Black, kind: move, picks: [h1h5], then: {h1: gone, h5: Black rook, quiet: 8}}
  - player: White
    kind: move
    picks: [g4e5]
    then:
      e5: White knight
      g4: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [f7d7], then: {d7: Black rook, f7: gone, quiet: 1}}
  - player: White
    kind: move
    picks: [h8g7]
    then:
      g7: White bishop
      h8: gone
      quiet: 2
  - player: Black
    kind: move
    picks: [c8d6]
    then:
      c8: gone
      d6: Black knight
      quiet: 3
  - player: White
    kind: move
    picks: [e5d3]
    then:
      d3: White knight
      e5: gone
      quiet: 4
  - player: Black
    kind: move
    picks: [e2e1b]
    then:
      e1: Black bishop
      e2: gone
      quiet: "0"
  - {player: White, kind: move, picks: [d3e1], then: {d3: gone, e1: White knight}}
  - {player: Black, kind: move, picks: [h7g7], then: {g7: Black king, h7: gone}}
  - player: White
    kind: move
    picks: [e1f3]
    then:
      e1: gone
      f3: White knight
      quiet: 1
  - player: Black
    kind: move
    picks: [d6c8]
    then:
      c8: Black knight
      d6: gone
      quiet: 2
  - player: White
    kind: move
    picks: [f3g1]
    then:
      f3: gone
      g1: White knight
      quiet: 3
  - {player: Black, kind: move, picks: [d7f7], then: {d7: gone, f7: Black rook, quiet: 4}}
  - player: White
    kind: move
    picks: [g1f3]
    then:
      f3: White knight
      g1: gone
      quiet: 5
  - {player: Black, kind: move, picks: [g7f8], then: {f8: Black king, g7: gone, quiet: 6}}
  - {player: White, kind: move, picks: [a3b3], then: {a3: gone, b3: White king, quiet: 7}}
  - {player: Black, kind: move, picks: [h5h7], then: {h5: gone, h7: Black rook, quiet: 8}}
  - player: White
    kind: move
    picks: [f3d4]
    then:
      d4: White knight
      f3: gone
      quiet: 9
  - {player: Black, kind: move, picks: [f7e7], then: {e7: Black rook, f7: gone, quiet: 10}}
  - player: White
    kind: move
    picks: [d4e2]
    then:
      d4: gone
      e2: White knight
      quiet: 11
  - {player: Black, kind: move, picks: [e7e8], then: {e7: gone, e8: Black rook, quiet: 12}}
  - {player: White, kind: move, picks: [b3c4], then: {b3: gone, c4: White king, quiet: 13}}
  - {player: Black, kind: move, picks: [h7f7], then: {f7: Black rook, h7: gone, quiet: 14}}
  - {player: White, kind: move, picks: [c4c3], then: {c3: White king, c4: gone, quiet: 15}}
  - {player: Black, kind: move, picks: [f8g8], then: {f8: gone, g8: Black king, quiet: 16}}
  - {player: White, kind: move, picks: [c3b3], then: {b3: White king, c3: gone, quiet: 17}}
  - {player: Black, kind: move, picks: [e8e7], then: {e7: Black rook, e8: gone, quiet: 18}}
  - {player: White, kind: move, picks: [b3a3], then: {a3: White king, b3: gone, quiet: 19}}
  - {player: Black, kind: move, picks: [g8g7], then: {g7: Black king, g8: gone, quiet: 20}}
  - player: White
    kind: move
    picks: [e2g1]
    then:
      e2: gone
      g1: White knight
      quiet: 21
  - {player: Black, kind: move, picks: [e7c7], then: {c7: Black rook, e7: gone, quiet: 22}}
  - {player: White, kind: move, picks: [a3a2], then: {a2: White king, a3: gone, quiet: 23}}
  - {player: Black, kind: move, picks: [c7c6], then: {c6: Black rook, c7: gone, quiet: 24}}
  - {player: White, kind: move, picks: [a2b1], then: {a2: gone, b1: White king, quiet: 25}}
  - {player: Black, kind: move, picks: [c6b6], then: {b6: Black rook, c6: gone, quiet: 26}}
  - {player: White, kind: move, picks: [b1c1], then: {b1: gone, c1: White king, quiet: 27}}
  - {player: Black, kind: move, picks: [g7f8], then: {f8: Black king, g7: gone, quiet: 28}}
  - {player: White, kind: move, picks: [c1d2], then: {c1: gone, d2: White king, quiet: 29}}
  - player: Black
    kind: move
    picks: [b6a6]
    then:
      a6: Black rook
      b6: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [g1e2]
    then:
      e2: White knight
      g1: gone
      quiet: 1
  - {player: Black, kind: move, picks: [a6c6], then: {a6: gone, c6: Black rook, quiet: 2}}
  - player: White
    kind: move
    picks: [e2c1]
    then:
      c1: White knight
      e2: gone
      quiet: 3
  - {player: Black, kind: move, picks: [f7g7], then: {f7: gone, g7: Black rook, quiet: 4}}
  - player: White
    kind: move
    picks: [c1e2]
    then:
      c1: gone
      e2: White knight
      quiet: 5
  - {player: Black, kind: move, picks: [f8g8], then: {f8: gone, g8: Black king, quiet: 6}}
  - player: White
    kind: move
    picks: [e2c1]
    then:
      c1: White knight
      e2: gone
      quiet: 7
  - player: Black
    kind: move
    picks: [c8d6]
    then:
      c8: gone
      d6: Black knight
      quiet: 8
  - {player: White, kind: move, picks: [d2e1], then: {d2: gone, e1: White king, quiet: 9}}
  - {player: Black, kind: move, picks: [g7g1], then: {g1: Black rook, g7: gone, quiet: 10}}
  - {player: White, kind: move, picks: [e1f2], then: {e1: gone, f2: White king, quiet: 11}}
  - {player: Black, kind: move, picks: [c6c3], then: {c3: Black rook, c6: gone, quiet: 12}}
  - player: White
    kind: move
    picks: [c1e2]
    then:
      c1: gone
      e2: White knight
      quiet: 13
  - player: Black
    kind: move
    picks: [a7c8]
    then:
      a7: gone
      c8: Black knight
      quiet: 14
  - player: White
    kind: move
    picks: [f2g1]
    then:
      f2: gone
      g1: White king
      quiet: "0"
  - player: Black
    kind: move
    picks: [d6e4]
    then:
      d6: gone
      e4: Black knight
      quiet: 1
  - player: White
    kind: move
    picks: [e2c3]
    then:
      c3: White knight
      e2: gone
      quiet: "0"
  - player: Black
    kind: move
    picks: [e4d6]
    then:
      d6: Black knight
      e4: gone
      quiet: 1
  - player: White
    kind: move
    picks: [c3e2]
    then:
      c3: gone
      e2: White knight
      quiet: 2
  - player: Black
    kind: move
    picks: [d6e4]
    then:
      d6: gone
      e4: Black knight
      quiet: 3
  - {player: White, kind: move, picks: [g1h1], then: {g1: gone, h1: White king, quiet: 4}}
  - player: Black
    kind: move
    picks: [e4g3]
    then:
      e4: gone
      g3: Black knight
      quiet: 5
  - {player: White, kind: move, picks: [h1g2], then: {g2: White king, h1: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [g8f7], then: {f7: Black king, g8: gone, quiet: 7}}
  - player: White
    kind: move
    picks: [e2c1]
    then:
      c1: White knight
      e2: gone
      quiet: 8
  - player: Black
    kind: move
    picks: [g3f5]
    then:
      f5: Black knight
      g3: gone
      quiet: "0"
  - {player: White, kind: move, picks: [g2f1], then: {f1: White king, g2: gone, quiet: 1}}
  - player: Black
    kind: move
    picks: [f5h4]
    then:
      f5: gone
      h4: Black knight
      quiet: 2
  - {player: White, kind: move, picks: [f1g1], then: {f1: gone, g1: White king, quiet: 3}}
  - {player: Black, kind: move, picks: [f7g8], then: {f7: gone, g8: Black king, quiet: 4}}
  - {player: White, kind: move, picks: [g1f2], then: {f2: White king, g1: gone, quiet: 5}}
  - player: Black
    kind: move
    picks: [h4f3]
    then:
      f3: Black knight
      h4: gone
      quiet: 6
  - {player: White, kind: move, picks: [f2g2], then: {f2: gone, g2: White king, quiet: 7}}
  - player: Black
    kind: move
    picks: [f3d2]
    then:
      d2: Black knight
      f3: gone
      quiet: 8
  - {player: White, kind: move, picks: [g2g1], then: {g1: White king, g2: gone, quiet: 9}}
  - player: Black
    kind: move
    picks: [f6f5]
    then:
      f5: Black pawn
      f6: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [c1d3]
    then:
      c1: gone
      d3: White knight
      quiet: 1
  - player: Black
    kind: move
    picks: [d2f3]
    then:
      d2: gone
      f3: Black knight
      quiet: 2
  - {player: White, kind: move, picks: [g1f1], then: {f1: White king, g1: gone, quiet: 3}}
  - player: Black
    kind: move
    picks: [c8e7]
    then:
      c8: gone
      e7: Black knight
      quiet: 4
  - player: White
    kind: move
    picks: [d3e1]
    then:
      d3: gone
      e1: White knight
      quiet: 5
  - player: Black
    kind: move
    picks: [f3g5]
    then:
      f3: gone
      g5: Black knight
      quiet: 6
  - player: White
    kind: move
    picks: [e1g2]
    then:
      e1: gone
      g2: White knight
      quiet: 7
  - {player: Black, kind: move, picks: [g8g7], then: {g7: Black king, g8: gone, quiet: 8}}
  - player: White
    kind: move
    picks: [g2e3]
    then:
      e3: White knight
      g2: gone
      quiet: 9
  - {player: Black, kind: move, picks: [g7h6], then: {g7: gone, h6: Black king, quiet: 10}}
  - player: White
    kind: move
    picks: [e3d1]
    then:
      d1: White knight
      e3: gone
      quiet: 11
  - player: Black
    kind: move
    picks: [g5e4]
    then:
      e4: Black knight
      g5: gone
      quiet: 12
  - player: White
    kind: move
    picks: [d1b2]
    then:
      b2: White knight
      d1: gone
      quiet: 13
  - {player: Black, kind: move, picks: [h6h7], then: {h6: gone, h7: Black king, quiet: 14}}
  - player: White
    kind: move
    picks: [b2a4]
    then:
      a4: White knight
      b2: gone
      quiet: 15
  - {player: Black, kind: move, picks: [h7g7], then: {g7: Black king, h7: gone, quiet: 16}}
  - player: White
    kind: move
    picks: [a4c5]
    then:
      a4: gone
      c5: White knight
      quiet: 17
  - player: Black
    kind: move
    picks: [e4d6]
    then:
      d6: Black knight
      e4: gone
      quiet: 18
  - player: White
    kind: move
    picks: [c5a6]
    then:
      a6: White knight
      c5: gone
      quiet: 19
  - player: Black
    kind: move
    picks: [f5f4]
    then:
      f4: Black pawn
      f5: gone
      quiet: "0"
  - player: White
    kind: move
    picks: [a6c7]
    then:
      a6: gone
      c7: White knight
      quiet: 1
  - player: Black
    kind: move
    picks: [d6e8]
    then:
      d6: gone
      e8: Black knight
      quiet: 2
  - {player: White, kind: move, picks: [f1g1], then: {f1: gone, g1: White king, quiet: 3}}
  - player: Black
    kind: move
    picks: [e7c6]
    then:
      c6: Black knight
      e7: gone
      quiet: 4
  - {player: White, kind: move, picks: [g1f1], then: {f1: White king, g1: gone, quiet: 5}}
  - player: Black
    kind: move
    picks: [c6d8]
    then:
      c6: gone
      d8: Black knight
      quiet: 6
  - {player: White, kind: move, picks: [f1g1], then: {f1: gone, g1: White king, quiet: 7}}
  - player: Black
    kind: move
    picks: [d8c6]
    then:
      c6: Black knight
      d8: gone
      quiet: 8
  - player: White
    kind: move
    picks: [c7b5]
    then:
      b5: White knight
      c7: gone
      quiet: 9
  - {player: Black, kind: move, picks: [g7f7], then: {f7: Black king, g7: gone, quiet: 10}}
  - {player: White, kind: move, picks: [g1h2], then: {g1: gone, h2: White king, quiet: 11}}
  - player: Black
    kind: move
    picks: [c6b4]
    then:
      b4: Black knight
      c6: gone
      quiet: 12
  - {player: White, kind: move, picks: [h2g2], then: {g2: White king, h2: gone, quiet: 13}}
  - player: Black
    kind: move
    picks: [e8f6]
    then:
      e8: gone
      f6: Black knight
      quiet: 14
  - player: White
    kind: move
    picks: [b5c7]
    then:
      b5: gone
      c7: White knight
      quiet: 15
  - player: Black
    kind: move
    picks: [f6e4]
    then:
      e4: Black knight
      f6: gone
      quiet: 16
  - {player: White, kind: move, picks: [g2h3], then: {g2: gone, h3: White king, quiet: 17}}
  - player: Black
    kind: move
    picks: [f4f3]
    then:
      f3: Black pawn
      f4: gone
      quiet: "0"
  - {player: White, kind: move, picks: [h3h2], then: {h2: White king, h3: gone, quiet: 1}}
  - player: Black
    kind: move
    picks: [e4c3]
    then:
      c3: Black knight
      e4: gone
      quiet: 2
  - player: White
    kind: move
    picks: [c7e8]
    then:
      c7: gone
      e8: White knight
      quiet: 3
  - player: Black
    kind: move
    picks: [f7e8]
    then:
      e8: Black king
      f7: gone
      quiet: "0"
  - {player: White, kind: move, picks: [h2h1], then: {h1: White king, h2: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [e8d8], then: {d8: Black king, e8: gone, quiet: 2}}
  - {player: White, kind: move, picks: [h1h2], then: {h1: gone, h2: White king, quiet: 3}}
  - player: Black
    kind: move
    picks: [b4a6]
    then:
      a6: Black knight
      b4: gone
      quiet: 4
  - {player: White, kind: move, picks: [h2g3], then: {g3: White king, h2: gone, quiet: 5}}
  - {player: Black, kind: move, picks: [d8d7], then: {d7: Black king, d8: gone, quiet: 6}}
  - {player: White, kind: move, picks: [g3f2], then: {f2: White king, g3: gone, quiet: 7}}
  - player: Black
    kind: move
    picks: [c3d5]
    then:
      c3: gone
      d5: Black knight
      quiet: 8
  - {player: White, kind: move, picks: [f2g1], then: {f2: gone, g1: White king, quiet: 9}}
  - {player: Black, kind: move, picks: [d7d6], then: {d6: Black king, d7: gone, quiet: 10}}
  - {player: White, kind: move, picks: [g1f1], then: {f1: White king, g1: gone, quiet: 11}}
  - {player: Black, kind: move, picks: [d6e5], then: {d6: gone, e5: Black king, quiet: 12}}
  - {player: White, kind: move, picks: [f1e1], then: {e1: White king, f1: gone, quiet: 13}}
  - {player: Black, kind: move, picks: [e5d4], then: {d4: Black king, e5: gone, quiet: 14}}
  - {player: White, kind: move, picks: [e1f1], then: {e1: gone, f1: White king, quiet: 15}}
  - player: Black
    kind: move
    picks: [d5e3]
    then:
      d5: gone
      e3: Black knight
      quiet: 16
  - {player: White, kind: move, picks: [f1f2], then: {f1: gone, f2: White king, quiet: 17}}
  - player: Black
    kind: move
    picks: [e3f1]
    then:
      e3: gone
      f1: Black knight
      quiet: 18
  - player: White
    kind: move
    picks: [f2f3]
    then:
      f2: gone
      f3: White king
      quiet: "0"
  - {player: Black, kind: move, picks: [d4c5], then: {c5: Black king, d4: gone, quiet: 1}}
  - {player: White, kind: move, picks: [f3e2], then: {e2: White king, f3: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [c5b4], then: {b4: Black king, c5: gone, quiet: 3}}
  - {player: White, kind: move, picks: [e2f3], then: {e2: gone, f3: White king, quiet: 4}}
  - {player: Black, kind: move, picks: [b4c3], then: {b4: gone, c3: Black king, quiet: 5}}
  - {player: White, kind: move, picks: [f3f4], then: {f3: gone, f4: White king, quiet: 6}}
  - player: Black
    kind: move
    picks: [a6c7]
    then:
      a6: gone
      c7: Black knight
      quiet: 7
  - {player: White, kind: move, picks: [f4e5], then: {e5: White king, f4: gone, quiet: 8}}
  - player: Black
    kind: move
    picks: [f1e3]
    then:
      e3: Black knight
      f1: gone
      quiet: 9
  - {player: White, kind: move, picks: [e5d6], then: {d6: White king, e5: gone, quiet: 10}}
  - player: Black
    kind: move
    picks: [c7d5]
    then:
      c7: gone
      d5: Black knight
      quiet: 11
  - {player: White, kind: move, picks: [d6e5], then: {d6: gone, e5: White king, quiet: 12}}
  - player: Black
    kind: move
    picks: [e3f5]
    then:
      e3: gone
      f5: Black knight
      quiet: 13
  - {player: White, kind: move, picks: [e5e4], then: {e4: White king, e5: gone, quiet: 14}}
  - player: Black
    kind: move
    picks: [f5h6]
    then:
      f5: gone
      h6: Black knight
      quiet: 15
  - {player: White, kind: move, picks: [e4f3], then: {e4: gone, f3: White king, quiet: 16}}
  - player: Black
    kind: move
    picks: [d5e7]
    then:
      d5: gone
      e7: Black knight
      quiet: 17
  - {player: White, kind: move, picks: [f3g3], then: {f3: gone, g3: White king, quiet: 18}}
  - player: Black
    kind: move
    picks: [e7g8]
    then:
      e7: gone
      g8: Black knight
      quiet: 19
  - {player: White, kind: move, picks: [g3h2], then: {g3: gone, h2: White king, quiet: 20}}
  - player: Black
    kind: move
    picks: [g8e7]
    then:
      e7: Black knight
      g8: gone
      quiet: 21
  - {player: White, kind: move, picks: [h2h1], then: {h1: White king, h2: gone, quiet: 22}}
  - {player: Black, kind: move, picks: [c3d3], then: {c3: gone, d3: Black king, quiet: 23}}
  - {player: White, kind: move, picks: [h1g1], then: {g1: White king, h1: gone, quiet: 24}}
  - player: Black
    kind: move
    picks: [h6f7]
    then:
      f7: Black knight
      h6: gone
      quiet: 25
  - {player: White, kind: move, picks: [g1f1], then: {f1: White king, g1: gone, quiet: 26}}
  - {player: Black, kind: move, picks: [d3d2], then: {d2: Black king, d3: gone, quiet: 27}}
  - {player: White, kind: move, picks: [f1g2], then: {f1: gone, g2: White king, quiet: 28}}
  - {player: Black, kind: move, picks: [d2e1], then: {d2: gone, e1: Black king, quiet: 29}}
  - {player: White, kind: move, picks: [g2f3], then: {f3: White king, g2: gone, quiet: 30}}
  - {player: Black, kind: move, picks: [e1f1], then: {e1: gone, f1: Black king, quiet: 31}}
  - {player: White, kind: move, picks: [f3g4], then: {f3: gone, g4: White king, quiet: 32}}
  - {player: Black, kind: move, picks: [f1g1], then: {f1: gone, g1: Black king, quiet: 33}}
  - {player: White, kind: move, picks: [g4h4], then: {g4: gone, h4: White king, quiet: 34}}
  - player: Black
    kind: move
    picks: [f7d8]
    then:
      d8: Black knight
      f7: gone
      quiet: 35
  - {player: White, kind: move, picks: [h4g5], then: {g5: White king, h4: gone, quiet: 36}}
  - player: Black
    kind: move
    picks: [d8f7]
    then:
      d8: gone
      f7: Black knight
      quiet: 37
  - {player: White, kind: move, picks: [g5g4], then: {g4: White king, g5: gone, quiet: 38}}
  - {player: Black, kind: move, picks: [g1g2], then: {g1: gone, g2: Black king, quiet: 39}}
  - {player: White, kind: move, picks: [g4h4], then: {g4: gone, h4: White king, quiet: 40}}
  - {player: Black, kind: move, picks: [g2h1], then: {g2: gone, h1: Black king, quiet: 41}}
  - {player: White, kind: move, picks: [h4h3], then: {h3: White king, h4: gone, quiet: 42}}
  - player: Black
    kind: move
    picks: [f7d6]
    then:
      d6: Black knight
      f7: gone
      quiet: 43
  - {player: White, kind: move, picks: [h3g4], then: {g4: White king, h3: gone, quiet: 44}}
  - player: Black
    kind: move
    picks: [d6e4]
    then:
      d6: gone
      e4: Black knight
      quiet: 45
  - {player: White, kind: move, picks: [g4h3], then: {g4: gone, h3: White king, quiet: 46}}
  - player: Black
    kind: move
    picks: [e4d2]
    then:
      d2: Black knight
      e4: gone
      quiet: 47
  - {player: White, kind: move, picks: [h3g4], then: {g4: White king, h3: gone, quiet: 48}}
  - {player: Black, kind: move, picks: [h1h2], then: {h1: gone, h2: Black king, quiet: 49}}
  - {player: White, kind: move, picks: [g4h5], then: {g4: gone, h5: White king, quiet: 50}}
  - player: Black
    kind: move
    picks: [d2c4]
    then:
      c4: Black knight
      d2: gone
      quiet: 51
  - {player: White, kind: move, picks: [h5h4], then: {h4: White king, h5: gone, quiet: 52}}
  - player: Black
    kind: move
    picks: [c4e5]
    then:
      c4: gone
      e5: Black knight
      quiet: 53
  - {player: White, kind: move, picks: [h4g5], then: {g5: White king, h4: gone, quiet: 54}}
  - player: Black
    kind: move
    picks: [e5f3]
    then:
      e5: gone
      f3: Black knight
      quiet: 55
  - {player: White, kind: move, picks: [g5g4], then: {g4: White king, g5: gone, quiet: 56}}
  - player: Black
    kind: move
    picks: [e7c8]
    then:
      c8: Black knight
      e7: gone
      quiet: 57
  - {player: White, kind: move, picks: [g4h5], then: {g4: gone, h5: White king, quiet: 58}}
  - player: Black
    kind: move
    picks: [f3d4]
    then:
      d4: Black knight
      f3: gone
      quiet: 59
  - {player: White, kind: move, picks: [h5g6], then: {g6: White king, h5: gone, quiet: 60}}
  - player: Black
    kind: move
    picks: [d4e2]
    then:
      d4: gone
      e2: Black knight
      quiet: 61
  - {player: White, kind: move, picks: [g6f5], then: {f5: White king, g6: gone, quiet: 62}}
  - player: Black
    kind: move
    picks: [e2g1]
    then:
      e2: gone
      g1: Black knight
      quiet: 63
  - {player: White, kind: move, picks: [f5g5], then: {f5: gone, g5: White king, quiet: 64}}
  - player: Black
    kind: move
    picks: [g1e2]
    then:
      e2: Black knight
      g1: gone
      quiet: 65
  - {player: White, kind: move, picks: [g5h6], then: {g5: gone, h6: White king, quiet: 66}}
  - player: Black
    kind: move
    picks: [e2g1]
    then:
      e2: gone
      g1: Black knight
      quiet: 67
  - {player: White, kind: move, picks: [h6g7], then: {g7: White king, h6: gone, quiet: 68}}
  - {player: Black, kind: move, picks: [h2h1], then: {h1: Black king, h2: gone, quiet: 69}}
  - {player: White, kind: move, picks: [g7f8], then: {f8: White king, g7: gone, quiet: 70}}
  - player: Black
    kind: move
    picks: [g1e2]
    then:
      e2: Black knight
      g1: gone
      quiet: 71
  - {player: White, kind: move, picks: [f8g8], then: {f8: gone, g8: White king, quiet: 72}}
  - player: Black
    kind: move
    picks: [e2c1]
    then:
      c1: Black knight
      e2: gone
      quiet: 73
  - {player: White, kind: move, picks: [g8h7], then: {g8: gone, h7: White king, quiet: 74}}
  - {player: Black, kind: move, picks: [h1g2], then: {g2: Black king, h1: gone, quiet: 75}}
  - {player: White, kind: move, picks: [h7g7], then: {g7: White king, h7: gone, quiet: 76}}
  - player: Black
    kind: move
    picks: [c8a7]
    then:
      a7: Black knight
      c8: gone
      quiet: 77
  - {player: White, kind: move, picks: [g7g8], then: {g7: gone, g8: White king, quiet: 78}}
  - {player: Black, kind: move, picks: [g2g1], then: {g1: Black king, g2: gone, quiet: 79}}
  - {player: White, kind: move, picks: [g8f7], then: {f7: White king, g8: gone, quiet: 80}}
  - player: Black
    kind: move
    picks: [c1a2]
    then:
      a2: Black knight
      c1: gone
      quiet: 81
  - {player: White, kind: move, picks: [f7g8], then: {f7: gone, g8: White king, quiet: 82}}
  - {player: Black, kind: move, picks: [g1h2], then: {g1: gone, h2: Black king, quiet: 83}}
  - {player: White, kind: move, picks: [g8f7], then: {f7: White king, g8: gone, quiet: 84}}
  - {player: Black, kind: move, picks: [h2g3], then: {g3: Black king, h2: gone, quiet: 85}}
  - {player: White, kind: move, picks: [f7f8], then: {f7: gone, f8: White king, quiet: 86}}
  - {player: Black, kind: move, picks: [g3f2], then: {f2: Black king, g3: gone, quiet: 87}}
  - {player: White, kind: move, picks: [f8f7], then: {f7: White king, f8: gone, quiet: 88}}
  - {player: Black, kind: move, picks: [f2g2], then: {f2: gone, g2: Black king, quiet: 89}}
  - {player: White, kind: move, picks: [f7g7], then: {f7: gone, g7: White king, quiet: 90}}
  - player: Black
    kind: move
    picks: [a2b4]
    then:
      a2: gone
      b4: Black knight
      quiet: 91
  - {player: White, kind: move, picks: [g7f6], then: {f6: White king, g7: gone, quiet: 92}}
  - {player: Black, kind: move, picks: [g2g3], then: {g2: gone, g3: Black king, quiet: 93}}
  - {player: White, kind: move, picks: [f6f5], then: {f5: White king, f6: gone, quiet: 94}}
  - {player: Black, kind: move, picks: [g3f2], then: {f2: Black king, g3: gone, quiet: 95}}
  - {player: White, kind: move, picks: [f5f6], then: {f5: gone, f6: White king, quiet: 96}}
  - {player: Black, kind: move, picks: [f2g3], then: {f2: gone, g3: Black king, quiet: 97}}
  - {player: White, kind: move, picks: [f6f7], then: {f6: gone, f7: White king, quiet: 98}}
  - player: Black
    kind: move
    picks: [b4a6]
    then:
      a6: Black knight
      b4: gone
      quiet: 99
  - player: White
    kind: move
    picks: [f7g6]
    then:
      f7: gone
      g6: White king
      quiet: 100
      result: draw
result: draw
