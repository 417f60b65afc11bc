game: othello
name: Othello
description: Enclose a run of the other player's marks to flip it. The most marks win.
grid: |2
     a b c d e f g h
  1  . . . . . . . .
  2  . . . . . . . .
  3  . . . . . . . .
  4  . . . O X . . .
  5  . . . X O . . .
  6  . . . . . . . .
  7  . . . . . . . .
  8  . . . . . . . .
