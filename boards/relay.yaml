game: roborally
name: Relay
description: The flags lie far apart, so partners do well to split up.
rules: [tandem-carnage]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   .   .   >>  >>  >>  >>  .   .   .
   3 .   .   .   .   .   .   .   .   .   .
   4 .   .   O   .   .   .   .   O   .   .
   5 .   ^   .   .   R   R   .   .   ^   .
   6 .   ^   .   .   .   .   .   .   ^   .
   7 .   ^   .   cw  .   .   ccw .   ^   .
   8 .   .   .   .   .   .   .   .   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [b2, i2, b8, i8]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
