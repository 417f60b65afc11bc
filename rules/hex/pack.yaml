description: Join your two sides of the board with a chain of stones.
model: pieces
phases: [{name: guide, after: ban, runs: in-search}]
bots: {search: playouts}
pieces:
  stone: {tokens: [X, O]}
settings:
  swap: {default: false, description: "White's first move may take over Black's stone, mirrored."}
board:
  players: [Black, White]
  cells: hexes
  rows: down
  size: 11x11
  zones: {start: [top, left], end: [bottom, right]}
  signs: {start: shade, end: shade}
