description: Liar's dice. One round of bids on dice that are rolled in secret.
model: pieces
board: {cells: none}
help:
  move: A bid of 2-3 says that all cups together hold at least two threes. Bid higher, or call the last bid a lie.
settings:
  dice: {default: 2, min: 1, max: 5, description: How many dice each player has.}
piles:
  cup: {of: player, dice: 6, seen-by: owner}
counters:
  dice-bid: {of: game}
  face-bid: {of: game}
