# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
seed: 7
packs:
  roborally: ab339bc1a299ab4bc8de53e65c8209c920734c3170ccfc1f029c158f4103fd07
  moving-flags: "40d6b4c539d49cf0ce8a55a9b0658f4587bd9c87176797ee8dcef33189d7f68b"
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
  name: Foundry run
  description: >-
    A full-size race round the furnace, with every kind of belt, gear, laser and pusher on
    the way.
  rules: [moving-flags]
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k   l
       +---+   +---+   +   +   +---+   +   +---+   +   +
     1 | R   .   .   .   v   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   .   v   .   .   ^^  .   cw  .   .
       +   +---+   +   +   +   +---+   +   +   +   +   +
     3 | .   .   v   <   <   .   .   ^^  <<  <<  <<  <<
       +   +   +   +   +   +   +   +   +   +   +   +   +
     4   .   .   v   .   .   .   . | ^^  .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     5   >   >   v   .   .   O   O   ^^  .   .   O   .
       +   +   +   +---+   +   +   +   +   +   +   +   +
     6   .   . | v   .   .   O   O   .   .   .   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     7   .   .   v  ccw  .   .   .   .   U | .   . | .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     8   .   .   >   >   >   v   .   .   .   .   .   .
       +   +   +   +   +---+   +   +   +   +---+   +   +
     9   .   .   .   .   .   v   .   vv  <<  <<  <<  <<
       +   +   +   +   +   +   +   +   +   +   +   +   +
    10 | .   O   .   .   .   v   .   vv  .   .   .   .
       +   +   +   +   +---+   +   +   +   +   +   +   +
    11   .   .   .   cw  .   v   .   vv  .   .  ccw  .
       +   +   +   +   +   +   +   +   +   +---+   +   +
    12   .   .   .   .   .   .   .   .   .   .   .   R |
       +   +   +---+   +   +   +   +   +   +---+   +---+
    13   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    14   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    15   ^   .   .   .   .   .   .   .   .   .   .   ^
       +   +   +---+   +   +   +   +   +   +---+   +   +
    16   ^   <   . | .   .   . | .   .   . | .   >   ^
       +   +   +   +---+---+---+---+---+---+   +   +   +
  flags: [f7, k2, b3]
  docks: [f16 north, g16 north, e16 north, h16 north, d16 north, i16 north, c15 north,
    j15 north]
  lasers:
    - {at: g1, fires: south, beams: 3}
    - {at: j7, fires: east, beams: 2}
    - {at: e9, fires: south}
  pushers:
    - {at: h4, pushes: east, registers: [2, 4]}
    - {at: c6, pushes: east, registers: [2, 4]}
    - {at: j9, pushes: south, registers: [1, 3, 5]}
start:
  robot 1: "f16 north, damage 0, lives 3, flags 0"
  robot 2: "g16 north, damage 0, lives 3, flags 0"
  robot 3: "e16 north, damage 0, lives 3, flags 0"
  robot 4: "h16 north, damage 0, lives 3, flags 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 680, right 180, right 220, right 360, right 420]}
  - {player: 2, kind: program, picks: [u-turn 60, back 470, right 160, move2 700, move1 660]}
  - {player: 3, kind: program, picks: [right 200, left 110, right 140, left 390, move1 500]}
  - player: 4
    kind: program
    picks: [move1 580, move2 770, left 70, move1 630, left 270]
    then:
      robot 1: "f14 north, damage 0, lives 3, flags 0"
      robot 2: "d15 west, damage 1, lives 3, flags 0"
      robot 3: "e15 north, damage 0, lives 3, flags 0"
      robot 4: "g13 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, back 440, move1 620, right 280, back 450]}
  - {player: 2, kind: program, picks: [left 190, right 300, right 140, right 160, back 460]}
  - {player: 3, kind: program, picks: [move1 640, move3 810, left 150, right 80, left 90]}
  - player: 4
    kind: program
    picks: [right 200, u-turn 60, left 290, right 120, left 110]
    then:
      robot 1: "f15 north, damage 1, lives 3, flags 0"
      robot 2: "c15 east, damage 1, lives 3, flags 0"
      robot 3: "e11 west, damage 1, lives 3, flags 0"
      robot 4: "g13 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 90, u-turn 30, move2 670, move2 750, u-turn 10]}
  - {player: 2, kind: program, picks: [back 440, move2 740, move1 650, right 260, right 240]}
  - {player: 3, kind: program, picks: [move2 710, left 70, move2 680, back 460, right 160]}
  - player: 4
    kind: program
    picks: [move1 590, move1 580, right 380, left 210, move2 730]
    then:
      robot 1: "j15 west, damage 4, lives 3, flags 0"
      robot 2: "e15 west, damage 3, lives 3, flags 0"
      robot 3: "c11 west, damage 1, lives 3, flags 0"
      robot 4: "g9 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 100, right 340, left 90, move3 830, move1 610]}
  - {player: 2, kind: program, picks: [move2 760, back 460, left 70, move1 490, left 310]}
  - {player: 3, kind: program, picks: [u-turn 30, move2 700, move1 550, back 470, u-turn 40]}
  - player: 4
    kind: program
    picks: [left 250, move1 560, left 130, right 320, u-turn 60]
    then:
      robot 1: "j13 north, damage 4, lives 3, flags 0"
      robot 2: "d16 east, damage 3, lives 3, flags 0"
      robot 3: "e12 west, damage 3, lives 3, flags 0"
      robot 4: "f12 east, damage 1, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 760, u-turn 20, move2 740, left 110, left 170]}
  - {player: 2, kind: program, picks: [right 420, right 300, move3 790, u-turn 50, move3 840]}
  - {player: 3, kind: program, picks: [move1 520, move1 660, move1 560, u-turn 60, move1 540]}
  - player: 4
    kind: program
    picks: [left 350, move2 680, move2 700, left 210, left 370]
    then:
      robot 1: "j15 north, damage 4, lives 3, flags 0"
      robot 2: "f16 east, damage 4, lives 3, flags 0"
      robot 3: "c12 east, damage 3, lives 3, flags 0"
      robot 4: "f12 south, damage 2, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 620, move3 830, right 360, right 420, move1 610]}
  - {player: 2, kind: program, picks: [move1 600, right 280, u-turn 10, left 90, move2 710]}
  - {player: 3, kind: program, picks: [move1 500, back 450, move2 770, left 290, move1 560]}
  - player: 4
    kind: program
    picks: [u-turn 50, u-turn 40, move2 700, left 370, move2 730]
    then:
      result: unfinished
      robot 1: "j14 south, damage 5, lives 3, flags 0"
      robot 2: "d16 west, damage 6, lives 3, flags 0"
      robot 3: "e11 north, damage 3, lives 3, flags 0"
      robot 4: "h14 east, damage 5, lives 3, flags 0"
result: unfinished
