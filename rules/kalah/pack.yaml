description: Sow seeds round the pits, and gather the most in your store.
model: pieces
counters:
  seeds: {of: place, start: 4}
  store: {of: player}
board:
  players: [South, North]
  look: pits
  size: 6x2
  zones: {side: [row 1, row 2]}
