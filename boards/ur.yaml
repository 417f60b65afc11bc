game: ur
name: The Royal Game of Ur
description: Race seven men along your track. A rosette shields its man and gives another roll.
grid: |2
     a b c d e f g h
  3  . . . . # # . .
  2  . . . . . . . .
  1  . . . . # # . .
