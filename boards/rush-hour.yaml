# Generated with the seed 1 for 6 players, a tolerance of 3 and a length of 8 to 10.
game: roborally
name: Rush Hour
description: A crowded race, in which each of six docks has a fair chance.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l
     +---+   +---+   +---+   +   +---+   +---+   +---+
   1 | R   .   .   .   . | .   .   . | .   .   .   R |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   2   .   .   .   O   .   .   .   .   O   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   3 | .   .   .   .   .   .   >>  >>  >>  >>  vv  . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   4   .   .   >>  >>  >>  .   .   <<  <<  <<  vv  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   5 | .   .   ^^  .   cw  .   .  ccw  .   ^^  vv  . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   6   U   .   ^^  vv  <<  <<  <<  <<  <<  ^^  vv  U
     +   +   +   +   +   +   +   +   +   +   +   +   +
   7 | .   .   ^^  vv  O   .   .   O   .   ^^  .   . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   8   .   .   ^^  .   O   .   .   O   .   ^^  .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   9 | .   .   ^^  .   .   cw ccw  . | .   ^^  . | . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
  10   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  11   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  12   .   .   .   .   .   .   .   .   .   .   .   .
     +   +---+---+---+---+---+---+---+---+---+---+   +
flags: [f2, k8, d9, k2]
docks: [e11 east, h12 north, e10 north, g12 north, b10 north, l12 north]
lasers:
  - {at: h1, fires: west}
  - {at: i9, fires: east}
