description: Hearts. One deal, in which the fewest points win.
model: pieces
players: 4
board: {cells: none}
phases: [{name: pass, before: turn}, {name: receive, after: pass}]
bots: {moves: 3000}
settings:
  pass: {default: left, choices: [left, across, right, none], description: To whom each passes three cards.}
help:
  pass: Hearts and the queen of spades count against you.
cards:
  standard: {rank: 2 3 4 5 6 7 8 9 T J Q K A, suit: C D S H}
piles:
  deck: {starts: standard, seen-by: nobody}
  trick: {seen-by: all}
  hand: {of: player, seen-by: owner}
  gift: {of: player, seen-by: owner}
  taken: {of: player, seen-by: all}
counters:
  points: {of: player}
