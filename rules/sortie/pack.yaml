description: Sortie. Play a card and do what it says. Bring a runner to the far row, or take all of your rival's.
model: pieces
bots: {moves: 1100}
pieces:
  runner: {tokens: [W, B]}
board:
  look: chequered
  zones:
    home: [row 1, row -1]
    goal: [row -1, row 1]
  grid: 1BBB1/5/5/5/5/5/1WWW1
settings:
  hand: {default: 3, min: 1, max: 6, description: How many cards each player holds.}
cards:
  orders: cards.csv
piles:
  deck: {starts: orders, seen-by: nobody}
  discards: {seen-by: all}
  hand: {of: player, seen-by: owner}
