game: roborally
name: Warp yard
description: Teleporters leap the pits, the inner yard is easier to enter than to leave, and fields throw back whoever hurries.
rules: [teleporter, one-way-wall, repulsor]
grid: |2
     a  b  c  d  e  f  g  h  i
  1  .  .  .  .  .  .  .  .  .
  2  .  .  TP O  .  O  TP .  .
  3  .  .  .  .  .  .  .  .  .
  4  .  .  .  .  .  .  .  .  .
  5  .  O  .  .  R  .  .  O  .
  6  .  TP .  .  .  .  .  TP .
  7  .  .  .  .  .  .  .  .  .
  8  .  .  .  .  .  .  .  .  .
  9  .  .  .  .  .  .  .  .  .
elements:
  - {type: one-way-wall, at: d7, side: north}
  - {type: one-way-wall, at: e7, side: north}
  - {type: one-way-wall, at: f7, side: north}
  - {type: repulsor, at: e1, side: north}
  - {type: repulsor, at: a3, side: west}
  - {type: repulsor, at: i3, side: east}
flags: [e4, a1, i1]
docks: [e9, d9, f9, c9]
