game: roborally
name: The hunt
description: SuperBot has far to go, between pits that the others can push it into.
rules: [superbot]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   O   .   .   O   .   .   .
   3 .   .   .   .   .   .   .   .   .   .
   4 .   O   .   .   >>  >>  .   .   O   .
   5 .   .   .   .   .   .   .   .   .   .
   6 .   .   .   O   .   .   O   .   .   .
   7 .   R   .   .   <<  <<  .   .   R   .
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [i1, a5]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
