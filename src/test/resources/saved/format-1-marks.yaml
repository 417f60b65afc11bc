# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, bot]
seed: 1
packs:
  lines: "5ad3003705fc69588d4467c644852d87e955de3b1dbf96341cf0baf0dce2604f"
  gravity: ea0ee3cad917fd85e199c91d05121c096e282a3f84c4fc03f2aa8c51ed683630
  misere: "70ee4a5062cc610f45aed66cc959cb76e8e2688ae568c761f12a9476c5927955"
without: []
settings:
  exact: "false"
  line: 3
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
  - {player: X, kind: move, picks: [c6], then: {c6: X}}
  - {player: O, kind: move, picks: [c5], then: {c5: O}}
  - {player: X, kind: move, picks: [a6], then: {a6: X}}
  - {player: O, kind: move, picks: [g6], then: {g6: O}}
  - {player: X, kind: move, picks: [g5], then: {g5: X}}
  - {player: O, kind: move, picks: [d6], then: {d6: O}}
  - {player: X, kind: move, picks: [a5], then: {a5: X}}
  - {player: O, kind: move, picks: [f6], then: {f6: O}}
  - {player: X, kind: move, picks: [c4], then: {c4: X}}
  - {player: O, kind: move, picks: [f5], then: {f5: O}}
  - {player: X, kind: move, picks: [e6], then: {e6: X}}
  - {player: O, kind: move, picks: [c3], then: {c3: O}}
  - {player: X, kind: move, picks: [g4], then: {g4: X}}
  - {player: O, kind: move, picks: [c2], then: {c2: O}}
  - {player: X, kind: move, picks: [d5], then: {d5: X, result: won by O}}
result: won
