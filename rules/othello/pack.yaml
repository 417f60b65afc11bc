description: A move encloses and flips the other player's marks, and the most marks win.
model: marks
players: {min: 2, max: 2}
words: {turn: move}
phases:
  - {name: setup, runs: once}
  - move
  - flip
  - judge
  - {name: score, runs: on-request}
saliences: {FIRST: 100, LAST: -100}
