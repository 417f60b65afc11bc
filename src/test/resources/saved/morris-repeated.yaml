# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [bot, bot]
seed: 1
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  morris: "5cbd5ab2b1d1190f75e5406c7e8a0e3d55990038cdb0d54e0f969742f934a3dd"
without: []
settings: {}
board: |
  game: morris
  name: m
  players: [White, Black]
  counters: {hand: 0}
  grid: |2
       a b c d e f g
    7  B # # B # # B
    6  # . # B # . #
    5  # # . . . # #
    4  . . . # . . .
    3  # # . . . # #
    2  # W # . # . #
    1  W # # W # # .
start: {}
choices:
  - {player: White, kind: move, picks: [a1-a4], then: {a1: gone, a4: White man, quiet: 1}}
  - {player: Black, kind: move, picks: [d6-f6], then: {d6: gone, f6: Black man, quiet: 2}}
  - {player: White, kind: move, picks: [a4-a1], then: {a1: White man, a4: gone, quiet: 3}}
  - {player: Black, kind: move, picks: [f6-d6], then: {d6: Black man, f6: gone, quiet: 4}}
  - {player: White, kind: move, picks: [a1-a4], then: {a1: gone, a4: White man, quiet: 5}}
  - {player: Black, kind: move, picks: [d6-f6], then: {d6: gone, f6: Black man, quiet: 6}}
  - {player: White, kind: move, picks: [a4-a1], then: {a1: White man, a4: gone, quiet: 7}}
  - {player: Black, kind: move, picks: [f6-d6], then: {d6: Black man, f6: gone, quiet: 8}}
  - {player: White, kind: move, picks: [a1-a4], then: {a1: gone, a4: White man, quiet: 9}}
  - {player: Black, kind: move, picks: [d6-f6], then: {d6: gone, f6: Black man, quiet: 10}}
  - {player: White, kind: move, picks: [a4-a1], then: {a1: White man, a4: gone, quiet: 11}}
  - {player: Black, kind: move, picks: [f6-d6], then: {d6: Black man, f6: gone, quiet: 12}}
result: unfinished
