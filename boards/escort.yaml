game: roborally
name: Escort
description: One road, on which a team can shield its leader.
rules: [all-for-one]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 O   O   .   .   .   .   .   .   O   O
   2 O   .   .   .   .   .   .   .   .   O
   3 .   .   .   v   .   .   ^   .   .   .
   4 .   .   .   v   O   O   ^   .   .   .
   5 .   R   .   v   O   O   ^   .   R   .
   6 .   .   .   v   .   .   ^   .   .   .
   7 .   .   .   .   .   .   .   .   .   .
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [e2, a6, j6]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
