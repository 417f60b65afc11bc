# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  draughts: "9b0d71bb61643247e5505b7f4571ea20ff9e5ba2f10295dbc18f4ba31c4d2e4a"
without: []
settings: {}
board: |
  game: draughts
  name: Draughts
  description: English draughts. Jumping is compulsory, and a player with no move loses.
  players: [Black, White]
  grid: |2
       a b c d e f g h
    8  . w . w . w . w
    7  w . w . w . w .
    6  . w . w . w . w
    5  . . . . . . . .
    4  . . . . . . . .
    3  b . b . b . b .
    2  . b . b . b . b
    1  b . b . b . b .
start: {}
choices:
  - {player: Black, kind: move, picks: [e3-d4], then: {d4: Black man, e3: gone}}
  - {player: White, kind: move, picks: [d6-c5], then: {c5: White man, d6: gone}}
  - {player: Black, kind: move, picks: [f2-e3], then: {e3: Black man, f2: gone}}
  - {player: White, kind: move, picks: [b6-a5], then: {a5: White man, b6: gone}}
  - {player: Black, kind: move, picks: [d4xb6], then: {b6: Black man, c5: gone, d4: gone}}
  - {player: White, kind: move, picks: [a7xc5], then: {a7: gone, b6: gone, c5: White man}}
  - {player: Black, kind: move, picks: [e3-f4], then: {e3: gone, f4: Black man}}
  - {player: White, kind: move, picks: [b8-a7], then: {a7: White man, b8: gone}}
  - {player: Black, kind: move, picks: [f4-g5], then: {f4: gone, g5: Black man}}
  - {player: White, kind: move, picks: [h6xf4], then: {f4: White man, g5: gone, h6: gone}}
  - {player: Black, kind: move, picks: [g3xe5], then: {e5: Black man, f4: gone, g3: gone}}
  - {player: White, kind: move, picks: [f6xd4], then: {d4: White man, e5: gone, f6: gone}}
  - {player: Black, kind: move, picks: [c3xe5], then: {c3: gone, d4: gone, e5: Black man}}
  - {player: White, kind: move, picks: [e7-d6], then: {d6: White man, e7: gone}}
  - {player: Black, kind: move, picks: [d2-c3], then: {c3: Black man, d2: gone}}
  - {player: White, kind: move, picks: [d6xf4], then: {d6: gone, e5: gone, f4: White man}}
  - {player: Black, kind: move, picks: [g1-f2], then: {f2: Black man, g1: gone}}
  - {player: White, kind: move, picks: [c7-d6], then: {c7: gone, d6: White man}}
  - {player: Black, kind: move, picks: [e1-d2], then: {d2: Black man, e1: gone}}
  - {player: White, kind: move, picks: [a7-b6], then: {a7: gone, b6: White man}}
  - {player: Black, kind: move, picks: [h2-g3], then: {g3: Black man, h2: gone}}
  - {player: White, kind: move, picks: [f4xh2], then: {f4: gone, g3: gone, h2: White man}}
  - {player: Black, kind: move, picks: [c3-b4], then: {b4: Black man, c3: gone}}
  - player: White
    kind: move
    picks: [a5xc3xe1]
    then:
      a5: gone
      b4: gone
      d2: gone
      e1: White king
  - {player: Black, kind: move, picks: [f2-e3], then: {e3: Black man, f2: gone}}
  - {player: White, kind: move, picks: [h2-g1], then: {g1: White king, h2: gone}}
  - {player: Black, kind: move, picks: [b2-c3], then: {b2: gone, c3: Black man}}
  - {player: White, kind: move, picks: [e1-f2], then: {e1: gone, f2: White king, quiet: 1}}
  - {player: Black, kind: move, picks: [a1-b2], then: {a1: gone, b2: Black man, quiet: "0"}}
  - {player: White, kind: move, picks: [f2xd4], then: {d4: White king, e3: gone, f2: gone}}
  - player: Black
    kind: move
    picks: [c3xe5xc7]
    then:
      c3: gone
      c7: Black man
      d4: gone
      d6: gone
  - {player: White, kind: move, picks: [g1-f2], then: {f2: White king, g1: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [c1-d2], then: {c1: gone, d2: Black man, quiet: "0"}}
  - {player: White, kind: move, picks: [f2-e1], then: {e1: White king, f2: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [d2-e3], then: {d2: gone, e3: Black man, quiet: "0"}}
  - {player: White, kind: move, picks: [g7-f6], then: {f6: White man, g7: gone}}
  - {player: Black, kind: move, picks: [b2-c3], then: {b2: gone, c3: Black man}}
  - {player: White, kind: move, picks: [e1-f2], then: {e1: gone, f2: White king, quiet: 1}}
  - {player: Black, kind: move, picks: [e3-d4], then: {d4: Black man, e3: gone, quiet: "0"}}
  - {player: White, kind: move, picks: [c5xe3], then: {c5: gone, d4: gone, e3: White man}}
  - {player: Black, kind: move, picks: [c3-b4], then: {b4: Black man, c3: gone}}
  - {player: White, kind: move, picks: [f2-g3], then: {f2: gone, g3: White king, quiet: 1}}
  - {player: Black, kind: move, picks: [b4-c5], then: {b4: gone, c5: Black man, quiet: "0"}}
  - {player: White, kind: move, picks: [b6xd4], then: {b6: gone, c5: gone, d4: White man}}
  - {player: Black, kind: move, picks: [c7-b8], then: {b8: Black king, c7: gone}}
  - {player: White, kind: move, picks: [f8-e7], then: {e7: White man, f8: gone}}
  - {player: Black, kind: move, picks: [b8-a7], then: {a7: Black king, b8: gone, quiet: 1}}
  - {player: White, kind: move, picks: [f6-e5], then: {e5: White man, f6: gone, quiet: "0"}}
  - {player: Black, kind: move, picks: [a7-b8], then: {a7: gone, b8: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [e7-f6], then: {e7: gone, f6: White man, quiet: "0"}}
  - {player: Black, kind: move, picks: [b8-a7], then: {a7: Black king, b8: gone, quiet: 1}}
  - {player: White, kind: move, picks: [d8-c7], then: {c7: White man, d8: gone, quiet: "0"}}
  - {player: Black, kind: move, picks: [a7-b8], then: {a7: gone, b8: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [g3-h2], then: {g3: gone, h2: White king, quiet: 2}}
  - player: Black
    kind: move
    picks: [b8xd6xf4xd2]
    then:
      b8: gone
      c7: gone
      d2: Black king
      e3: gone
      e5: gone
      quiet: "0"
  - {player: White, kind: move, picks: [h2-g3], then: {g3: White king, h2: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [d2-e3], then: {d2: gone, e3: Black king, quiet: 2}}
  - player: White
    kind: move
    picks: [d4xf2]
    then:
      d4: gone
      e3: gone
      f2: White man
      quiet: "0"
  - {player: Black, kind: move, picks: [a3-b4], then: {a3: gone, b4: Black man}}
  - {player: White, kind: move, picks: [f2-g1], then: {f2: gone, g1: White king}}
  - {player: Black, kind: move, picks: [b4-a5], then: {a5: Black man, b4: gone}}
  - {player: White, kind: move, picks: [g3-h2], then: {g3: gone, h2: White king, quiet: 1}}
  - {player: Black, kind: move, picks: [a5-b6], then: {a5: gone, b6: Black man, quiet: "0"}}
  - {player: White, kind: move, picks: [h8-g7], then: {g7: White man, h8: gone}}
  - {player: Black, kind: move, picks: [b6-a7], then: {a7: Black man, b6: gone}}
  - {player: White, kind: move, picks: [g1-f2], then: {f2: White king, g1: gone, quiet: 1}}
  - player: Black
    kind: move
    picks: [a7-b8]
    then:
      a7: gone
      b8: Black king
      quiet: "0"
  - {player: White, kind: move, picks: [f2-e1], then: {e1: White king, f2: gone, quiet: 1}}
  - {player: Black, kind: move, picks: [b8-c7], then: {b8: gone, c7: Black king, quiet: 2}}
  - {player: White, kind: move, picks: [f6-g5], then: {f6: gone, g5: White man, quiet: "0"}}
  - {player: Black, kind: move, picks: [c7-d6], then: {c7: gone, d6: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [g5-h4], then: {g5: gone, h4: White man, quiet: "0"}}
  - {player: Black, kind: move, picks: [d6-e5], then: {d6: gone, e5: Black king, quiet: 1}}
  - {player: White, kind: move, picks: [h4-g3], then: {g3: White man, h4: gone, quiet: "0"}}
  - {player: Black, kind: move, picks: [e5-d4], then: {d4: Black king, e5: gone, quiet: 1}}
  - {player: White, kind: move, picks: [e1-d2], then: {d2: White king, e1: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [d4-e3], then: {d4: gone, e3: Black king, quiet: 3}}
  - player: White
    kind: move
    picks: [d2xf4]
    then:
      d2: gone
      e3: gone
      f4: White king
      quiet: "0"
      result: won by White
result: won
