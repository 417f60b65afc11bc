# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  go: c8dfc0356bb9251f1bd81e8452f10f3c00605582d74e31162f74b834d3c19958
without: []
settings:
  komi: "7.5"
board: |
  game: go
  name: Go
  description: >-
    Stones and the empty areas that touch only them score. Two passes end the game.
  players: [Black, White]
  grid: |2
       a b c d e f g h j
    9  . . . . . . . . .
    8  . . . . . . . . .
    7  . . . . . . . . .
    6  . . . . . . . . .
    5  . . . . . . . . .
    4  . . . . . . . . .
    3  . . . . . . . . .
    2  . . . . . . . . .
    1  . . . . . . . . .
start: {}
choices:
  - {player: Black, kind: move, picks: [b9], then: {b9: Black stone}}
  - {player: White, kind: move, picks: [f3], then: {f3: White stone}}
  - {player: Black, kind: move, picks: [e6], then: {e6: Black stone}}
  - {player: White, kind: move, picks: [e1], then: {e1: White stone}}
  - {player: Black, kind: move, picks: [b7], then: {b7: Black stone}}
  - {player: White, kind: move, picks: [c5], then: {c5: White stone}}
  - {player: Black, kind: move, picks: [e9], then: {e9: Black stone}}
  - {player: White, kind: move, picks: [j6], then: {j6: White stone}}
  - {player: Black, kind: move, picks: [g7], then: {g7: Black stone}}
  - {player: White, kind: move, picks: [d7], then: {d7: White stone}}
  - {player: Black, kind: move, picks: [a3], then: {a3: Black stone}}
  - {player: White, kind: move, picks: [b5], then: {b5: White stone}}
  - {player: Black, kind: move, picks: [b3], then: {b3: Black stone}}
  - {player: White, kind: move, picks: [h9], then: {h9: White stone}}
  - {player: Black, kind: move, picks: [h8], then: {h8: Black stone}}
  - {player: White, kind: move, picks: [h7], then: {h7: White stone}}
  - {player: Black, kind: move, picks: [f7], then: {f7: Black stone}}
  - {player: White, kind: move, picks: [b6], then: {b6: White stone}}
  - {player: Black, kind: move, picks: [a9], then: {a9: Black stone}}
  - {player: White, kind: move, picks: [h2], then: {h2: White stone}}
  - {player: Black, kind: move, picks: [g6], then: {g6: Black stone}}
  - {player: White, kind: move, picks: [b8], then: {b8: White stone}}
  - {player: Black, kind: move, picks: [f5], then: {f5: Black stone}}
  - {player: White, kind: move, picks: [e3], then: {e3: White stone}}
  - {player: Black, kind: move, picks: [e2], then: {e2: Black stone}}
  - {player: White, kind: move, picks: [f9], then: {f9: White stone}}
  - {player: Black, kind: move, picks: [a4], then: {a4: Black stone}}
  - {player: White, kind: move, picks: [a1], then: {a1: White stone}}
  - {player: Black, kind: move, picks: [b1], then: {b1: Black stone}}
  - {player: White, kind: move, picks: [j9], then: {j9: White stone}}
  - {player: Black, kind: move, picks: [c8], then: {c8: Black stone}}
  - {player: White, kind: move, picks: [c3], then: {c3: White stone}}
  - {player: Black, kind: move, picks: [j2], then: {j2: Black stone}}
  - {player: White, kind: move, picks: [c9], then: {c9: White stone}}
  - {player: Black, kind: move, picks: [g4], then: {g4: Black stone}}
  - {player: White, kind: move, picks: [c1], then: {c1: White stone}}
  - {player: Black, kind: move, picks: [d4], then: {d4: Black stone}}
  - {player: White, kind: move, picks: [f2], then: {f2: White stone}}
  - {player: Black, kind: move, picks: [j5], then: {j5: Black stone}}
  - {player: White, kind: move, picks: [c6], then: {c6: White stone}}
  - {player: Black, kind: move, picks: [h1], then: {h1: Black stone}}
  - {player: White, kind: move, picks: [g5], then: {g5: White stone}}
  - {player: Black, kind: move, picks: [c4], then: {c4: Black stone}}
  - {player: White, kind: move, picks: [j4], then: {j4: White stone}}
  - {player: Black, kind: move, picks: [d9], then: {c9: gone, d9: Black stone}}
  - {player: White, kind: move, picks: [f1], then: {f1: White stone}}
  - {player: Black, kind: move, picks: [g3], then: {g3: Black stone}}
  - {player: White, kind: move, picks: [d6], then: {d6: White stone}}
  - {player: Black, kind: move, picks: [g9], then: {g9: Black stone}}
  - {player: White, kind: move, picks: [d3], then: {d3: White stone}}
  - {player: Black, kind: move, picks: [j1], then: {j1: Black stone}}
  - {player: White, kind: move, picks: [g2], then: {g2: White stone}}
  - {player: Black, kind: move, picks: [f4], then: {f4: Black stone}}
  - {player: White, kind: move, picks: [e4], then: {e4: White stone}}
  - {player: Black, kind: move, picks: [d8], then: {d8: Black stone}}
  - {player: White, kind: move, picks: [e5], then: {e5: White stone}}
  - {player: Black, kind: move, picks: [h5], then: {g5: gone, h5: Black stone}}
  - {player: White, kind: move, picks: [g8], then: {g8: White stone, g9: gone}}
  - {player: Black, kind: move, picks: [j7], then: {j7: Black stone}}
  - {player: White, kind: move, picks: [b4], then: {b4: White stone}}
  - {player: Black, kind: move, picks: [c2], then: {c2: Black stone}}
  - {player: White, kind: move, picks: [c7], then: {c7: White stone}}
  - {player: Black, kind: move, picks: [h4], then: {h4: Black stone}}
  - {player: White, kind: move, picks: [a5], then: {a5: White stone}}
  - {player: Black, kind: move, picks: [e7], then: {e7: Black stone}}
  - {player: White, kind: move, picks: [f8], then: {f8: White stone}}
  - {player: Black, kind: move, picks: [c9], then: {c9: Black stone}}
  - {player: White, kind: move, picks: [a2], then: {a2: White stone}}
  - {player: Black, kind: move, picks: [g5], then: {g5: Black stone}}
  - {player: White, kind: move, picks: [d1], then: {d1: White stone}}
  - {player: Black, kind: move, picks: [b2], then: {a1: gone, a2: gone, b2: Black stone}}
  - {player: White, kind: move, picks: [g9], then: {g9: White stone}}
  - {player: Black, kind: move, picks: [h6], then: {h6: Black stone, h7: gone, j6: gone}}
  - {player: White, kind: move, picks: [a8], then: {a8: White stone}}
  - {player: Black, kind: move, picks: [a1], then: {a1: Black stone}}
  - {player: White, kind: move, picks: [j8], then: {j8: White stone}}
  - {player: Black, kind: move, picks: [a2], then: {a2: Black stone}}
  - {player: White, kind: move, picks: [a6], then: {a6: White stone}}
  - {player: Black, kind: move, picks: [j6], then: {j6: Black stone}}
  - {player: White, kind: move, picks: [g1], then: {g1: White stone}}
  - {player: Black, kind: move, picks: [h3], then: {h3: Black stone}}
  - player: White
    kind: move
    picks: [e8]
    then:
      a9: gone
      b9: gone
      c8: gone
      c9: gone
      d8: gone
      d9: gone
      e8: White stone
      e9: gone
  - {player: Black, kind: move, picks: [f6], then: {f6: Black stone}}
  - {player: White, kind: move, picks: [a7], then: {a7: White stone, b7: gone}}
  - {player: Black, kind: move, picks: [j3], then: {j3: Black stone, j4: gone}}
  - {player: White, kind: move, picks: [a9], then: {a9: White stone}}
  - {player: Black, kind: move, picks: [pass], then: {passes: 1}}
  - {player: White, kind: move, picks: [b7], then: {b7: White stone, passes: "0"}}
  - {player: Black, kind: move, picks: [j4], then: {j4: Black stone}}
  - {player: White, kind: move, picks: [e9], then: {e9: White stone}}
  - {player: Black, kind: move, picks: [d9], then: {d9: Black stone}}
  - {player: White, kind: move, picks: [c8], then: {c8: White stone}}
  - {player: Black, kind: move, picks: [b9], then: {b9: Black stone}}
  - player: White
    kind: move
    picks: [h7]
    then:
      e6: gone
      e7: gone
      f4: gone
      f5: gone
      f6: gone
      f7: gone
      g3: gone
      g4: gone
      g5: gone
      g6: gone
      g7: gone
      h1: gone
      h3: gone
      h4: gone
      h5: gone
      h6: gone
      h7: White stone
      h8: gone
      j1: gone
      j2: gone
      j3: gone
      j4: gone
      j5: gone
      j6: gone
      j7: gone
  - {player: Black, kind: move, picks: [f6], then: {f6: Black stone}}
  - {player: White, kind: move, picks: [h1], then: {h1: White stone}}
  - {player: Black, kind: move, picks: [g3], then: {g3: Black stone}}
  - {player: White, kind: move, picks: [f7], then: {f7: White stone}}
  - {player: Black, kind: move, picks: [f5], then: {f5: Black stone}}
  - {player: White, kind: move, picks: [h5], then: {h5: White stone}}
  - {player: Black, kind: move, picks: [j1], then: {j1: Black stone}}
  - {player: White, kind: move, picks: [g6], then: {g6: White stone}}
  - {player: Black, kind: move, picks: [f4], then: {f4: Black stone}}
  - {player: White, kind: move, picks: [d5], then: {c4: gone, d4: gone, d5: White stone}}
  - {player: Black, kind: move, picks: [e7], then: {e7: Black stone}}
  - {player: White, kind: move, picks: [g4], then: {g4: White stone}}
  - {player: Black, kind: move, picks: [h3], then: {h3: Black stone}}
  - {player: White, kind: move, picks: [j2], then: {j1: gone, j2: White stone}}
  - {player: Black, kind: move, picks: [j5], then: {j5: Black stone}}
  - {player: White, kind: move, picks: [j3], then: {j3: White stone}}
  - {player: Black, kind: move, picks: [d8], then: {d8: Black stone}}
  - player: White
    kind: move
    picks: [d2]
    then:
      a1: gone
      a2: gone
      a3: gone
      a4: gone
      b1: gone
      b2: gone
      b3: gone
      c2: gone
      d2: White stone
      e2: gone
  - {player: Black, kind: move, picks: [j6], then: {j6: Black stone}}
  - {player: White, kind: move, picks: [e6], then: {e6: White stone, e7: gone}}
  - {player: Black, kind: move, picks: [c2], then: {c2: Black stone}}
  - {player: White, kind: move, picks: [h8], then: {h8: White stone}}
  - {player: Black, kind: move, picks: [a3], then: {a3: Black stone}}
  - {player: White, kind: move, picks: [a1], then: {a1: White stone}}
  - {player: Black, kind: move, picks: [j4], then: {j4: Black stone}}
  - {player: White, kind: move, picks: [b3], then: {b3: White stone}}
  - {player: Black, kind: move, picks: [h6], then: {h6: Black stone}}
  - {player: White, kind: move, picks: [e2], then: {e2: White stone}}
  - {player: Black, kind: move, picks: [h4], then: {h4: Black stone}}
  - {player: White, kind: move, picks: [a4], then: {a4: White stone}}
  - {player: Black, kind: move, picks: [d4], then: {d4: Black stone}}
  - {player: White, kind: move, picks: [j1], then: {j1: White stone}}
  - {player: Black, kind: move, picks: [b2], then: {b2: Black stone}}
  - {player: White, kind: move, picks: [c4], then: {c4: White stone, d4: gone}}
  - {player: Black, kind: move, picks: [g5], then: {g4: gone, g5: Black stone, h5: gone}}
  - {player: White, kind: move, picks: [g7], then: {g7: White stone}}
  - {player: Black, kind: move, picks: [g4], then: {g4: Black stone}}
  - player: White
    kind: move
    picks: [c9]
    then:
      b9: gone
      c9: White stone
      d8: gone
      d9: gone
  - {player: Black, kind: move, picks: [d9], then: {d9: Black stone}}
  - {player: White, kind: move, picks: [b9], then: {b9: White stone}}
  - {player: Black, kind: move, picks: [j7], then: {j7: Black stone}}
  - {player: White, kind: move, picks: [pass], then: {passes: 1}}
  - {player: Black, kind: move, picks: [a2], then: {a2: Black stone, passes: "0"}}
  - {player: White, kind: move, picks: [d4], then: {d4: White stone}}
  - {player: Black, kind: move, picks: [b1], then: {a1: gone, b1: Black stone}}
  - player: White
    kind: move
    picks: [a1]
    then:
      a1: White stone
      a2: gone
      a3: gone
      b1: gone
      b2: gone
      c2: gone
  - {player: Black, kind: move, picks: [pass], then: {passes: 1}}
  - {player: White, kind: move, picks: [e7], then: {e7: White stone, passes: "0"}}
  - {player: Black, kind: move, picks: [c2], then: {c2: Black stone}}
  - {player: White, kind: move, picks: [b2], then: {b2: White stone, c2: gone}}
  - {player: Black, kind: move, picks: [pass], then: {passes: 1}}
  - {player: White, kind: move, picks: [c2], then: {c2: White stone, passes: "0"}}
  - {player: Black, kind: move, picks: [a2], then: {a2: Black stone}}
  - {player: White, kind: move, picks: [b1], then: {b1: White stone}}
  - {player: Black, kind: move, picks: [pass], then: {passes: 1}}
  - {player: White, kind: move, picks: [pass], then: {passes: 2, result: won by White}}
result: won
