game: roborally
name: Cooling works
description: >-
  A board of long channels and open tanks, to join with others.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l
     +   +   +---+   +   +   +   +   +   +---+   +---+
   1   .   .   .   .   .   ^   .   .   .   .   .   R |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   2   .   O   O   .   .   ^   .   .   >>  >>  vv  .
     +   +   +   +   +   +   +   +   +   +---+   +   +
   3 | .   .   .   .   .   ^   .   .   ^^  .   vv  . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   4   .   .   >   >   >   ^   cw  .   ^^  . | vv  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   5   .   .   ^ | .   . | ^   .   .   ^^  .   vv  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   6   .   .   ^   .   .   ^   .   .   ^^  <<  <<  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   7   .   . | ^   .   U   ^   <   <   .   .   .   .
     +   +   +   +   +   +   +---+   +   +   +   +   +
   8   .   .   ^   .   .   .   .   ^   .   O   O   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   9   .  ccw  ^   .   O   .   .   ^   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  10 | .   .   .   .   O   .   .   ^ | .   .   . | . |
     +   +   +   +   +   +   +---+   +   +   +   +   +
  11   .   .   .   .   .   .   .   ^   .   cw  .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  12 | R   .   .   .   .   .   .   ^   .   .   .   .
     +---+   +---+   +   +   +   +   +   +---+   +   +
lasers:
  - {at: d5, fires: east, beams: 2}
  - {at: i10, fires: east}
  - {at: g8, fires: south}
pushers:
  - {at: c7, pushes: east, registers: [1, 3, 5]}
  - {at: k4, pushes: east, registers: [2, 4]}
