game: roborally
name: First steps
description: >-
  A short race for a first game. Ride the belt or walk to flag 1, then cross to flag 2
  without stopping in the laser.
grid: |2
      a   b   c   d   e   f   g   h
    +---+---+---+   +   +   +---+---+
  1 | .   .   .   .   .   .   .   R |
    +   +   +   +   +   +   +   +   +
  2 | .   .   .   <   <   <   .   .
    +   +   +   +   +   +   +---+   +
  3 | .   .   . | .   .   ^   .   . |
    +   +   +   +   +   +   +   +   +
  4   .   O   .   cw  .   ^   .   . |
    +   +   +   +   +   +   +   +   +
  5   .   .   .   .   .   ^   .   .
    +   +   +   +   +   +   +   +   +
  6   .   >   >   >   >   ^   .  ccw
    +   +   +   +   +   +   +   +   +
  7   .   .   .   .   .   .   .   .
    +   +   +   +   +   +   +   +   +
  8   .   .   .   .   .   .   .   .
    +   +   +---+---+---+---+   +   +
flags: [g4, b2]
docks: [d8, e8, c8, f8]
lasers:
  - {at: a3, fires: east}
