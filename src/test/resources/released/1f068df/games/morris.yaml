# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  morris: "5cbd5ab2b1d1190f75e5406c7e8a0e3d55990038cdb0d54e0f969742f934a3dd"
without: []
settings: {}
board: |
  game: morris
  name: Nine Men's Morris
  description: Three men in a line make a mill, which takes a man. Two men lose.
  players: [White, Black]
  grid: |2
       a b c d e f g
    7  . # # . # # .
    6  # . # . # . #
    5  # # . . . # #
    4  . . . # . . .
    3  # # . . . # #
    2  # . # . # . #
    1  . # # . # # .
start: {}
choices:
  - player: White
    kind: move
    picks: [e5]
    then:
      e5: White man
      hand of White: 8
      quiet: 1
  - player: Black
    kind: move
    picks: [b4]
    then:
      b4: Black man
      hand of Black: 8
      quiet: 2
  - player: White
    kind: move
    picks: [f4]
    then:
      f4: White man
      hand of White: 7
      quiet: 3
  - player: Black
    kind: move
    picks: [d1]
    then:
      d1: Black man
      hand of Black: 7
      quiet: 4
  - player: White
    kind: move
    picks: [b6]
    then:
      b6: White man
      hand of White: 6
      quiet: 5
  - player: Black
    kind: move
    picks: [g4]
    then:
      g4: Black man
      hand of Black: 6
      quiet: 6
  - player: White
    kind: move
    picks: [d3]
    then:
      d3: White man
      hand of White: 5
      quiet: 7
  - player: Black
    kind: move
    picks: [e3]
    then:
      e3: Black man
      hand of Black: 5
      quiet: 8
  - player: White
    kind: move
    picks: [f2]
    then:
      f2: White man
      hand of White: 4
      quiet: 9
  - player: Black
    kind: move
    picks: [a1]
    then:
      a1: Black man
      hand of Black: 4
      quiet: 10
  - player: White
    kind: move
    picks: [f6xg4]
    then:
      f6: White man
      g4: gone
      hand of White: 3
      quiet: "0"
  - player: Black
    kind: move
    picks: [b2]
    then:
      b2: Black man
      hand of Black: 3
      quiet: 1
  - player: White
    kind: move
    picks: [a4]
    then:
      a4: White man
      hand of White: 2
      quiet: 2
  - player: Black
    kind: move
    picks: [g1xa4]
    then:
      a4: gone
      g1: Black man
      hand of Black: 2
      quiet: "0"
  - player: White
    kind: move
    picks: [c4]
    then:
      c4: White man
      hand of White: 1
      quiet: 1
  - player: Black
    kind: move
    picks: [c3]
    then:
      c3: Black man
      hand of Black: 1
      quiet: 2
  - player: White
    kind: move
    picks: [d7]
    then:
      d7: White man
      hand of White: "0"
      quiet: 3
  - player: Black
    kind: move
    picks: [g4]
    then:
      g4: Black man
      hand of Black: "0"
      quiet: 4
  - {player: White, kind: move, picks: [c4-c5], then: {c4: gone, c5: White man, quiet: 5}}
  - {player: Black, kind: move, picks: [b4-a4], then: {a4: Black man, b4: gone, quiet: 6}}
  - {player: White, kind: move, picks: [c5-d5], then: {c5: gone, d5: White man, quiet: 7}}
  - {player: Black, kind: move, picks: [e3-e4], then: {e3: gone, e4: Black man, quiet: 8}}
  - player: White
    kind: move
    picks: [d7-d6xb2]
    then:
      b2: gone
      d6: White man
      d7: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a4-a7], then: {a4: gone, a7: Black man, quiet: 1}}
  - {player: White, kind: move, picks: [d3-d2], then: {d2: White man, d3: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [e4-e3], then: {e3: Black man, e4: gone, quiet: 3}}
  - {player: White, kind: move, picks: [d6-d7], then: {d6: gone, d7: White man, quiet: 4}}
  - {player: Black, kind: move, picks: [e3-d3], then: {d3: Black man, e3: gone, quiet: 5}}
  - {player: White, kind: move, picks: [b6-b4], then: {b4: White man, b6: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [a7-a4], then: {a4: Black man, a7: gone, quiet: 7}}
  - {player: White, kind: move, picks: [b4-c4], then: {b4: gone, c4: White man, quiet: 8}}
  - {player: Black, kind: move, picks: [g4-g7], then: {g4: gone, g7: Black man, quiet: 9}}
  - player: White
    kind: move
    picks: [f6-d6xa4]
    then:
      a4: gone
      d6: White man
      f6: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a1-a4], then: {a1: gone, a4: Black man, quiet: 1}}
  - player: White
    kind: move
    picks: [c4-c5xd3]
    then:
      c4: gone
      c5: White man
      d3: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a4-a7], then: {a4: gone, a7: Black man, quiet: 1}}
  - {player: White, kind: move, picks: [f4-e4], then: {e4: White man, f4: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [g7-g4], then: {g4: Black man, g7: gone, quiet: 3}}
  - {player: White, kind: move, picks: [e4-f4], then: {e4: gone, f4: White man, quiet: 4}}
  - {player: Black, kind: move, picks: [c3-d3], then: {c3: gone, d3: Black man, quiet: 5}}
  - player: White
    kind: move
    picks: [d6-f6xd3]
    then:
      d3: gone
      d6: gone
      f6: White man
      quiet: "0"
  - {player: Black, kind: move, picks: [d1-a1], then: {a1: Black man, d1: gone, quiet: 1}}
  - {player: White, kind: move, picks: [d5-d6], then: {d5: gone, d6: White man, quiet: 2}}
  - {player: Black, kind: move, picks: [a7-a4], then: {a4: Black man, a7: gone, quiet: 3}}
  - player: White
    kind: move
    picks: [d6-d5xg1]
    then:
      d5: White man
      d6: gone
      g1: gone
      quiet: "0"
  - {player: Black, kind: move, picks: [a4-c3], then: {a4: gone, c3: Black man, quiet: 1}}
  - {player: White, kind: move, picks: [d2-b2], then: {b2: White man, d2: gone, quiet: 2}}
  - {player: Black, kind: move, picks: [c3-g7], then: {c3: gone, g7: Black man, quiet: 3}}
  - {player: White, kind: move, picks: [b2-d2], then: {b2: gone, d2: White man, quiet: 4}}
  - {player: Black, kind: move, picks: [g4-c4], then: {c4: Black man, g4: gone, quiet: 5}}
  - {player: White, kind: move, picks: [d7-a7], then: {a7: White man, d7: gone, quiet: 6}}
  - {player: Black, kind: move, picks: [a1-g4], then: {a1: gone, g4: Black man, quiet: 7}}
  - {player: White, kind: move, picks: [d2-d1], then: {d1: White man, d2: gone, quiet: 8}}
  - {player: Black, kind: move, picks: [c4-b2], then: {b2: Black man, c4: gone, quiet: 9}}
  - {player: White, kind: move, picks: [c5-c4], then: {c4: White man, c5: gone, quiet: 10}}
  - player: Black
    kind: move
    picks: [b2-g1xa7]
    then:
      a7: gone
      b2: gone
      g1: Black man
      quiet: "0"
  - player: White
    kind: move
    picks: [c4-c5xg1]
    then:
      c4: gone
      c5: White man
      g1: gone
      result: won by White
result: won
