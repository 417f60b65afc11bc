# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 7
packs:
  lines: "5ad3003705fc69588d4467c644852d87e955de3b1dbf96341cf0baf0dce2604f"
without: []
settings:
  exact: "false"
  line: 3
board: |
  game: lines
  name: Tic-tac-toe
  description: Three marks in a row, a column or a diagonal win.
  grid: |2
       a b c
    1  . . .
    2  . . .
    3  . . .
start: {}
choices:
  - {player: X, kind: move, picks: [b1], then: {b1: X}}
  - {player: O, kind: move, picks: [a3], then: {a3: O}}
  - {player: X, kind: move, picks: [a1], then: {a1: X}}
  - {player: O, kind: move, picks: [b3], then: {b3: O}}
  - {player: X, kind: move, picks: [b2], then: {b2: X}}
  - {player: O, kind: move, picks: [a2], then: {a2: O}}
  - {player: X, kind: move, picks: [c1], then: {c1: X, result: won by X}}
result: won
