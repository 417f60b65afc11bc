game: roborally
name: Foundry
description: >-
  A board with a furnace in the middle, to join with others.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l
     +---+   +---+   +   +   +---+   +   +---+   +   +
   1 | R   .   .   .   v   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   2   .   .   .   .   v   .   .   ^^  .   cw  .   .
     +   +---+   +   +   +   +---+   +   +   +   +   +
   3 | .   .   v   <   <   .   .   ^^  <<  <<  <<  <<
     +   +   +   +   +   +   +   +   +   +   +   +   +
   4   .   .   v   .   .   .   . | ^^  .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   5   >   >   v   .   .   O   O   ^^  .   .   O   .
     +   +   +   +---+   +   +   +   +   +   +   +   +
   6   .   . | v   .   .   O   O   .   .   .   .   . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   7   .   .   v  ccw  .   .   .   .   U | .   . | .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   8   .   .   >   >   >   v   .   .   .   .   .   .
     +   +   +   +   +---+   +   +   +   +---+   +   +
   9   .   .   .   .   .   v   .   vv  <<  <<  <<  <<
     +   +   +   +   +   +   +   +   +   +   +   +   +
  10 | .   O   .   .   .   v   .   vv  .   .   .   .
     +   +   +   +   +---+   +   +   +   +   +   +   +
  11   .   .   .   cw  .   v   .   vv  .   .  ccw  .
     +   +   +   +   +   +   +   +   +   +---+   +   +
  12   .   .   .   .   .   .   .   .   .   .   .   R |
     +   +   +---+   +   +   +   +   +   +---+   +---+
lasers:
  - {at: g1, fires: south, beams: 3}
  - {at: j7, fires: east, beams: 2}
  - {at: e9, fires: south}
pushers:
  - {at: c6, pushes: east, registers: [2, 4]}
  - {at: j9, pushes: south, registers: [1, 3, 5]}
  - {at: h4, pushes: east, registers: [2, 4]}
