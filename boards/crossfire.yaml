game: roborally
name: Crossfire
description: >-
  The short way to each flag lies under lasers, and the safe way is long. Time your run,
  or shelter behind a rival.
grid: |2
       a   b   c   d   e   f   g   h   i   j   k   l   m
     +---+   +   +   +   +   +---+   +   +   +   +   +---+
   1 | R   .   .   .   .   .   U   .   .   .   .   .   R |
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
   2   .   .   .   <<  <<  <<  .   >>  >>  >>  .   .   .
     +   +   +   +   +   +---+   +---+   +   +   +   +   +
   3 | .   .   . | .   .   .   .   .   .   . | .   .   . |
     +   +   +   +   +   +   +---+   +   +   +   +   +   +
   4   .   ^   .   O   .   .   .   .   .   O   .   ^   .
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
   5   .   ^   .   .   . | .   .   . | .   .   .   ^   .
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
   6 | .   ^   .   .   cw  .   .   .  ccw  .   .   ^   . |
     +   +   +   +---+   +   +   +   +   +---+   +   +   +
   7   .   ^   .   .   .   .   .   .   .   .   .   ^   .
     +   +   +   +   +   +---+   +---+   +   +   +   +   +
   8   .   ^   <   <   .   .   .   .   .   >   >   ^   .
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
   9   .   . | .   .   . | .   .   . | .   .   . | .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
  10   .   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +   +   +   +   +   +   +   +   +   +   +   +
  11   .   .   .   .   .   .   .   .   .   .   .   .   .
     +   +   +---+---+---+---+   +---+---+---+---+   +   +
flags: [g4, l2, b2]
docks: [f11, h11, e11, i11, d11, j11, c11, k11]
lasers:
  - {at: f5, fires: east, beams: 3}
  - {at: a3, fires: east, beams: 2}
  - {at: m3, fires: west, beams: 2}
  - {at: f3, fires: south}
  - {at: h3, fires: south}
  - {at: c9, fires: east}
  - {at: k9, fires: west}
