description: Goofspiel. Both players bid a card for each prize, at once.
model: pieces
board: {cells: none}
without: [a player with no move loses]
words: {turn: round}
bots: {moves: 3000}
settings:
  cards: {default: 13, min: 1, max: 13, description: The highest card.}
cards:
  numbers: {rank: 1 2 3 4 5 6 7 8 9 10 11 12 13}
piles:
  prizes: {starts: numbers, seen-by: nobody}
  prize: {seen-by: all}
  past: {seen-by: all}
  hand: {of: player, starts: numbers, seen-by: owner}
  bids: {of: player, seen-by: all}
counters:
  points: {of: player}
