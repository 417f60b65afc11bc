# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random]
seed: 7
packs:
  roborally: ab339bc1a299ab4bc8de53e65c8209c920734c3170ccfc1f029c158f4103fd07
without: []
settings:
  hand: 9
  last-robot-wins: "false"
  lives: 3
  max-rounds: 6
  one-flag-per-round: "false"
  power-down: "true"
  power-down-needs-damage: "false"
  respawn-damage: 2
  start-damage: "0"
board: |
  game: roborally
  name: Long haul
  description: >-
    An evening's race over two boards: through the foundry, round the cooling works and
    back. Plan a power down on the way.
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k   l
       +   +   +---+   +   +   +   +   +   +---+   +---+
     1   .   .   .   .   v   .   .   .   .   .   .   R |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     2   .   .   cw  .   v   .   .   .   .   .   .   .
       +   +   +   +   +   +---+   +   +   +   +   +   +
     3 | . | .   .   . | v   .   .   O   .   .   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     4   .   .   .   .   v   .   .   O   .   v  ccw  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     5   .   O   O   .   v   .   .   .   .   v   .   .
       +   +   +   +   +   +---+   +   +   +   +   +   +
     6   .   .   .   .   >   >   v   U   .   v | .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     7   .   >>  >>  vv  .   .   v   .   .   v   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     8   .   ^^  .   vv  .   .   v | .   . | v   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     9   .   ^^| .   vv  .   cw  v   <   <   <   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    10 | .   ^^  .   vv  .   .   v   .   .   .   .   . |
       +   +   +---+   +   +   +   +   +   +   +   +   +
    11   .   ^^  <<  <<  .   .   v   .   .   O   O   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    12 | R   .   .   .   .   .   v   .   .   .   .   .
       +---+   +---+   +   +   +   +   +   +---+   +---+
    13   .   .   .   .   .   .   .   v   .   .   .   R |
       +   +   +   +   +   +   +   +   +   +   +   +   +
    14   .   .   O   .   .   .   .   v   .   . | .   .
       +   +   +   +   +   +   +---+   +   +   +   +   +
    15 | .   .   .   .   v   <   <   <   <   <   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
    16   .   cw  .   .   v  ccw  . | .   .   ^   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    17   .   . | .   . | v   .   .   .   .   ^   <   <
       +   +   +   +   +   +   +   +   +   +   +   +   +
    18   .   <   <   <   <   .   O   O   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    19   .   .   .   .   .   .   O   O   .   . | .   . |
       +   +   +   +   +   +   +   +   +---+   +   +   +
    20   .   <<  <<  <<  .   .   .   >>  >>  >>  >>  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    21   .   .   .   ^^  .   U   .   .   .   ^^  .   .
       +   +   +   +   +   +---+   +   +   +   +   +   +
    22 | . | .   .   ^^| .   .   .   .   .   ^^  cw  . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
    23   .  ccw  .   ^^  .   .   .   O   .   ^^  .   .
       +   +   +   +   +   +---+   +   +   +   +   +   +
    24 | R   .   .   ^^  .   .   .   .   .   ^^  .   .
       +---+   +   +   +   +   +---+   +   +   +   +   +
    25   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    26   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    27   ^   .   .   .   .   .   .   .   .   .   .   ^
       +   +   +---+   +   +   +   +   +   +---+   +   +
    28   ^   <   . | .   .   . | .   .   . | .   >   ^
       +   +   +   +---+---+---+---+---+---+   +   +   +
  flags: [g17, c9, k3, i16]
  docks: [f28 north, g28 north, e28 north, h28 north, d28 north, i28 north, c27 north,
    j27 north]
  lasers:
    - {at: d3, fires: west}
    - {at: f5, fires: north}
    - {at: i8, fires: west, beams: 2}
    - {at: d17, fires: west}
    - {at: l19, fires: west, beams: 3}
    - {at: f22, fires: south, beams: 2}
  pushers:
    - {at: j6, pushes: west, registers: [1, 3, 5]}
    - {at: b9, pushes: west, registers: [2, 4]}
    - {at: g15, pushes: south, registers: [2, 4]}
    - {at: i20, pushes: south, registers: [2, 4]}
    - {at: d22, pushes: west, registers: [1, 3, 5]}
start:
  robot 1: "f28 north, damage 0, lives 3, flags 0"
  robot 2: "g28 north, damage 0, lives 3, flags 0"
  robot 3: "e28 north, damage 0, lives 3, flags 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 490, move2 780, move1 640, right 360, move2 680]}
  - {player: 2, kind: program, picks: [move1 660, u-turn 10, u-turn 60, right 160, back 470]}
  - player: 3
    kind: program
    picks: [right 140, right 200, left 150, back 430, left 390]
    then:
      robot 1: "h24 east, damage 0, lives 3, flags 0"
      robot 2: "f27 east, damage 0, lives 3, flags 0"
      robot 3: "d28 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 700, move1 590, left 150, move2 710, left 250]}
  - {player: 2, kind: program, picks: [left 90, move2 670, u-turn 30, back 430, right 260]}
  - player: 3
    kind: program
    picks: [right 140, left 270, left 350, move3 820, right 100]
    then:
      robot 1: "k24 east, damage 0, lives 3, flags 0"
      robot 2: "f24 west, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 610, left 270, move1 620, back 460, right 380]}
  - {player: 2, kind: program, picks: [move1 640, right 160, u-turn 30, left 190, move1 570]}
  - player: 3
    kind: program
    picks: [left 170, move2 670, u-turn 40, left 130, left 90]
    then:
      robot 1: "l24 east, damage 2, lives 3, flags 0"
      robot 2: "f24 east, damage 0, lives 3, flags 0"
      robot 3: "d28 west, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 70, left 170, move2 760, u-turn 40, move3 810]}
  - {player: 2, kind: program, picks: [move1 600, right 320, move3 840, left 210, move1 590]}
  - player: 3
    kind: program
    picks: [move1 630, move1 570, right 340, u-turn 20, move2 680]
    then:
      robot 1: "j21 south, damage 3, lives 3, flags 0"
      robot 2: "h24 east, damage 1, lives 3, flags 0"
      robot 3: "d28 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 690, move3 830, move1 520, move2 680, left 170]}
  - {player: 2, kind: program, picks: [move1 510, move3 800, left 410, left 290, left 110]}
  - player: 3
    kind: program
    picks: [left 190, back 430, left 370, move1 640, left 150]
    then:
      robot 1: "destroyed, damage 3, lives 2, flags 0"
      robot 2: "l24 south, damage 1, lives 3, flags 0"
      robot 3: "d27 west, damage 0, lives 3, flags 0"
  - player: 1
    kind: return
    picks: [f28 north]
    then:
      robot 1: "f28 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 570, move3 810, move3 800, left 370, left 250]}
  - {player: 2, kind: program, picks: [move1 660, move3 790, move2 770, move2 710, back 440]}
  - player: 3
    kind: program
    picks: [move2 670, u-turn 40, right 140, back 470, u-turn 50]
    then:
      robot 1: "f24 south, damage 2, lives 2, flags 0"
      robot 2: "destroyed, damage 2, lives 2, flags 0"
      robot 3: "b26 north, damage 0, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [g28 north]
    then:
      robot 2: "g28 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
