game: roborally
name: No man's land
description: Two sides face each other over a field of pits, with no flag to distract them.
rules: [war-zone]
grid: |2
     a   b   c   d   e   f   g   h
   1 .   .   .   .   .   .   .   .
   2 .   .   .   .   .   .   .   .
   3 .   O   .   v   ^   .   O   .
   4 .   .   .   v   ^   .   .   .
   5 .   .   .   v   ^   .   .   .
   6 .   O   .   v   ^   .   O   .
   7 .   .   .   .   .   .   .   .
   8 .   .   .   .   .   .   .   .
docks:
  - {at: b1, facing: south}
  - {at: g8, facing: north}
  - {at: d1, facing: south}
  - {at: e8, facing: north}
  - {at: f1, facing: south}
  - {at: c8, facing: north}
  - {at: h1, facing: south}
  - {at: a8, facing: north}
