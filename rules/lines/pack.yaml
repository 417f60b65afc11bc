description: Players take turns to place a mark, and a line of them wins.
model: marks
look: paper
players: {min: 2, max: 4}
words: {turn: move}
phases:
  - {name: setup, runs: once}
  - move
  - judge
  - {name: review-board, runs: on-request}
settings:
  line: {default: 3, min: 1, max: 256, description: How many marks in a line win.}
  exact: {default: false, description: Whether a longer line is no win.}
records: [{format: psq, board: gomoku}]
saliences: {FIRST: 100, LATE: -50, LAST: -100, END_OF_TURN: -200}
