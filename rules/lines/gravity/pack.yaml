description: A mark must rest on the bottom row or on a filled square.
saliences: {AFTER_OPENING_SQUARES: 50}
bots: {moves: 32000}
