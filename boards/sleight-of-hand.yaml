game: roborally
name: Sleight of hand
description: Close quarters, where nobody knows what the others carry.
rules: [tricksy]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   .   U   .   .   .   .   .
   3 .   .   >   >   >   >   >   v   .   .
   4 .   .   ^   .   .   .   .   v   .   .
   5 .   .   ^   .   O   .   .   v   .   .
   6 .   .   ^   .   .   .   .   v   .   .
   7 .   .   ^   <   <   <   <   <   .   .
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [f4, b2, i8]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
