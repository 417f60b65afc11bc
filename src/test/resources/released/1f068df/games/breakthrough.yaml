# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  breakthrough: efdc8ef15a2da8a821117d4d42e6b70c5a331a0c04672c549e25b0d28891dab6
without: []
settings: {}
board: |
  game: breakthrough
  name: Breakthrough
  description: Pawns step ahead and take aslant. The first to reach the far row wins.
  players: [White, Black]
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
start: {}
choices:
  - {player: White, kind: move, picks: [g2-f3], then: {f3: White pawn, g2: gone}}
  - {player: Black, kind: move, picks: [f7-g6], then: {f7: gone, g6: Black pawn}}
  - {player: White, kind: move, picks: [c2-c3], then: {c2: gone, c3: White pawn}}
  - {player: Black, kind: move, picks: [e7-d6], then: {d6: Black pawn, e7: gone}}
  - {player: White, kind: move, picks: [d1-c2], then: {c2: White pawn, d1: gone}}
  - {player: Black, kind: move, picks: [e8-e7], then: {e7: Black pawn, e8: gone}}
  - {player: White, kind: move, picks: [h2-h3], then: {h2: gone, h3: White pawn}}
  - {player: Black, kind: move, picks: [g6-g5], then: {g5: Black pawn, g6: gone}}
  - {player: White, kind: move, picks: [f3-f4], then: {f3: gone, f4: White pawn}}
  - {player: Black, kind: move, picks: [d6-c5], then: {c5: Black pawn, d6: gone}}
  - {player: White, kind: move, picks: [d2-e3], then: {d2: gone, e3: White pawn}}
  - {player: Black, kind: move, picks: [g7-f6], then: {f6: Black pawn, g7: gone}}
  - {player: White, kind: move, picks: [a2-b3], then: {a2: gone, b3: White pawn}}
  - {player: Black, kind: move, picks: [a7-a6], then: {a6: Black pawn, a7: gone}}
  - {player: White, kind: move, picks: [f2-f3], then: {f2: gone, f3: White pawn}}
  - {player: Black, kind: move, picks: [h8-g7], then: {g7: Black pawn, h8: gone}}
  - {player: White, kind: move, picks: [e2-d3], then: {d3: White pawn, e2: gone}}
  - {player: Black, kind: move, picks: [g5-h4], then: {g5: gone, h4: Black pawn}}
  - {player: White, kind: move, picks: [d3-e4], then: {d3: gone, e4: White pawn}}
  - {player: Black, kind: move, picks: [f6-g5], then: {f6: gone, g5: Black pawn}}
  - {player: White, kind: move, picks: [e1-d2], then: {d2: White pawn, e1: gone}}
  - {player: Black, kind: move, picks: [c7-c6], then: {c6: Black pawn, c7: gone}}
  - {player: White, kind: move, picks: [f1-e2], then: {e2: White pawn, f1: gone}}
  - {player: Black, kind: move, picks: [c6-d5], then: {c6: gone, d5: Black pawn}}
  - {player: White, kind: move, picks: [c3-d4], then: {c3: gone, d4: White pawn}}
  - {player: Black, kind: move, picks: [g7-g6], then: {g6: Black pawn, g7: gone}}
  - {player: White, kind: move, picks: [f3-g4], then: {f3: gone, g4: White pawn}}
  - {player: Black, kind: move, picks: [e7-e6], then: {e6: Black pawn, e7: gone}}
  - {player: White, kind: move, picks: [b2-a3], then: {a3: White pawn, b2: gone}}
  - {player: Black, kind: move, picks: [d8-e7], then: {d8: gone, e7: Black pawn}}
  - {player: White, kind: move, picks: [f4-e5], then: {e5: White pawn, f4: gone}}
  - {player: Black, kind: move, picks: [g6-h5], then: {g6: gone, h5: Black pawn}}
  - {player: White, kind: move, picks: [b3-c4], then: {b3: gone, c4: White pawn}}
  - {player: Black, kind: move, picks: [c5-b4], then: {b4: Black pawn, c5: gone}}
  - {player: White, kind: move, picks: [g4xh5], then: {g4: gone, h5: White pawn}}
  - {player: Black, kind: move, picks: [d5xe4], then: {d5: gone, e4: Black pawn}}
  - {player: White, kind: move, picks: [c4-d5], then: {c4: gone, d5: White pawn}}
  - {player: Black, kind: move, picks: [b8-a7], then: {a7: Black pawn, b8: gone}}
  - {player: White, kind: move, picks: [c2-d3], then: {c2: gone, d3: White pawn}}
  - {player: Black, kind: move, picks: [b4xa3], then: {a3: Black pawn, b4: gone}}
  - {player: White, kind: move, picks: [b1-c2], then: {b1: gone, c2: White pawn}}
  - {player: Black, kind: move, picks: [e6xd5], then: {d5: Black pawn, e6: gone}}
  - {player: White, kind: move, picks: [e3-f4], then: {e3: gone, f4: White pawn}}
  - {player: Black, kind: move, picks: [d5-c4], then: {c4: Black pawn, d5: gone}}
  - {player: White, kind: move, picks: [d4-c5], then: {c5: White pawn, d4: gone}}
  - {player: Black, kind: move, picks: [g5xf4], then: {f4: Black pawn, g5: gone}}
  - {player: White, kind: move, picks: [d2-c3], then: {c3: White pawn, d2: gone}}
  - {player: Black, kind: move, picks: [e7-d6], then: {d6: Black pawn, e7: gone}}
  - {player: White, kind: move, picks: [e2-e3], then: {e2: gone, e3: White pawn}}
  - {player: Black, kind: move, picks: [a7-b6], then: {a7: gone, b6: Black pawn}}
  - {player: White, kind: move, picks: [c3-b4], then: {b4: White pawn, c3: gone}}
  - {player: Black, kind: move, picks: [b6-a5], then: {a5: Black pawn, b6: gone}}
  - {player: White, kind: move, picks: [c1-b2], then: {b2: White pawn, c1: gone}}
  - {player: Black, kind: move, picks: [d6xe5], then: {d6: gone, e5: Black pawn}}
  - {player: White, kind: move, picks: [g1-h2], then: {g1: gone, h2: White pawn}}
  - {player: Black, kind: move, picks: [f4xe3], then: {e3: Black pawn, f4: gone}}
  - {player: White, kind: move, picks: [b2-c3], then: {b2: gone, c3: White pawn}}
  - {player: Black, kind: move, picks: [g8-g7], then: {g7: Black pawn, g8: gone}}
  - {player: White, kind: move, picks: [h5-h6], then: {h5: gone, h6: White pawn}}
  - {player: Black, kind: move, picks: [g7xh6], then: {g7: gone, h6: Black pawn}}
  - {player: White, kind: move, picks: [c5-b6], then: {b6: White pawn, c5: gone}}
  - {player: Black, kind: move, picks: [h4-g3], then: {g3: Black pawn, h4: gone}}
  - {player: White, kind: move, picks: [b4-b5], then: {b4: gone, b5: White pawn}}
  - {player: Black, kind: move, picks: [g3-f2], then: {f2: Black pawn, g3: gone}}
  - {player: White, kind: move, picks: [c3-d4], then: {c3: gone, d4: White pawn}}
  - {player: Black, kind: move, picks: [b7-c6], then: {b7: gone, c6: Black pawn}}
  - {player: White, kind: move, picks: [b6-a7], then: {a7: White pawn, b6: gone}}
  - {player: Black, kind: move, picks: [c6xb5], then: {b5: Black pawn, c6: gone}}
  - {player: White, kind: move, picks: [c2-b3], then: {b3: White pawn, c2: gone}}
  - player: Black
    kind: move
    picks: [f2-f1]
    then:
      f1: Black pawn
      f2: gone
      result: won by Black
result: won
