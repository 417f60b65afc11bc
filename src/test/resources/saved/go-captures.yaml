# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [bot, bot]
seed: 1
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  go: c8dfc0356bb9251f1bd81e8452f10f3c00605582d74e31162f74b834d3c19958
without: []
settings:
  komi: "7.5"
board: |
  game: go
  name: g
  players: [Black, White]
  grid: |2
       a b c
    3  . . .
    2  . . .
    1  . . .
start: {}
choices:
  - {player: Black, kind: move, picks: [a2], then: {a2: Black stone}}
  - {player: White, kind: move, picks: [a1], then: {a1: White stone}}
  - {player: Black, kind: move, picks: [b1], then: {a1: gone, b1: Black stone}}
  - {player: White, kind: move, picks: [pass], then: {passes: 1}}
  - {player: Black, kind: move, picks: [b2], then: {b2: Black stone, passes: "0"}}
  - {player: White, kind: move, picks: [pass], then: {passes: 1}}
  - {player: Black, kind: move, picks: [pass], then: {passes: 2, result: won by Black}}
result: won
