# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 7
packs:
  lines: "5ad3003705fc69588d4467c644852d87e955de3b1dbf96341cf0baf0dce2604f"
  gravity: ea0ee3cad917fd85e199c91d05121c096e282a3f84c4fc03f2aa8c51ed683630
  misere: "70ee4a5062cc610f45aed66cc959cb76e8e2688ae568c761f12a9476c5927955"
without: []
settings:
  exact: "false"
  line: 4
board: |
  game: lines
  name: Four in a row
  description: Marks fall to the bottom of their column, and four in a line win.
  rules: [gravity, misere]
  grid: |2
       a b c d e f g
    1  . . . . . . .
    2  . . . . . . .
    3  . . . . . . .
    4  . . . . . . .
    5  . . . . . . .
    6  . . . . . . .
start: {}
choices:
  - {player: X, kind: move, picks: [a6], then: {a6: X}}
  - {player: O, kind: move, picks: [g6], then: {g6: O}}
  - {player: X, kind: move, picks: [a5], then: {a5: X}}
  - {player: O, kind: move, picks: [e6], then: {e6: O}}
  - {player: X, kind: move, picks: [c6], then: {c6: X}}
  - {player: O, kind: move, picks: [c5], then: {c5: O}}
  - {player: X, kind: move, picks: [f6], then: {f6: X}}
  - {player: O, kind: move, picks: [a4], then: {a4: O}}
  - {player: X, kind: move, picks: [b6], then: {b6: X}}
  - {player: O, kind: move, picks: [d6], then: {d6: O}}
  - {player: X, kind: move, picks: [e5], then: {e5: X}}
  - {player: O, kind: move, picks: [c4], then: {c4: O}}
  - {player: X, kind: move, picks: [c3], then: {c3: X}}
  - {player: O, kind: move, picks: [b5], then: {b5: O}}
  - {player: X, kind: move, picks: [g5], then: {g5: X}}
  - {player: O, kind: move, picks: [e4], then: {e4: O}}
  - {player: X, kind: move, picks: [g4], then: {g4: X}}
  - {player: O, kind: move, picks: [e3], then: {e3: O}}
  - {player: X, kind: move, picks: [e2], then: {e2: X}}
  - {player: O, kind: move, picks: [d5], then: {d5: O}}
  - {player: X, kind: move, picks: [b4], then: {b4: X}}
  - {player: O, kind: move, picks: [c2], then: {c2: O}}
  - {player: X, kind: move, picks: [f5], then: {f5: X}}
  - {player: O, kind: move, picks: [g3], then: {g3: O}}
  - {player: X, kind: move, picks: [a3], then: {a3: X}}
  - {player: O, kind: move, picks: [g2], then: {g2: O}}
  - {player: X, kind: move, picks: [a2], then: {a2: X}}
  - {player: O, kind: move, picks: [d4], then: {d4: O}}
  - {player: X, kind: move, picks: [d3], then: {d3: X}}
  - {player: O, kind: move, picks: [f4], then: {f4: O, result: won by X}}
result: won
