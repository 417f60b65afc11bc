description: A move encloses and flips the other player's marks, and the most marks win.
model: marks
players: {min: 2, max: 2}
phases:
  - {name: setup, runs: once}
  - move
  - flip
  - judge
