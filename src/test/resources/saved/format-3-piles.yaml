# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 3
players: [random, random]
seed: 2
packs:
  pieces: "3f77d7cec205083c988a4bb617e8f72b067bfcc21276e4adde32b88ff09b7e75"
  kuhn: fb97a6e176bb319a1bb12cdc1c9cb4c19b38840c297100fcfe7c0bb495f6f5cb
without: []
settings: {}
board: |
  game: kuhn
  name: Kuhn poker
  description: Three cards, one each, and one bet of a chip.
start:
  the pile deck: K
  the pile hand of North: J
  the pile hand of South: Q
choices:
  - {player: North, kind: move, picks: [bet], then: {stake of North: 2}}
  - player: South
    kind: move
    picks: [call]
    then:
      result: won by South
      stake of South: 2
result: won
