# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [bot, bot]
seed: 1
packs:
  lines: "968b9a18fe31c0cc0d9d3bbdc010accbfae377f27f615b3fb223a0b258af3333"
  format-2-facts: "66e431371f3dfa475714e20536b5f469d078a89c07a9f09163ac95f5a14c2f33"
without: []
settings:
  exact: "false"
  line: 3
board: |
  game: lines
  name: Tic-tac-toe
  description: Three marks in a row, a column or a diagonal win.
  rules: [format-2-facts]
  grid: |2
       a b c
    1  . . .
    2  . . .
    3  . . .
start: {}
choices:
  - player: X
    kind: move
    picks: [a1]
    then:
      a1: X
      the fact Score of X: "player X, points 1"
  - player: O
    kind: move
    picks: [b1]
    then:
      b1: O
      the fact Score of O: "player O, points 2"
  - player: X
    kind: move
    picks: [c1]
    then:
      c1: X
      "the fact Score of X #2": "player X, points 3"
  - player: O
    kind: move
    picks: [a2]
    then:
      a2: O
      result: "won by X, O"
      the fact Score of O: "player O, points 1"
      "the fact Score of O #2": "player O, points 2"
result: won
