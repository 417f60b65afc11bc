# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [bot, bot]
seed: 1
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  draughts: "9b0d71bb61643247e5505b7f4571ea20ff9e5ba2f10295dbc18f4ba31c4d2e4a"
without: []
settings: {}
board: |
  game: draughts
  name: d
  players: [Black, White]
  grid: |2
       a b c d e f g h
    8  . W . . . . . .
    7  . . . . . . . .
    6  . . . . . . . .
    5  . . . . . . . .
    4  . . . . . . . .
    3  . . . . . . . .
    2  . . . . . . . .
    1  B . . . . . . .
start: {}
choices:
  - {player: Black, kind: move, picks: [a1-b2], then: {a1: gone, b2: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [b8-a7], then: {a7: White king, b8: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [b2-a1], then: {a1: Black king, b2: gone, quiet: 3}}
  - {player: White, kind: move, picks: [a7-b8], then: {a7: gone, b8: White king, quiet: 4}}
  - {player: Black, kind: move, picks: [a1-b2], then: {a1: gone, b2: Black king, quiet: 5}}
  - {player: White, kind: move, picks: [b8-a7], then: {a7: White king, b8: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [b2-a1], then: {a1: Black king, b2: gone, quiet: 7}}
  - {player: White, kind: move, picks: [a7-b8], then: {a7: gone, b8: White king, quiet: 8}}
  - {player: Black, kind: move, picks: [a1-b2], then: {a1: gone, b2: Black king, quiet: 9}}
  - {player: White, kind: move, picks: [b8-a7], then: {a7: White king, b8: gone, quiet: 10}}
  - {player: Black, kind: move, picks: [b2-a1], then: {a1: Black king, b2: gone, quiet: 11}}
  - {player: White, kind: move, picks: [a7-b8], then: {a7: gone, b8: White king, quiet: 12}}
result: unfinished
