# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  hex: e74e6c5250de7d87cc73908394cc4a6f1405cab645907a87fdf83232876f8e47
without: []
settings:
  swap: "false"
board: |
  game: hex
  name: Hex
  description: Black joins the top to the bottom, and White the left to the right.
  players: [Black, White]
  grid: |2
        a b c d e f g h i j k
     1  . . . . . . . . . . .
      2  . . . . . . . . . . .
       3  . . . . . . . . . . .
        4  . . . . . . . . . . .
         5  . . . . . . . . . . .
          6  . . . . . . . . . . .
           7  . . . . . . . . . . .
            8  . . . . . . . . . . .
             9  . . . . . . . . . . .
             10  . . . . . . . . . . .
              11  . . . . . . . . . . .
start: {}
choices:
  - {player: Black, kind: move, picks: [i1], then: {i1: Black stone}}
  - {player: White, kind: move, picks: [b2], then: {b2: White stone}}
  - {player: Black, kind: move, picks: [f4], then: {f4: Black stone}}
  - {player: White, kind: move, picks: [c11], then: {c11: White stone}}
  - {player: Black, kind: move, picks: [e2], then: {e2: Black stone}}
  - {player: White, kind: move, picks: [j4], then: {j4: White stone}}
  - {player: Black, kind: move, picks: [b6], then: {b6: Black stone}}
  - {player: White, kind: move, picks: [h7], then: {h7: White stone}}
  - {player: Black, kind: move, picks: [i3], then: {i3: Black stone}}
  - {player: White, kind: move, picks: [b10], then: {b10: White stone}}
  - {player: Black, kind: move, picks: [d5], then: {d5: Black stone}}
  - {player: White, kind: move, picks: [i4], then: {i4: White stone}}
  - {player: Black, kind: move, picks: [f1], then: {f1: Black stone}}
  - {player: White, kind: move, picks: [i2], then: {i2: White stone}}
  - {player: Black, kind: move, picks: [h4], then: {h4: Black stone}}
  - {player: White, kind: move, picks: [a2], then: {a2: White stone}}
  - {player: Black, kind: move, picks: [b8], then: {b8: Black stone}}
  - {player: White, kind: move, picks: [e8], then: {e8: White stone}}
  - {player: Black, kind: move, picks: [d1], then: {d1: Black stone}}
  - {player: White, kind: move, picks: [h2], then: {h2: White stone}}
  - {player: Black, kind: move, picks: [g6], then: {g6: Black stone}}
  - {player: White, kind: move, picks: [g5], then: {g5: White stone}}
  - {player: Black, kind: move, picks: [h10], then: {h10: Black stone}}
  - {player: White, kind: move, picks: [k4], then: {k4: White stone}}
  - {player: Black, kind: move, picks: [a4], then: {a4: Black stone}}
  - {player: White, kind: move, picks: [f8], then: {f8: White stone}}
  - {player: Black, kind: move, picks: [c5], then: {c5: Black stone}}
  - {player: White, kind: move, picks: [a11], then: {a11: White stone}}
  - {player: Black, kind: move, picks: [e4], then: {e4: Black stone}}
  - {player: White, kind: move, picks: [j5], then: {j5: White stone}}
  - {player: Black, kind: move, picks: [c8], then: {c8: Black stone}}
  - {player: White, kind: move, picks: [k7], then: {k7: White stone}}
  - {player: Black, kind: move, picks: [d9], then: {d9: Black stone}}
  - {player: White, kind: move, picks: [g3], then: {g3: White stone}}
  - {player: Black, kind: move, picks: [i11], then: {i11: Black stone}}
  - {player: White, kind: move, picks: [f6], then: {f6: White stone}}
  - {player: Black, kind: move, picks: [j6], then: {j6: Black stone}}
  - {player: White, kind: move, picks: [h8], then: {h8: White stone}}
  - {player: Black, kind: move, picks: [h5], then: {h5: Black stone}}
  - {player: White, kind: move, picks: [c10], then: {c10: White stone}}
  - {player: Black, kind: move, picks: [d10], then: {d10: Black stone}}
  - {player: White, kind: move, picks: [b1], then: {b1: White stone}}
  - {player: Black, kind: move, picks: [i9], then: {i9: Black stone}}
  - {player: White, kind: move, picks: [g7], then: {g7: White stone}}
  - {player: Black, kind: move, picks: [h11], then: {h11: Black stone}}
  - {player: White, kind: move, picks: [k8], then: {k8: White stone}}
  - {player: Black, kind: move, picks: [j9], then: {j9: Black stone}}
  - {player: White, kind: move, picks: [b7], then: {b7: White stone}}
  - {player: Black, kind: move, picks: [h3], then: {h3: Black stone}}
  - {player: White, kind: move, picks: [f5], then: {f5: White stone}}
  - {player: Black, kind: move, picks: [g8], then: {g8: Black stone}}
  - {player: White, kind: move, picks: [k1], then: {k1: White stone}}
  - {player: Black, kind: move, picks: [i6], then: {i6: Black stone}}
  - {player: White, kind: move, picks: [a6], then: {a6: White stone}}
  - {player: Black, kind: move, picks: [d6], then: {d6: Black stone}}
  - {player: White, kind: move, picks: [f9], then: {f9: White stone}}
  - {player: Black, kind: move, picks: [e7], then: {e7: Black stone}}
  - {player: White, kind: move, picks: [c4], then: {c4: White stone}}
  - {player: Black, kind: move, picks: [b9], then: {b9: Black stone}}
  - {player: White, kind: move, picks: [h1], then: {h1: White stone}}
  - {player: Black, kind: move, picks: [c9], then: {c9: Black stone}}
  - {player: White, kind: move, picks: [b3], then: {b3: White stone}}
  - {player: Black, kind: move, picks: [e6], then: {e6: Black stone}}
  - {player: White, kind: move, picks: [d3], then: {d3: White stone}}
  - {player: Black, kind: move, picks: [d4], then: {d4: Black stone}}
  - {player: White, kind: move, picks: [c3], then: {c3: White stone}}
  - {player: Black, kind: move, picks: [a1], then: {a1: Black stone}}
  - {player: White, kind: move, picks: [d8], then: {d8: White stone}}
  - {player: Black, kind: move, picks: [a8], then: {a8: Black stone}}
  - {player: White, kind: move, picks: [c1], then: {c1: White stone}}
  - {player: Black, kind: move, picks: [c7], then: {c7: Black stone}}
  - {player: White, kind: move, picks: [a7], then: {a7: White stone}}
  - {player: Black, kind: move, picks: [b5], then: {b5: Black stone}}
  - {player: White, kind: move, picks: [g1], then: {g1: White stone}}
  - {player: Black, kind: move, picks: [b11], then: {b11: Black stone}}
  - {player: White, kind: move, picks: [e1], then: {e1: White stone}}
  - {player: Black, kind: move, picks: [f10], then: {f10: Black stone}}
  - {player: White, kind: move, picks: [g11], then: {g11: White stone}}
  - {player: Black, kind: move, picks: [k5], then: {k5: Black stone}}
  - {player: White, kind: move, picks: [j1], then: {j1: White stone}}
  - {player: Black, kind: move, picks: [g10], then: {g10: Black stone}}
  - {player: White, kind: move, picks: [d7], then: {d7: White stone}}
  - {player: Black, kind: move, picks: [k3], then: {k3: Black stone}}
  - {player: White, kind: move, picks: [b4], then: {b4: White stone}}
  - {player: Black, kind: move, picks: [h9], then: {h9: Black stone}}
  - {player: White, kind: move, picks: [a3], then: {a3: White stone}}
  - {player: Black, kind: move, picks: [i8], then: {i8: Black stone}}
  - {player: White, kind: move, picks: [k6], then: {k6: White stone}}
  - {player: Black, kind: move, picks: [e3], then: {e3: Black stone}}
  - {player: White, kind: move, picks: [f3], then: {f3: White stone}}
  - {player: Black, kind: move, picks: [j11], then: {j11: Black stone}}
  - {player: White, kind: move, picks: [e11], then: {e11: White stone}}
  - {player: Black, kind: move, picks: [h6], then: {h6: Black stone}}
  - {player: White, kind: move, picks: [g9], then: {g9: White stone}}
  - {player: Black, kind: move, picks: [f11], then: {f11: Black stone}}
  - {player: White, kind: move, picks: [f7], then: {f7: White stone}}
  - {player: Black, kind: move, picks: [j10], then: {j10: Black stone}}
  - {player: White, kind: move, picks: [d2], then: {d2: White stone}}
  - {player: Black, kind: move, picks: [a10], then: {a10: Black stone}}
  - {player: White, kind: move, picks: [k11], then: {k11: White stone}}
  - {player: Black, kind: move, picks: [k10], then: {k10: Black stone}}
  - {player: White, kind: move, picks: [k2], then: {k2: White stone}}
  - {player: Black, kind: move, picks: [j2], then: {j2: Black stone}}
  - {player: White, kind: move, picks: [f2], then: {f2: White stone}}
  - {player: Black, kind: move, picks: [i10], then: {i10: Black stone}}
  - {player: White, kind: move, picks: [i5], then: {i5: White stone}}
  - {player: Black, kind: move, picks: [a9], then: {a9: Black stone}}
  - {player: White, kind: move, picks: [d11], then: {d11: White stone}}
  - {player: Black, kind: move, picks: [e5], then: {e5: Black stone}}
  - {player: White, kind: move, picks: [j8], then: {j8: White stone}}
  - {player: Black, kind: move, picks: [g4], then: {g4: Black stone}}
  - {player: White, kind: move, picks: [j7], then: {j7: White stone}}
  - {player: Black, kind: move, picks: [e9], then: {e9: Black stone}}
  - {player: White, kind: move, picks: [i7], then: {i7: White stone}}
  - {player: Black, kind: move, picks: [a5], then: {a5: Black stone}}
  - {player: White, kind: move, picks: [c6], then: {c6: White stone}}
  - {player: Black, kind: move, picks: [c2], then: {c2: Black stone}}
  - {player: White, kind: move, picks: [k9], then: {k9: White stone}}
  - player: Black
    kind: move
    picks: [e10]
    then:
      e10: Black stone
      result: won by Black
result: won
