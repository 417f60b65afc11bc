game: roborally
name: Roadblock
description: Narrow gaps, which one blocker can close.
rules: [interference]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   .   .   .   .   .   .   .
   3 O   O   .   O   O   O   O   .   O   O
   4 .   .   .   .   .   .   .   .   .   .
   5 .   R   .   .   >   >   .   .   R   .
   6 .   .   .   .   .   .   .   .   .   .
   7 O   .   .   O   O   O   O   .   .   O
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [e1, f6]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
