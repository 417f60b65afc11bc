# Generated with the seed 1 for 2 players, a tolerance of 3 and a length of 5 to 7.
game: roborally
name: Face-off
description: Four flags for two rivals, and express belts that lead from each towards the next.
grid: |2
       a   b   c   d   e   f   g   h   i   j
     +---+   +---+   +---+---+   +---+   +---+
   1 | R   .   .   .   .   .   .   vv  .   R |
     +   +   +   +   +   +   +   +   +   +   +
   2   .   O   .   .   .   .   .   vv  O   vv
     +   +   +   +   +   +   +---+   +   +   +
   3 | .   .   . | .   .   . | .   vv  .   vv|
     +   +   +   +   +   +   +   +   +   +   +
   4   .   .   .   <<  <<  <<  <<  <<  .   vv
     +   +   +   +   +   +   +   +   +   +   +
   5 | .   .   .   >>  >>  >>  >>  >>  .   vv|
     +   +   +   +   +   +   +   +   +   +   +
   6   .   cw  .   ^^  .   .   .   .  ccw  vv
     +   +   +   +   +   +   +---+   +   +   +
   7 | .   .   .   ^^  .   .   .   .   <<  <<|
     +   +   +   +   +   +   +   +   +   +   +
   8   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +
   9   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +
  10   .   .   .   .   .   .   .   .   .   .
     +   +---+---+---+---+---+---+---+---+   +
flags: [f2, c5, i4, g7]
docks: [e10 north, g10 north]
lasers:
  - {at: f3, fires: west}
  - {at: g6, fires: north}
