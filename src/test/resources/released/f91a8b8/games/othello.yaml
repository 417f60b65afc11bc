# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 7
packs:
  othello: bfe65d85bc2e953e97ede2576941e523df4ac6cca736ca50c85cc0365f63f06c
without: []
settings: {}
board: |
  game: othello
  name: Othello
  description: Enclose a run of the other player's marks to flip it. The most marks win.
  grid: |2
       a b c d e f g h
    1  . . . . . . . .
    2  . . . . . . . .
    3  . . . . . . . .
    4  . . . O X . . .
    5  . . . X O . . .
    6  . . . . . . . .
    7  . . . . . . . .
    8  . . . . . . . .
start: {}
choices:
  - {player: X, kind: move, picks: [c4], then: {c4: X, d4: X}}
  - {player: O, kind: move, picks: [c5], then: {c5: O, d5: O}}
  - {player: X, kind: move, picks: [b6], then: {b6: X, c5: X}}
  - {player: O, kind: move, picks: [f3], then: {e4: O, f3: O}}
  - {player: X, kind: move, picks: [d6], then: {d5: X, d6: X}}
  - {player: O, kind: move, picks: [b5], then: {b5: O, c5: O, d5: O}}
  - {player: X, kind: move, picks: [b4], then: {b4: X, b5: X, c5: X}}
  - {player: O, kind: move, picks: [b3], then: {b3: O, c4: O}}
  - {player: X, kind: move, picks: [f4], then: {e4: X, e5: X, f4: X}}
  - {player: O, kind: move, picks: [b7], then: {b4: O, b5: O, b6: O, b7: O}}
  - {player: X, kind: move, picks: [c3], then: {c3: X, c4: X}}
  - {player: O, kind: move, picks: [d3], then: {c3: O, c4: O, d3: O, d4: O}}
  - {player: X, kind: move, picks: [a5], then: {a5: X, b5: X}}
  - {player: O, kind: move, picks: [c6], then: {c5: O, c6: O}}
  - {player: X, kind: move, picks: [b8], then: {b6: X, b7: X, b8: X}}
  - {player: O, kind: move, picks: [g4], then: {e4: O, f4: O, g4: O}}
  - {player: X, kind: move, picks: [d7], then: {c6: X, d7: X}}
  - {player: O, kind: move, picks: [f6], then: {e5: O, f6: O}}
  - {player: X, kind: move, picks: [g3], then: {e5: X, f4: X, g3: X}}
  - {player: O, kind: move, picks: [a8], then: {a8: O, b7: O, c6: O}}
  - {player: X, kind: move, picks: [b2], then: {b2: X, b3: X, b4: X, c3: X, d4: X}}
  - {player: O, kind: move, picks: [a2], then: {a2: O, b3: O}}
  - {player: X, kind: move, picks: [g5], then: {g4: X, g5: X}}
  - {player: O, kind: move, picks: [d8], then: {d6: O, d7: O, d8: O}}
  - {player: X, kind: move, picks: [e6], then: {c6: X, d6: X, e6: X}}
  - {player: O, kind: move, picks: [c2], then: {b2: O, c2: O, c3: O}}
  - {player: X, kind: move, picks: [c8], then: {c8: X, d7: X}}
  - {player: O, kind: move, picks: [e7], then: {d6: O, e5: O, e6: O, e7: O}}
  - {player: X, kind: move, picks: [g2], then: {d5: X, e4: X, f3: X, g2: X}}
  - {player: O, kind: move, picks: [e3], then: {d4: O, e3: O, e4: O}}
  - {player: X, kind: move, picks: [e8], then: {d8: X, e8: X}}
  - {player: O, kind: move, picks: [f8], then: {b8: O, c8: O, d8: O, e8: O, f8: O}}
  - {player: X, kind: move, picks: [b1], then: {b1: X, b2: X, b3: X}}
  - {player: O, kind: move, picks: [h1], then: {f3: O, g2: O, h1: O}}
  - {player: X, kind: move, picks: [g1], then: {g1: X, g2: X}}
  - {player: O, kind: move, picks: [a1], then: {a1: O, b2: O}}
  - {player: X, kind: move, picks: [c7], then: {c7: X, d6: X, e5: X}}
  - {player: O, kind: move, picks: [h5], then: {g4: O, h5: O}}
  - {player: X, kind: move, picks: [f2], then: {c5: X, d4: X, e3: X, f2: X, f3: X}}
  - {player: O, kind: move, picks: [a6], then: {a6: O, b5: O, b6: O, c6: O, d6: O}}
  - {player: X, kind: move, picks: [f7], then: {e6: X, e7: X, f7: X}}
  - {player: O, kind: move, picks: [h2], then: {e5: O, f4: O, g3: O, h2: O}}
  - {player: X, kind: move, picks: [a7], then: {a6: X, a7: X, b6: X, b7: X}}
  - {player: O, kind: move, picks: [a3], then: {a3: O, b3: O, b4: O, c5: O}}
  - player: X
    kind: move
    picks: [c1]
    then:
      c1: X
      c2: X
      c3: X
      c4: X
      c5: X
      c6: X
  - {player: O, kind: move, picks: [a4], then: {a4: O, a5: O, a6: O, a7: O}}
  - player: X
    kind: move
    picks: [f5]
    then:
      d3: X
      e4: X
      e5: X
      f4: X
      f5: X
      f6: X
  - {player: O, kind: move, picks: [g6], then: {e6: O, f6: O, f7: O, g5: O, g6: O}}
  - {player: X, kind: move, picks: [h7], then: {g6: X, h7: X}}
  - {player: O, kind: move, picks: [e1], then: {e1: O, f2: O}}
  - {player: X, kind: move, picks: [g8], then: {e6: X, f7: X, g8: X}}
  - player: O
    kind: move
    picks: [d2]
    then:
      c2: O
      c3: O
      d2: O
      d3: O
      d4: O
      d5: O
      e3: O
      f4: O
  - {player: X, kind: move, picks: [h6], then: {d2: X, e3: X, f4: X, g5: X, h6: X}}
  - {player: O, kind: move, picks: [h8], then: {g8: O, h6: O, h7: O, h8: O}}
  - {player: X, kind: move, picks: [e2], then: {d3: X, e2: X, f2: X}}
  - {player: O, kind: move, picks: [h4], then: {g5: O, h4: O}}
  - {player: X, kind: move, picks: [h3], then: {g3: X, g4: X, h3: X}}
  - player: O
    kind: move
    picks: [g7]
    then:
      b7: O
      c7: O
      d7: O
      e7: O
      f7: O
      g6: O
      g7: O
  - {player: X, kind: move, picks: [pass]}
  - player: O
    kind: move
    picks: [f1]
    then:
      c4: O
      d3: O
      e2: O
      f1: O
      f2: O
      f3: O
      f4: O
      f5: O
      g1: O
  - player: X
    kind: move
    picks: [d1]
    then:
      d1: X
      e2: X
      f3: X
      result: won by O
result: won
