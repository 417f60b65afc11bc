# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random]
seed: 3
packs:
  pieces: "2be46cc68ee72c70189a891f432a9440c0aeeb5fcc6add044e00963e25975e6d"
  kalah: "203f4e33943da355e362c5e98d68b6fd981f2124c5333600fed16373233e96ee"
without: []
settings: {}
board: |
  game: kalah
  name: Kalah
  description: Sow the seeds of a pit round the board. The most seeds win.
  players: [South, North]
  grid: |2
       a b c d e f
    2  4 4 4 4 4 4
    1  4 4 4 4 4 4
start: {}
choices:
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of d2: 5
      seeds of e2: 5
      seeds of f1: "0"
      seeds of f2: 5
      store of South: 1
  - player: North
    kind: move
    picks: [f2]
    then:
      seeds of a2: 5
      seeds of b2: 5
      seeds of c2: 5
      seeds of d2: 6
      seeds of e2: 6
      seeds of f2: "0"
  - player: South
    kind: move
    picks: [d1]
    then:
      seeds of d1: "0"
      seeds of e1: 5
      seeds of f1: 1
      seeds of f2: 1
      store of South: 2
  - player: North
    kind: move
    picks: [b2]
    then:
      seeds of a1: 5
      seeds of a2: 6
      seeds of b1: 5
      seeds of b2: "0"
      seeds of c1: 5
      store of North: 1
  - {player: South, kind: move, picks: [f1], then: {seeds of f1: "0", store of South: 3}}
  - player: South
    kind: move
    picks: [c1]
    then:
      seeds of c1: "0"
      seeds of d1: 1
      seeds of e1: 6
      seeds of f1: 1
      seeds of f2: 2
      store of South: 4
  - player: North
    kind: move
    picks: [c2]
    then:
      seeds of a1: 6
      seeds of a2: 7
      seeds of b1: 6
      seeds of b2: 1
      seeds of c2: "0"
      store of North: 2
  - {player: South, kind: move, picks: [f1], then: {seeds of f1: "0", store of South: 5}}
  - player: South
    kind: move
    picks: [a1]
    then:
      seeds of a1: "0"
      seeds of b1: 7
      seeds of c1: 1
      seeds of d1: 2
      seeds of e1: 7
      seeds of f1: 1
      store of South: 6
  - player: South
    kind: move
    picks: [b1]
    then:
      seeds of b1: "0"
      seeds of c1: 2
      seeds of d1: 3
      seeds of e1: 8
      seeds of e2: 7
      seeds of f1: 2
      seeds of f2: 3
      store of South: 7
  - player: North
    kind: move
    picks: [f2]
    then:
      seeds of c1: "0"
      seeds of d2: 7
      seeds of e2: 8
      seeds of f2: "0"
      store of North: 5
  - player: South
    kind: move
    picks: [d1]
    then:
      seeds of d1: "0"
      seeds of e1: 9
      seeds of f1: 3
      store of South: 8
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of e2: 9
      seeds of f1: "0"
      seeds of f2: 1
      store of South: 9
  - player: North
    kind: move
    picks: [d2]
    then:
      seeds of a1: 1
      seeds of a2: 8
      seeds of b1: 1
      seeds of b2: 2
      seeds of c1: 1
      seeds of c2: 1
      seeds of d2: "0"
      store of North: 6
  - player: South
    kind: move
    picks: [e1]
    then:
      seeds of a1: 2
      seeds of a2: 9
      seeds of b2: 3
      seeds of c2: 2
      seeds of d2: 1
      seeds of e1: "0"
      seeds of e2: 10
      seeds of f1: 1
      seeds of f2: 2
      store of South: 10
  - player: North
    kind: move
    picks: [b2]
    then:
      seeds of a1: 3
      seeds of a2: 10
      seeds of b2: "0"
      store of North: 7
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of f1: "0"
      store of South: 11
  - player: South
    kind: move
    picks: [a1]
    then:
      seeds of a1: "0"
      seeds of b1: 2
      seeds of c1: 2
      seeds of d2: "0"
      store of South: 13
  - player: North
    kind: move
    picks: [c2]
    then:
      seeds of a2: 11
      seeds of b2: 1
      seeds of c2: "0"
  - player: South
    kind: move
    picks: [b1]
    then:
      seeds of b1: "0"
      seeds of c1: 3
      seeds of d1: 1
  - player: North
    kind: move
    picks: [a2]
    then:
      seeds of a1: 1
      seeds of a2: "0"
      seeds of b1: 1
      seeds of c1: "0"
      seeds of d1: 2
      seeds of d2: 1
      seeds of e1: 1
      seeds of e2: 11
      seeds of f1: 1
      seeds of f2: 3
      store of North: 13
  - {player: South, kind: move, picks: [b1], then: {seeds of b1: "0", seeds of c1: 1}}
  - player: North
    kind: move
    picks: [e2]
    then:
      seeds of a1: 2
      seeds of a2: 1
      seeds of b1: 1
      seeds of b2: 2
      seeds of c1: 2
      seeds of c2: 1
      seeds of d1: 3
      seeds of d2: 2
      seeds of e1: 2
      seeds of e2: "0"
      seeds of f1: 2
      store of North: 14
  - player: South
    kind: move
    picks: [c1]
    then:
      seeds of c1: "0"
      seeds of d1: 4
      seeds of e1: 3
  - {player: North, kind: move, picks: [c2], then: {seeds of b2: 3, seeds of c2: "0"}}
  - {player: South, kind: move, picks: [b1], then: {seeds of b1: "0", seeds of c1: 1}}
  - player: North
    kind: move
    picks: [a2]
    then:
      seeds of a2: "0"
      store of North: 15
  - player: North
    kind: move
    picks: [b2]
    then:
      seeds of a1: 3
      seeds of a2: 1
      seeds of b2: "0"
      store of North: 16
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of f1: "0"
      seeds of f2: 4
      store of South: 14
  - player: North
    kind: move
    picks: [d2]
    then:
      seeds of b2: 1
      seeds of c2: 1
      seeds of d2: "0"
  - player: South
    kind: move
    picks: [d1]
    then:
      seeds of d1: "0"
      seeds of e1: 4
      seeds of f1: 1
      seeds of f2: 5
      store of South: 15
  - player: North
    kind: move
    picks: [f2]
    then:
      seeds of a2: 2
      seeds of b2: 2
      seeds of c2: 2
      seeds of d2: 1
      seeds of e2: 1
      seeds of f2: "0"
  - player: South
    kind: move
    picks: [a1]
    then:
      seeds of a1: "0"
      seeds of b1: 1
      seeds of c1: 2
      seeds of d2: "0"
      store of South: 17
  - player: North
    kind: move
    picks: [a2]
    then:
      seeds of a1: 1
      seeds of a2: "0"
      store of North: 17
  - player: South
    kind: move
    picks: [c1]
    then:
      seeds of c1: "0"
      seeds of d1: 1
      seeds of e1: 5
  - player: North
    kind: move
    picks: [c2]
    then:
      seeds of a1: "0"
      seeds of b2: 3
      seeds of c2: "0"
      store of North: 19
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of f1: "0"
      store of South: 18
  - player: South
    kind: move
    picks: [e1]
    then:
      seeds of d2: 1
      seeds of e1: "0"
      seeds of e2: 2
      seeds of f1: 1
      seeds of f2: 1
      store of South: 19
  - {player: North, kind: move, picks: [d2], then: {seeds of c2: 1, seeds of d2: "0"}}
  - player: South
    kind: move
    picks: [f1]
    then:
      seeds of f1: "0"
      store of South: 20
  - player: South
    kind: move
    picks: [d1]
    then:
      seeds of d1: "0"
      seeds of e2: "0"
      store of South: 23
  - player: North
    kind: move
    picks: [b2]
    then:
      seeds of a1: 1
      seeds of a2: 1
      seeds of b2: "0"
      store of North: 20
  - {player: South, kind: move, picks: [a1], then: {seeds of a1: "0", seeds of b1: 2}}
  - player: North
    kind: move
    picks: [a2]
    then:
      seeds of a2: "0"
      store of North: 21
  - {player: North, kind: move, picks: [f2], then: {seeds of e2: 1, seeds of f2: "0"}}
  - player: South
    kind: move
    picks: [b1]
    then:
      seeds of b1: "0"
      seeds of c1: 1
      seeds of d1: 1
  - player: North
    kind: move
    picks: [e2]
    then:
      seeds of d1: "0"
      seeds of e2: "0"
      store of North: 23
  - {player: South, kind: move, picks: [c1], then: {seeds of c1: "0", seeds of d1: 1}}
  - {player: North, kind: move, picks: [c2], then: {seeds of b2: 1, seeds of c2: "0"}}
  - {player: South, kind: move, picks: [d1], then: {seeds of d1: "0", seeds of e1: 1}}
  - {player: North, kind: move, picks: [b2], then: {seeds of a2: 1, seeds of b2: "0"}}
  - {player: South, kind: move, picks: [e1], then: {seeds of e1: "0", seeds of f1: 1}}
  - player: North
    kind: move
    picks: [a2]
    then:
      result: draw
      seeds of a2: "0"
      seeds of f1: "0"
      store of North: 24
      store of South: 24
result: draw
