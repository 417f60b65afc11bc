description: Players take turns to place a mark, and a line of them wins.
model: marks
players: {min: 2, max: 4}
phases:
  - {name: setup, runs: once}
  - move
  - judge
settings:
  line: {default: 3, min: 1, max: 256, description: How many marks in a line win.}
  exact: {default: false, description: Whether a longer line is no win.}
