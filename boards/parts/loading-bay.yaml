game: roborally
name: Loading bay
description: >-
  Eight docks, to join below a board that is twelve squares wide.
grid: |2
      a   b   c   d   e   f   g   h   i   j   k   l
    +   +   +   +   +   +   +   +   +   +   +   +   +
  1   .   .   .   .   .   .   .   .   .   .   .   .
    +   +   +   +   +   +   +   +   +   +   +   +   +
  2   .   .   .   .   .   .   .   .   .   .   .   .
    +   +   +   +   +   +   +   +   +   +   +   +   +
  3   ^   .   .   .   .   .   .   .   .   .   .   ^
    +   +   +---+   +   +   +   +   +   +---+   +   +
  4   ^   <   . | .   .   . | .   .   . | .   >   ^
    +   +   +   +---+---+---+---+---+---+   +   +   +
docks: [f4, g4, e4, h4, d4, i4, c3, j3]
