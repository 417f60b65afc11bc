# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [bot, bot]
seed: 1
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  chess: "3a8ac1c7de82d3b36a9a709bd003bda31c5979bf517019c6ee3192ac0069b98a"
without: []
settings: {}
board: |
  game: chess
  name: c
  players: [White, Black]
  grid: |2
       a b c d e f g h
    8  . . . . . . . .
    7  . . . . . . . k
    6  . . . . . . . .
    5  . . . . . . . .
    4  . . . . . . . .
    3  . . . . B . . .
    2  . . . . . . . .
    1  K . B . . . . .
start: {}
choices:
  - player: White
    kind: move
    picks: [a1a2]
    then:
      a1: gone
      a2: White king
      quiet: 1
      result: draw
result: draw
