description: Surround more of the board than the other player. Stones and the areas that touch only them score.
model: pieces
pieces:
  stone: {tokens: [X, O]}
counters:
  passes: {of: game, shown: false}
settings:
  komi: {default: 7.5, description: The points that the second player gets.}
board:
  players: [Black, White]
  look: crossings
  skip: i
  size: 9x9
