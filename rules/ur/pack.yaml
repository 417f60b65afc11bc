description: The Royal Game of Ur, by Irving Finkel's rules. Race seven men along your track and off the board.
model: pieces
bots: {moves: 600}
pieces:
  man: {tokens: [W, B]}
counters:
  waiting: {of: player, start: 7}
  home: {of: player}
board:
  players: [White, Black]
  zones:
    track: [d1 c1 b1 a1 row 2 h1 g1, d3 c3 b3 a3 row 2 h3 g3]
    rosette: a1 a3 d2 g1 g3
  signs: {rosette: "✿"}
  grid: |2
       a b c d e f g h
    3  . . . . # # . .
    2  . . . . . . . .
    1  . . . . # # . .
