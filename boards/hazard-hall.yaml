game: roborally
name: Hazard hall
description: >-
  Every added element on one floor. The portals save a long walk, the oil carries you
  further than you meant, and the rest keeps time with the registers.
rules: [oil, crusher, portal, trap-door, flamer]
legend:
  p1: {type: portal, label: A}
  p2: {type: portal, label: B}
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l
     +---+---+   +   +   +---+---+   +   +   +---+---+
   1 | R   .   .   .   .   .   .   .   .   .   .   p2|
     +   +   +   +   +   +   +   +   +   +   +   +   +
   2   .   .   .   F   .   .   .   .   T   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   3 | .   .   .   .   .   ~   ~   .   .   .   .   . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   4   .   v   . | .   ~   ~   ~   ~   . | .   ^^  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   5   .   v   .   .   .   ~   ~   .   .   O   ^^  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   6 | p1  v   .   T   .   .   .   .   .   .   ^^  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   7   .   v   .   .   .   .   .   F   .   .   ^^  .
     +   +   +   +   +   +   +   +   +   +   +   +   +
   8 | .   >   >   >   >   .   .   >>  >>  >>  ^^  . |
     +   +   +   +   +   +   +   +   +   +   +   +   +
   9   .   .   .   .   .   X   U   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  10   .   .   p2  .   .   .   .   .   .   p1  .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  11   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +
  12   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +---+---+---+---+---+---+---+---+   +   +
flags: [g2, b3, i6]
docks: [f12, g12, e12, h12, d12, i12, c12, j12]
elements:
  - {type: crusher, at: d8, registers: [1, 5]}
  - {type: flamer, at: k5, registers: [2, 3]}
