description: Surround more of the board than the other player. Stones and the areas that touch only them score.
model: pieces
phases: [{name: guide, after: ban, runs: in-search}, {name: remark, runs: on-request}]
bots: {search: playouts, moves: 9500}
pieces:
  stone: {tokens: [X, O]}
counters:
  passes: {of: game, shown: false}
  resumed: {of: game, shown: false}
  prisoners: {of: player, shown: false, compared: false}
settings:
  komi: {default: 7.5, description: The points that the second player gets.}
  scoring:
    default: area
    choices: [area, territory]
    description: Whether a player's stones on the board score, or their prisoners.
  ko:
    default: board
    choices: [board, turn, simple]
    description: No move may repeat any earlier board; or one with the same player in turn; or just the last.
  suicide: {default: false, description: Whether a move may give up a group of two stones or more.}
  handicap: {default: 0, min: 0, description: How many stones the first player has had in advance.}
  compensation:
    default: none
    choices: [none, each, all-but-one]
    description: For which of those stones the second player gets a point.
  resumptions: {default: 0, min: 0, description: How often the players go on after two passes.}
records:
  - {format: sgf, board: go, settings: {ko: simple}}
  - {format: sgf, tags: {RU: "jap.*|jpn?|kor.*|日本.*"}, board: go, settings: {ko: simple, scoring: territory}}
  - {format: sgf, tags: {RU: "chin.*|cn|中国.*"}, board: go, settings: {ko: simple, compensation: each}}
  - {format: sgf, tags: {RU: "aga|bga|french"}, board: go, settings: {ko: turn, compensation: all-but-one}}
  - {format: sgf, tags: {RU: "nz|new.?zealand"}, board: go, settings: {ko: turn, suicide: true}}
  - {format: sgf, tags: {RU: "goe|ing"}, board: go, settings: {ko: simple, suicide: true, compensation: each}}
  - {format: sgf, tags: {RU: "tromp.?taylor"}, board: go, settings: {suicide: true}}
board:
  players: [Black, White]
  look: crossings
  skip: i
  size: 9x9
  zones: {marked: ""}
