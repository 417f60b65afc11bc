game: roborally
name: First lap
description: >-
  Three flags for a first game. Belts carry you part of the way, and lasers guard the rest.
  Robots start a little worn: at five damage a register locks, and its card plays again.
grid: |2
     a  b  c  d  e  f  g  h  i
  1  .  .  .  .  .  .  .  .  .
  2  .  .  <  <  <  <  <  .  .
  3  .  v  .  .  .  .  .  ^  .
  4  .  v  .  cw .  .  .  ^  .
  5  R  v  .  .  O  .  .  ^  .
  6  .  v  .  .  .  ccw .  ^  .
  7  .  .  .  .  .  .  .  ^  .
  8  .  .  .  >  >  >  >  ^  .
  9  .  .  .  .  .  .  .  .  .
  10 .  .  .  .  .  .  .  .  .
walls: [a1 north, a1 west, h1 north, i1 north, i1 east, d7 west, f3 south, d10 south, e10 south, f10 south, c10 south, b7 south]
flags: [h2, b2, e7]
docks: [e10, d10, f10, c10]
lasers:
  - {at: i3, fires: west}
  - {at: b1, fires: south}
  - {at: i7, fires: west}
settings: {start-damage: 2}
