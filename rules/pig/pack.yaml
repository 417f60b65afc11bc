description: Pig. Roll a die for as long as you dare, and be the first to the goal.
model: pieces
players: {min: 2, max: 6}
board: {cells: none}
bots: {moves: 400}
settings:
  goal: {default: 100, min: 1, max: 1000, description: The points that win.}
counters:
  bank: {of: player}
  pot: {of: game}
piles:
  die: {dice: 6, seen-by: all}
