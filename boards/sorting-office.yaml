game: roborally
name: Sorting office
description: >-
  Belts gather the post and pushers sort it, some of it down the chutes. Count your
  registers before you ride.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l
     +---+---+   +   +   +---+---+   +   +   +   +---+
   1 | .   .   .   .   .   R   .   .   .   .   .   . |
     +   +   +   +---+   +   +   +---+   +   +   +   +
   2 | .   .   <   <   <   <   >>  >>  >>  vv  .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   3   .   .   .   O   .   ^   ^^  .   .   vv  .   . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   4   .   v   .   .   .   ^ | ^^  .   O   vv| .   .
     +   +   +   +   +---+   +   +   +   +   +   +   +
   5   .   v   .   cw  .   ^   ^^  .   .   vv  .   U |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   6   . | v   O   .   .   ^   ^^  .  ccw  vv| .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   7   .   v   .   .   .   ^   ^^  .   .   vv  .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   8 | .   >   >   >   >   ^   ^^  <<  <<  <<  <   . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   9   .   .   .   ^   .   ^   ^^  .   ^^  .   ^   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  10 | R   .   .   ^   .   .   .   .   ^^  .   ^   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  11   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  12   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +---+---+---+---+---+---+---+---+   +   +
flags: [b2, k4, e6]
docks: [f12, g12, e12, h12, d12, i12, c12, j12]
pushers:
  - {at: d2, pushes: south, registers: [2, 4]}
  - {at: b6, pushes: east, registers: [1, 3, 5]}
  - {at: j4, pushes: west, registers: [2, 4]}
  - {at: f4, pushes: west, registers: [1, 3, 5]}
  - {at: g4, pushes: east, registers: [2, 4]}
  - {at: h2, pushes: south, registers: [1, 3, 5]}
  - {at: j6, pushes: west, registers: [1, 3, 5]}
