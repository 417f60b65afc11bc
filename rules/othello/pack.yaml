description: A move encloses and flips the other player's marks, and the most marks win.
model: marks
bots: {moves: 3500}
players: {min: 2, max: 2}
words: {turn: move}
phases:
  - {name: setup, runs: once}
  - move
  - flip
  - judge
  - {name: score, runs: on-request}
# A PGN has no tag for Othello. These first moves are its own, and are not legal in chess.
records:
  - {format: pgn, tags: {Variant: "|othello|reversi", FEN: ""}, opening: "f5|e6|(c4|d3) (c3|e3|c5 [b-f]6)", board: othello}
  - {format: pgn, tags: {Variant: "othello|reversi", FEN: ""}, board: othello}
saliences: {FIRST: 100, LAST: -100}
