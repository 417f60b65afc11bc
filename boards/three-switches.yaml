game: roborally
name: Three switches
description: Three flags within reach of each other, and none is safe for long.
rules: [toggle-boggle]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   .   .   .   .   .   .   .
   3 .   .   .   .   .   .   .   .   .   .
   4 .   .   .   cw  .   .   ccw .   .   .
   5 .   O   .   .   .   .   .   .   O   .
   6 .   .   .   .   .   .   .   .   .   .
   7 .   .   .   .   R   R   .   .   .   .
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [c3, h3, e5]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
