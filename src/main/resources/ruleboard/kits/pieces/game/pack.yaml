# The game ${name}. Give this folder to any command with --rules.
description: Step forward, and take by jumping. The first on the far row wins.
model: pieces

# Each kind of piece, with a token for each player.
pieces:
  runner: {tokens: [W, B]}

# What every board of this game has, unless its file says otherwise.
board:
  players: [White, Black]
  cells: squares  # Or hexes, or points with `lines`.
  zones: {goal: [top, bottom]}
  signs: {goal: shade}
  grid: |
    B B B B B
    . . . . .
    . . . . .
    . . . . .
    W W W W W
