game: roborally
name: Spare parts
description: Wrenches line the way, and each is worth an option.
rules: [option-world]
grid: |2
     a   b   c   d   e   f   g   h   i   j
   1 .   .   .   .   .   .   .   .   .   .
   2 .   U   .   .   R   R   .   .   U   .
   3 .   .   .   <   <   >   >   .   .   .
   4 .   .   O   .   .   .   .   O   .   .
   5 .   R   .   .   cw  ccw .   .   R   .
   6 .   .   .   .   .   .   .   .   .   .
   7 .   .   ^   .   U   U   .   ^   .   .
   8 .   .   ^   .   .   .   .   ^   .   .
   9 .   .   .   .   .   .   .   .   .   .
  10 .   .   .   .   .   .   .   .   .   .
flags: [b3, i3, e6]
docks: [e10, f10, d10, g10, c10, h10, b10, i10]
