game: roborally
name: Roundabout
description: >-
  Two rings of belts run against each other round an island. Reach the island, then let
  the express ring do the work.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k
     +---+   +---+   +   +   +   +   +---+---+---+
   1 | R   .   .   .   .   v   .   .   .   .   . |
     +   +   +   +   +   +   +   +   +   +   +   +
   2   .   >>  >>  >>  >>  >>  >>  >>  >>  vv  . |
     +   +   +   +   +   +   +   +   +   +   +   +
   3   .   ^^  cw  . | .   .   . | .   cw  vv  .
     +   +   +   +   +   +   +   +   +   +   +   +
   4 | .   ^^  .   v   <   <   <   <   .   vv  . |
     +   +   +   +   +   +---+   +   +   +   +   +
   5   .   ^^  .   v   O   .   O   ^   .   vv  .
     +   +   +   +   +   +   +   +   +   +   +   +
   6   >   ^^  .   v   .   .   .   ^   .   vv  <
     +   +   +   +   +   +   +   +   +   +   +   +
   7   .   ^^  .   v   .   .   .   ^   .   vv  .
     +   +   +   +   +   +   +   +   +   +   +   +
   8 | .   ^^  .   >   >   >   >   ^   .   vv  . |
     +   +   +   +   +   +   +   +   +   +   +   +
   9   .   ^^ ccw  .   .   .   .   .  ccw  vv  .
     +   +   +   +   +   +   +   +   +   +   +   +
  10 | .   ^^  <<  <<  <<  <<  <<  <<  <<  <<  .
     +   +   +   +   +   +   +   +   +   +   +   +
  11 | .   .   .   .   .   ^   .   .   .   .   U |
     +   +   +   +   +   +   +   +   +   +   +   +
  12   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +
  13   .   .   .   .   . | . | .   .   .   .   .
     +   +---+---+---+---+   +---+---+---+---+   +
flags: [f6, k1, a10]
docks: [e13, g13, d13, h13, c13, i13, b13, j13]
lasers:
  - {at: e3, fires: east}
