game: ur
name: The Royal Game of Ur
description: White's track runs from d1 to a1, along row 2, and by h1 to g1. Black's is the same on row 3. A rosette shields its man and gives another roll.
grid: |2
     a b c d e f g h
  3  . . . . # # . .
  2  . . . . . . . .
  1  . . . . # # . .
