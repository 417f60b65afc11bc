# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 7
packs:
  lines: "5ad3003705fc69588d4467c644852d87e955de3b1dbf96341cf0baf0dce2604f"
without: []
settings:
  exact: "false"
  line: 5
board: |
  game: lines
  name: Gomoku
  description: Five or more marks in a line win.
  grid: |2
        a b c d e f g h i j k l m n o
     1  . . . . . . . . . . . . . . .
     2  . . . . . . . . . . . . . . .
     3  . . . . . . . . . . . . . . .
     4  . . . . . . . . . . . . . . .
     5  . . . . . . . . . . . . . . .
     6  . . . . . . . . . . . . . . .
     7  . . . . . . . . . . . . . . .
     8  . . . . . . . . . . . . . . .
     9  . . . . . . . . . . . . . . .
    10  . . . . . . . . . . . . . . .
    11  . . . . . . . . . . . . . . .
    12  . . . . . . . . . . . . . . .
    13  . . . . . . . . . . . . . . .
    14  . . . . . . . . . . . . . . .
    15  . . . . . . . . . . . . . . .
start: {}
choices:
  - {player: X, kind: move, picks: [b1], then: {b1: X}}
  - {player: O, kind: move, picks: [k5], then: {k5: O}}
  - {player: X, kind: move, picks: [m14], then: {m14: X}}
  - {player: O, kind: move, picks: [g13], then: {g13: O}}
  - {player: X, kind: move, picks: [l15], then: {l15: X}}
  - {player: O, kind: move, picks: [o8], then: {o8: O}}
  - {player: X, kind: move, picks: [d13], then: {d13: X}}
  - {player: O, kind: move, picks: [g15], then: {g15: O}}
  - {player: X, kind: move, picks: [h9], then: {h9: X}}
  - {player: O, kind: move, picks: [f11], then: {f11: O}}
  - {player: X, kind: move, picks: [d10], then: {d10: X}}
  - {player: O, kind: move, picks: [n15], then: {n15: O}}
  - {player: X, kind: move, picks: [l7], then: {l7: X}}
  - {player: O, kind: move, picks: [o15], then: {o15: O}}
  - {player: X, kind: move, picks: [c4], then: {c4: X}}
  - {player: O, kind: move, picks: [o12], then: {o12: O}}
  - {player: X, kind: move, picks: [d5], then: {d5: X}}
  - {player: O, kind: move, picks: [n4], then: {n4: O}}
  - {player: X, kind: move, picks: [f5], then: {f5: X}}
  - {player: O, kind: move, picks: [g8], then: {g8: O}}
  - {player: X, kind: move, picks: [g1], then: {g1: X}}
  - {player: O, kind: move, picks: [g2], then: {g2: O}}
  - {player: X, kind: move, picks: [h3], then: {h3: X}}
  - {player: O, kind: move, picks: [f2], then: {f2: O}}
  - {player: X, kind: move, picks: [k7], then: {k7: X}}
  - {player: O, kind: move, picks: [h5], then: {h5: O}}
  - {player: X, kind: move, picks: [c15], then: {c15: X}}
  - {player: O, kind: move, picks: [j8], then: {j8: O}}
  - {player: X, kind: move, picks: [c2], then: {c2: X}}
  - {player: O, kind: move, picks: [j11], then: {j11: O}}
  - {player: X, kind: move, picks: [a6], then: {a6: X}}
  - {player: O, kind: move, picks: [k14], then: {k14: O}}
  - {player: X, kind: move, picks: [i12], then: {i12: X}}
  - {player: O, kind: move, picks: [n9], then: {n9: O}}
  - {player: X, kind: move, picks: [i4], then: {i4: X}}
  - {player: O, kind: move, picks: [k9], then: {k9: O}}
  - {player: X, kind: move, picks: [d14], then: {d14: X}}
  - {player: O, kind: move, picks: [e10], then: {e10: O}}
  - {player: X, kind: move, picks: [b10], then: {b10: X}}
  - {player: O, kind: move, picks: [h14], then: {h14: O}}
  - {player: X, kind: move, picks: [m13], then: {m13: X}}
  - {player: O, kind: move, picks: [b15], then: {b15: O}}
  - {player: X, kind: move, picks: [b9], then: {b9: X}}
  - {player: O, kind: move, picks: [l1], then: {l1: O}}
  - {player: X, kind: move, picks: [h15], then: {h15: X}}
  - {player: O, kind: move, picks: [m4], then: {m4: O}}
  - {player: X, kind: move, picks: [h13], then: {h13: X}}
  - {player: O, kind: move, picks: [e12], then: {e12: O}}
  - {player: X, kind: move, picks: [j5], then: {j5: X}}
  - {player: O, kind: move, picks: [h8], then: {h8: O}}
  - {player: X, kind: move, picks: [h12], then: {h12: X}}
  - {player: O, kind: move, picks: [l13], then: {l13: O}}
  - {player: X, kind: move, picks: [c3], then: {c3: X}}
  - {player: O, kind: move, picks: [b3], then: {b3: O}}
  - {player: X, kind: move, picks: [b12], then: {b12: X}}
  - {player: O, kind: move, picks: [i13], then: {i13: O}}
  - {player: X, kind: move, picks: [j3], then: {j3: X}}
  - {player: O, kind: move, picks: [k11], then: {k11: O}}
  - {player: X, kind: move, picks: [a13], then: {a13: X}}
  - {player: O, kind: move, picks: [c6], then: {c6: O}}
  - {player: X, kind: move, picks: [c1], then: {c1: X}}
  - {player: O, kind: move, picks: [d7], then: {d7: O}}
  - {player: X, kind: move, picks: [b14], then: {b14: X}}
  - {player: O, kind: move, picks: [e4], then: {e4: O}}
  - {player: X, kind: move, picks: [f9], then: {f9: X}}
  - {player: O, kind: move, picks: [m10], then: {m10: O}}
  - {player: X, kind: move, picks: [n13], then: {n13: X}}
  - {player: O, kind: move, picks: [m3], then: {m3: O}}
  - {player: X, kind: move, picks: [i5], then: {i5: X}}
  - {player: O, kind: move, picks: [b4], then: {b4: O}}
  - {player: X, kind: move, picks: [l4], then: {l4: X}}
  - {player: O, kind: move, picks: [o7], then: {o7: O}}
  - {player: X, kind: move, picks: [l12], then: {l12: X}}
  - {player: O, kind: move, picks: [c12], then: {c12: O}}
  - {player: X, kind: move, picks: [h6], then: {h6: X}}
  - {player: O, kind: move, picks: [a14], then: {a14: O}}
  - {player: X, kind: move, picks: [l2], then: {l2: X}}
  - {player: O, kind: move, picks: [j15], then: {j15: O}}
  - {player: X, kind: move, picks: [k6], then: {k6: X, result: won by X}}
result: won
