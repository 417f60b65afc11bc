# Generated with the seed 1 for 4 players, a tolerance of 3 and a length of 6 to 8.
game: roborally
name: Four Ways
description: Two belts lead north, and an express belt comes back. It is fair for four.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k
     +---+   +---+   +---+   +---+   +---+   +---+
   1 | R   .   .   >>  >>  >>  >>  >>  vv  .   R |
     +   +   +   +   +   +   +   +   +   +   +   +
   2   .   .   .   .   .   . | .   .   vv  . | .
     +   +   +   +   +   +   +   +   +   +   +   +
   3 | .   .   .   >   .   .   .   <   vv  .   . |
     +   +   +   +   +   +   +   +   +   +   +   +
   4   .   O   .   ^   .   .   .   ^   vv  O   .
     +   +   +   +   +   +   +   +   +   +   +   +
   5 | U   .   .   ^   .   .   .   ^   vv  .   U |
     +   +   +---+   +   +   +   +   +   +   +   +
   6   .   .   .   ^   .   .   .   ^   vv  .   .
     +   +   +   +   +   +   +   +   +   +   +   +
   7 | .   .   .   ^   .   .   .   ^   vv  .   . |
     +   +   +   +   +   +   +   +   +   +   +   +
   8   .   .   .   ^   cw  .  ccw  ^   .   .   .
     +   +   +---+   +   +   +   +   +   +   +   +
   9   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +
  10   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +
  11   .   .   .   .   .   .   .   .   .   .   .
     +   +---+---+---+---+---+---+---+---+---+   +
flags: [f2, j8, c5]
docks: [e11 north, g11 north, c11 north, i11 north]
lasers:
  - {at: g2, fires: east}
  - {at: c6, fires: south}
