# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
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
  name: Sorting office
  description: >-
    Belts gather the post and pushers sort it, some of it down the chutes. Count your
    registers before you ride.
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k   l
       +---+---+   +   +   +---+---+   +   +   +   +---+
     1 | .   .   .   .   .   R   .   .   .   .   .   . |
       +   +   +   +---+   +   +   +---+   +   +   +   +
     2 | .   .   <   <   <   <   >>  >>  >>  vv  .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   O   .   ^   ^^  .   .   vv  .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     4   .   v   .   .   .   ^ | ^^  .   O   vv| .   .
       +   +   +   +   +---+   +   +   +   +   +   +   +
     5   .   v   .   cw  .   ^   ^^  .   .   vv  .   U |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     6   . | v   O   .   .   ^   ^^  .  ccw  vv| .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     7   .   v   .   .   .   ^   ^^  .   .   vv  .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     8 | .   >   >   >   >   ^   ^^  <<  <<  <<  <   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   ^   .   ^   ^^  .   ^^  .   ^   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    10 | R   .   .   ^   .   .   .   .   ^^  .   ^   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    11   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    12   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +---+---+---+---+---+---+---+---+   +   +
  flags: [b2, k4, e6]
  docks: [f12 north, g12 north, e12 north, h12 north, d12 north, i12 north, c12 north,
    j12 north]
  pushers:
    - {at: d2, pushes: south, registers: [2, 4]}
    - {at: h2, pushes: south, registers: [1, 3, 5]}
    - {at: f4, pushes: west, registers: [1, 3, 5]}
    - {at: g4, pushes: east, registers: [2, 4]}
    - {at: j4, pushes: west, registers: [2, 4]}
    - {at: b6, pushes: east, registers: [1, 3, 5]}
    - {at: j6, pushes: west, registers: [1, 3, 5]}
start:
  robot 1: "f12 north, damage 0, lives 3, flags 0"
  robot 2: "g12 north, damage 0, lives 3, flags 0"
  robot 3: "e12 north, damage 0, lives 3, flags 0"
  robot 4: "h12 north, damage 0, lives 3, flags 0"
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
      robot 1: "f10 north, damage 0, lives 3, flags 0"
      robot 2: "d11 west, damage 2, lives 3, flags 0"
      robot 3: "e11 north, damage 0, lives 3, flags 0"
      robot 4: "g5 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, back 440, move1 620, right 280, back 450]}
  - {player: 2, kind: program, picks: [right 300, right 360, move1 570, right 160, right 140]}
  - {player: 3, kind: program, picks: [move1 610, move3 800, right 220, right 80, left 90]}
  - player: 4
    kind: program
    picks: [left 190, u-turn 60, left 270, right 120, left 110]
    then:
      robot 1: "f11 north, damage 0, lives 3, flags 0"
      robot 2: "e11 west, damage 3, lives 3, flags 0"
      robot 3: "e7 east, damage 1, lives 3, flags 0"
      robot 4: "destroyed, damage 0, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [h12 north]
    then:
      robot 4: "h12 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 670, move1 600, move3 840, u-turn 60, move1 650]}
  - {player: 2, kind: program, picks: [move2 770, move2 730, left 130, move1 620, left 250]}
  - {player: 3, kind: program, picks: [move2 680, left 90, move1 500, left 170, left 290]}
  - player: 4
    kind: program
    picks: [right 260, u-turn 10, left 210, move1 570, move1 520]
    then:
      robot 1: "e2 east, damage 0, lives 3, flags 0"
      robot 2: "a12 east, damage 3, lives 3, flags 0"
      robot 3: "j5 west, damage 1, lives 3, flags 0"
      robot 4: "h12 south, damage 3, lives 2, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 270, right 120, back 430, move2 700, right 100]}
  - {player: 2, kind: program, picks: [u-turn 50, move3 810, move1 610, move2 740, back 440]}
  - {player: 3, kind: program, picks: [right 180, u-turn 40, move2 710, left 130, move1 600]}
  - player: 4
    kind: program
    picks: [u-turn 20, move3 840, move1 550, move2 690, left 150]
    then:
      robot 1: "b2 south, damage 0, lives 3, flags 1"
      robot 2: "destroyed, damage 3, lives 2, flags 0"
      robot 3: "h5 south, damage 1, lives 3, flags 0"
      robot 4: "i7 north, damage 3, lives 2, flags 0"
  - player: 2
    kind: return
    picks: [g12 north]
    then:
      robot 2: "g12 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 800, move3 810, left 250, move2 740, right 240]}
  - {player: 2, kind: program, picks: [move1 620, move2 670, move3 790, move2 720, move1 520]}
  - {player: 3, kind: program, picks: [u-turn 50, move1 660, u-turn 10, u-turn 40, back 470]}
  - player: 4
    kind: program
    picks: [move2 730, move1 490, right 200, move1 590, move2 710]
    then:
      robot 1: "destroyed, damage 0, lives 2, flags 1"
      robot 2: "i6 east, damage 2, lives 2, flags 0"
      robot 3: "h5 north, damage 1, lives 3, flags 0"
      robot 4: "destroyed, damage 3, lives 1, flags 0"
  - player: 1
    kind: return
    picks: [b2 north]
    then:
      robot 1: "b2 north, damage 2, lives 2, flags 1"
  - {player: 1, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [h12 north]
    then:
      robot 4: "h12 north, damage 2, lives 1, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 730, move1 530, move1 490, left 210, move3 810]}
  - {player: 2, kind: program, picks: [right 120, right 160, move2 680, right 420, right 100]}
  - {player: 3, kind: program, picks: [back 460, move1 590, move1 510, left 390, right 180]}
  - player: 4
    kind: program
    picks: [move1 640, move2 760, move3 790, left 130, move1 570]
    then:
      result: unfinished
      robot 1: "a1 west, damage 2, lives 2, flags 1"
      robot 2: "g7 east, damage 2, lives 2, flags 0"
      robot 3: "h4 north, damage 4, lives 3, flags 0"
      robot 4: "g4 west, damage 2, lives 1, flags 0"
result: unfinished
