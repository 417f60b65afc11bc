# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  ur: "790453aa415c7dc7044071a1a3e00d398f3d7265aff84df5f505ba872244810d"
without: []
settings: {}
board: |
  game: ur
  name: The Royal Game of Ur
  description: >-
    Race seven men along your track. A rosette shields its man and gives another roll.
  players: [White, Black]
  grid: |2
       a b c d e f g h
    3  . . . . # # . .
    2  . . . . . . . .
    1  . . . . # # . .
start: {}
choices:
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 6}}
  - {player: Black, kind: move, picks: [d3], then: {d3: Black man, waiting of Black: 6}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 5}}
  - {player: White, kind: move, picks: [c1-a2], then: {a2: White man, c1: gone}}
  - {player: Black, kind: move, picks: [c3-b3], then: {b3: Black man, c3: gone}}
  - {player: White, kind: move, picks: [a2-d2], then: {a2: gone, d2: White man}}
  - {player: White, kind: move, picks: [b1], then: {b1: White man, waiting of White: 5}}
  - {player: Black, kind: move, picks: [d3-a3], then: {a3: Black man, d3: gone}}
  - {player: Black, kind: move, picks: [b3-a2], then: {a2: Black man, b3: gone}}
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 4}}
  - {player: Black, kind: move, picks: [a2-e2], then: {a2: gone, e2: Black man}}
  - {player: White, kind: move, picks: [d2-f2], then: {d2: gone, f2: White man}}
  - {player: Black, kind: move, picks: [a3-a2], then: {a2: Black man, a3: gone}}
  - {player: White, kind: move, picks: [b1-b2], then: {b1: gone, b2: White man}}
  - {player: Black, kind: move, picks: [e2-g2], then: {e2: gone, g2: Black man}}
  - {player: White, kind: move, picks: [d1], then: {d1: White man, waiting of White: 3}}
  - {player: Black, kind: move, picks: [a2-c2], then: {a2: gone, c2: Black man}}
  - player: White
    kind: move
    picks: [f2xg2]
    then:
      f2: gone
      g2: White man
      waiting of Black: 6
  - {player: Black, kind: move, picks: [c2-e2], then: {c2: gone, e2: Black man}}
  - {player: White, kind: move, picks: [d1-b1], then: {b1: White man, d1: gone}}
  - {player: Black, kind: move, picks: [e2-f2], then: {e2: gone, f2: Black man}}
  - {player: White, kind: move, picks: [b2-d2], then: {b2: gone, d2: White man}}
  - {player: White, kind: move, picks: [c1-a1], then: {a1: White man, c1: gone}}
  - player: White
    kind: move
    picks: [d2xf2]
    then:
      d2: gone
      f2: White man
      waiting of Black: 7
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 6}}
  - {player: White, kind: move, picks: [a1-b2], then: {a1: gone, b2: White man}}
  - {player: Black, kind: move, picks: [c3-a2], then: {a2: Black man, c3: gone}}
  - {player: White, kind: move, picks: [b2-e2], then: {b2: gone, e2: White man}}
  - {player: Black, kind: move, picks: [a2-c2], then: {a2: gone, c2: Black man}}
  - {player: White, kind: move, picks: [g2-h1], then: {g2: gone, h1: White man}}
  - {player: Black, kind: move, picks: [pass]}
  - {player: White, kind: move, picks: [b1-a1], then: {a1: White man, b1: gone}}
  - {player: White, kind: move, picks: [a1-a2], then: {a1: gone, a2: White man}}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 5}}
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 2}}
  - player: Black
    kind: move
    picks: [c2xe2]
    then:
      c2: gone
      e2: Black man
      waiting of White: 3
  - {player: White, kind: move, picks: [b1], then: {b1: White man, waiting of White: 2}}
  - {player: Black, kind: move, picks: [c3-b3], then: {b3: Black man, c3: gone}}
  - {player: White, kind: move, picks: [c1-a1], then: {a1: White man, c1: gone}}
  - {player: White, kind: move, picks: [f2-g2], then: {f2: gone, g2: White man}}
  - player: Black
    kind: move
    picks: [b3xa2]
    then:
      a2: Black man
      b3: gone
      waiting of White: 3
  - {player: White, kind: move, picks: [h1-off], then: {h1: gone, home of White: 1}}
  - {player: Black, kind: move, picks: [a2-c2], then: {a2: gone, c2: Black man}}
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 2}}
  - {player: Black, kind: move, picks: [c2-d2], then: {c2: gone, d2: Black man}}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 4}}
  - {player: White, kind: move, picks: [a1-b2], then: {a1: gone, b2: White man}}
  - player: Black
    kind: move
    picks: [d2xg2]
    then:
      d2: gone
      g2: Black man
      waiting of White: 3
  - {player: White, kind: move, picks: [b2-f2], then: {b2: gone, f2: White man}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [a3-b2], then: {a3: gone, b2: Black man}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [e2-h3], then: {e2: gone, h3: Black man}}
  - player: White
    kind: move
    picks: [f2xg2]
    then:
      f2: gone
      g2: White man
      waiting of Black: 5
  - {player: Black, kind: move, picks: [b2-e2], then: {b2: gone, e2: Black man}}
  - {player: White, kind: move, picks: [b1-a1], then: {a1: White man, b1: gone}}
  - {player: White, kind: move, picks: [a1-a2], then: {a1: gone, a2: White man}}
  - {player: Black, kind: move, picks: [h3-g3], then: {g3: Black man, h3: gone}}
  - player: Black
    kind: move
    picks: [e2xg2]
    then:
      e2: gone
      g2: Black man
      waiting of White: 4
  - {player: White, kind: move, picks: [a2-e2], then: {a2: gone, e2: White man}}
  - {player: Black, kind: move, picks: [g2-h2], then: {g2: gone, h2: Black man}}
  - {player: White, kind: move, picks: [e2-g2], then: {e2: gone, g2: White man}}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 4}}
  - {player: White, kind: move, picks: [c1-a2], then: {a2: White man, c1: gone}}
  - player: Black
    kind: move
    picks: [c3xa2]
    then:
      a2: Black man
      c3: gone
      waiting of White: 5
  - {player: White, kind: move, picks: [g2-h1], then: {g2: gone, h1: White man}}
  - {player: Black, kind: move, picks: [b3], then: {b3: Black man, waiting of Black: 3}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [a2-c2], then: {a2: gone, c2: Black man}}
  - {player: White, kind: move, picks: [b1], then: {b1: White man, waiting of White: 4}}
  - {player: Black, kind: move, picks: [b3-b2], then: {b2: Black man, b3: gone}}
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 3}}
  - {player: Black, kind: move, picks: [h2-h3], then: {h2: gone, h3: Black man}}
  - {player: White, kind: move, picks: [b1-a1], then: {a1: White man, b1: gone}}
  - player: White
    kind: move
    picks: [a1xb2]
    then:
      a1: gone
      b2: White man
      waiting of Black: 4
  - {player: Black, kind: move, picks: [b3], then: {b3: Black man, waiting of Black: 3}}
  - player: White
    kind: move
    picks: [b2xc2]
    then:
      b2: gone
      c2: White man
      waiting of Black: 4
  - {player: Black, kind: move, picks: [b3-b2], then: {b2: Black man, b3: gone}}
  - {player: White, kind: move, picks: [c1-b1], then: {b1: White man, c1: gone}}
  - {player: Black, kind: move, picks: [b2-e2], then: {b2: gone, e2: Black man}}
  - {player: White, kind: move, picks: [c1], then: {c1: White man, waiting of White: 2}}
  - {player: Black, kind: move, picks: [g3-off], then: {g3: gone, home of Black: 1}}
  - {player: White, kind: move, picks: [h1-g1], then: {g1: White man, h1: gone}}
  - {player: White, kind: move, picks: [b1-a1], then: {a1: White man, b1: gone}}
  - {player: White, kind: move, picks: [c1-b1], then: {b1: White man, c1: gone}}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 3}}
  - {player: White, kind: move, picks: [c2-d2], then: {c2: gone, d2: White man}}
  - player: White
    kind: move
    picks: [d2xe2]
    then:
      d2: gone
      e2: White man
      waiting of Black: 4
  - {player: Black, kind: move, picks: [c3-b3], then: {b3: Black man, c3: gone}}
  - {player: White, kind: move, picks: [e2-g2], then: {e2: gone, g2: White man}}
  - {player: Black, kind: move, picks: [b3-b2], then: {b2: Black man, b3: gone}}
  - player: White
    kind: move
    picks: [a1xb2]
    then:
      a1: gone
      b2: White man
      waiting of Black: 5
  - {player: Black, kind: move, picks: [h3-off], then: {h3: gone, home of Black: 2}}
  - {player: White, kind: move, picks: [g1-off], then: {g1: gone, home of White: 2}}
  - {player: Black, kind: move, picks: [pass]}
  - {player: White, kind: move, picks: [b2-e2], then: {b2: gone, e2: White man}}
  - {player: Black, kind: move, picks: [d3], then: {d3: Black man, waiting of Black: 4}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [d3-c3], then: {c3: Black man, d3: gone}}
  - {player: White, kind: move, picks: [b1-a1], then: {a1: White man, b1: gone}}
  - {player: White, kind: move, picks: [a1-b2], then: {a1: gone, b2: White man}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 3}}
  - {player: White, kind: move, picks: [pass]}
  - player: Black
    kind: move
    picks: [a3xb2]
    then:
      a3: gone
      b2: Black man
      waiting of White: 3
  - {player: White, kind: move, picks: [g2-g1], then: {g1: White man, g2: gone}}
  - {player: White, kind: move, picks: [g1-off], then: {g1: gone, home of White: 3}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [b3], then: {b3: Black man, waiting of Black: 2}}
  - {player: White, kind: move, picks: [a1], then: {a1: White man, waiting of White: 2}}
  - {player: White, kind: move, picks: [e2-h2], then: {e2: gone, h2: White man}}
  - {player: Black, kind: move, picks: [a3-a2], then: {a2: Black man, a3: gone}}
  - player: White
    kind: move
    picks: [a1xb2]
    then:
      a1: gone
      b2: White man
      waiting of Black: 3
  - {player: Black, kind: move, picks: [c3], then: {c3: Black man, waiting of Black: 2}}
  - {player: White, kind: move, picks: [b2-e2], then: {b2: gone, e2: White man}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [a2-d2], then: {a2: gone, d2: Black man}}
  - {player: Black, kind: move, picks: [d2-g2], then: {d2: gone, g2: Black man}}
  - player: White
    kind: move
    picks: [e2xg2]
    then:
      e2: gone
      g2: White man
      waiting of Black: 3
  - {player: Black, kind: move, picks: [d3], then: {d3: Black man, waiting of Black: 2}}
  - {player: White, kind: move, picks: [h2-h1], then: {h1: White man, h2: gone}}
  - {player: Black, kind: move, picks: [a3-c2], then: {a3: gone, c2: Black man}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [b3-a2], then: {a2: Black man, b3: gone}}
  - {player: White, kind: move, picks: [b1], then: {b1: White man, waiting of White: 1}}
  - {player: Black, kind: move, picks: [d3-c3], then: {c3: Black man, d3: gone}}
  - player: White
    kind: move
    picks: [d1]
    then:
      d1: White man
      waiting of White: "0"
  - {player: Black, kind: move, picks: [b3], then: {b3: Black man, waiting of Black: 1}}
  - player: White
    kind: move
    picks: [b1xc2]
    then:
      b1: gone
      c2: White man
      waiting of Black: 2
  - {player: Black, kind: move, picks: [b3-b2], then: {b2: Black man, b3: gone}}
  - {player: White, kind: move, picks: [d1-b1], then: {b1: White man, d1: gone}}
  - player: Black
    kind: move
    picks: [b2xc2]
    then:
      b2: gone
      c2: Black man
      waiting of White: 1
  - {player: White, kind: move, picks: [h1-g1], then: {g1: White man, h1: gone}}
  - player: White
    kind: move
    picks: [c1]
    then:
      c1: White man
      waiting of White: "0"
  - {player: Black, kind: move, picks: [b3], then: {b3: Black man, waiting of Black: 1}}
  - {player: White, kind: move, picks: [b1-b2], then: {b1: gone, b2: White man}}
  - player: Black
    kind: move
    picks: [d3]
    then:
      d3: Black man
      waiting of Black: "0"
  - player: White
    kind: move
    picks: [c1xa2]
    then:
      a2: White man
      c1: gone
      waiting of Black: 1
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [c2-d2], then: {c2: gone, d2: Black man}}
  - {player: Black, kind: move, picks: [d3-c3], then: {c3: Black man, d3: gone}}
  - {player: White, kind: move, picks: [g2-h1], then: {g2: gone, h1: White man}}
  - player: Black
    kind: move
    picks: [c3xa2]
    then:
      a2: Black man
      c3: gone
      waiting of White: 1
  - player: White
    kind: move
    picks: [b1]
    then:
      b1: White man
      waiting of White: "0"
  - player: Black
    kind: move
    picks: [c3]
    then:
      c3: Black man
      waiting of Black: "0"
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [d2-e2], then: {d2: gone, e2: Black man}}
  - player: White
    kind: move
    picks: [b1xa2]
    then:
      a2: White man
      b1: gone
      waiting of Black: 1
  - player: Black
    kind: move
    picks: [a3xb2]
    then:
      a3: gone
      b2: Black man
      waiting of White: 1
  - {player: White, kind: move, picks: [g1-off], then: {g1: gone, home of White: 4}}
  - {player: Black, kind: move, picks: [b2-d2], then: {b2: gone, d2: Black man}}
  - {player: Black, kind: move, picks: [d2-g2], then: {d2: gone, g2: Black man}}
  - {player: White, kind: move, picks: [a2-b2], then: {a2: gone, b2: White man}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [e2-h2], then: {e2: gone, h2: Black man}}
  - {player: White, kind: move, picks: [b2-c2], then: {b2: gone, c2: White man}}
  - {player: Black, kind: move, picks: [a3-b2], then: {a3: gone, b2: Black man}}
  - {player: White, kind: move, picks: [h1-g1], then: {g1: White man, h1: gone}}
  - player: White
    kind: move
    picks: [c2xg2]
    then:
      c2: gone
      g2: White man
      waiting of Black: 2
  - {player: Black, kind: move, picks: [b3-a2], then: {a2: Black man, b3: gone}}
  - player: White
    kind: move
    picks: [c1]
    then:
      c1: White man
      waiting of White: "0"
  - {player: Black, kind: move, picks: [a2-c2], then: {a2: gone, c2: Black man}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [b2-d2], then: {b2: gone, d2: Black man}}
  - {player: Black, kind: move, picks: [c2-f2], then: {c2: gone, f2: Black man}}
  - {player: White, kind: move, picks: [c1-b1], then: {b1: White man, c1: gone}}
  - {player: Black, kind: move, picks: [h2-g3], then: {g3: Black man, h2: gone}}
  - {player: Black, kind: move, picks: [a3], then: {a3: Black man, waiting of Black: 1}}
  - {player: Black, kind: move, picks: [a3-c2], then: {a3: gone, c2: Black man}}
  - {player: White, kind: move, picks: [b1-a2], then: {a2: White man, b1: gone}}
  - {player: Black, kind: move, picks: [c2-e2], then: {c2: gone, e2: Black man}}
  - {player: White, kind: move, picks: [a2-b2], then: {a2: gone, b2: White man}}
  - player: Black
    kind: move
    picks: [d3]
    then:
      d3: Black man
      waiting of Black: "0"
  - {player: White, kind: move, picks: [b2-c2], then: {b2: gone, c2: White man}}
  - {player: Black, kind: move, picks: [e2-h2], then: {e2: gone, h2: Black man}}
  - {player: White, kind: move, picks: [g1-off], then: {g1: gone, home of White: 5}}
  - {player: Black, kind: move, picks: [h2-off], then: {h2: gone, home of Black: 3}}
  - player: White
    kind: move
    picks: [c2xf2]
    then:
      c2: gone
      f2: White man
      waiting of Black: 1
  - {player: Black, kind: move, picks: [pass]}
  - {player: White, kind: move, picks: [f2-h2], then: {f2: gone, h2: White man}}
  - player: Black
    kind: move
    picks: [c3]
    then:
      c3: Black man
      waiting of Black: "0"
  - {player: White, kind: move, picks: [g2-h1], then: {g2: gone, h1: White man}}
  - {player: Black, kind: move, picks: [c3-a3], then: {a3: Black man, c3: gone}}
  - {player: Black, kind: move, picks: [a3-b2], then: {a3: gone, b2: Black man}}
  - {player: White, kind: move, picks: [h1-g1], then: {g1: White man, h1: gone}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [d3-c3], then: {c3: Black man, d3: gone}}
  - {player: White, kind: move, picks: [h2-h1], then: {h1: White man, h2: gone}}
  - {player: Black, kind: move, picks: [d2-f2], then: {d2: gone, f2: Black man}}
  - {player: White, kind: move, picks: [h1-off], then: {h1: gone, home of White: 6}}
  - {player: Black, kind: move, picks: [f2-h2], then: {f2: gone, h2: Black man}}
  - {player: White, kind: move, picks: [pass]}
  - {player: Black, kind: move, picks: [h2-off], then: {h2: gone, home of Black: 4}}
  - player: White
    kind: move
    picks: [g1-off]
    then:
      g1: gone
      home of White: 7
      result: won by White
result: won
