game: roborally
name: Two forts
description: Each flag lies deep in its own half, behind a row of belts.
rules: [capture-the-flag]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   .   .   .   .   .   .   .
   3 .   .   .   .   .   .   .   .   .   .
   4 .   >   >   >   .   .   <   <   <   .
   5 .   .   .   .   .   .   .   .   .   .
   6 O   .   .   .   cw  .   .   .   .   O
   7 O   .   .   .   .   cw  .   .   .   O
   8 .   .   .   .   .   .   .   .   .   .
   9 .   >   >   >   .   .   <   <   <   .
  10 .   .   .   .   .   .   .   .   .   .
  11 .   .   .   .   .   .   .   .   .   .
  12 .   .   .   .   .   .   .   .   .   .
flags: [e2, f11]
docks:
  - {at: c1, facing: south}
  - {at: h12, facing: north}
  - {at: g1, facing: south}
  - {at: d12, facing: north}
  - {at: a1, facing: south}
  - {at: j12, facing: north}
  - {at: i1, facing: south}
  - {at: b12, facing: north}
