# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
seed: 7
packs:
  roborally: ab339bc1a299ab4bc8de53e65c8209c920734c3170ccfc1f029c158f4103fd07
  oil: c7263d76d0c78d44bfa9313a45c181495b6a72b4f956a241bff140cf869ed89b
  crusher: bdc1855a297eb357c8388b0d9e2b52bf974e9a2156283db1855bf7e2070f2153
  portal: "72bcb272d9b7454e459fce5d3f04290fb475cc108ef3b7e6d8e427e967e5a328"
  trap-door: "43249e355b604e4a9133151b345fc25b9d33e9329c0bcc84ec2f953643966025"
  flamer: "8467c598ac391f17970a042fb9eb2339485864c995ea1ccee942d90860e05d3c"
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
  name: Hazard hall
  description: >-
    Every added element on one floor. The portals save a long walk, the oil carries you
    further than you meant, and the rest keeps time with the registers.
  rules: [oil, crusher, portal, trap-door, flamer]
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k   l
       +---+---+   +   +   +---+---+   +   +   +---+---+
     1 | R   .   .   .   .   .   .   .   .   .   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   F   .   .   .   .   T   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     3 | .   .   .   .   .   ~   ~   .   .   .   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     4   .   v   . | .   ~   ~   ~   ~   . | .   ^^  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     5   .   v   .   .   .   ~   ~   .   .   O   ^^  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     6 | .   v   .   T   .   .   .   .   .   .   ^^  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     7   .   v   .   .   .   .   .   F   .   .   ^^  .
       +   +   +   +   +   +   +   +   +   +   +   +   +
     8 | .   >   >   >   >   .   .   >>  >>  >>  ^^  . |
       +   +   +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   X   U   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    11   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +
    12   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +---+---+---+---+---+---+---+---+   +   +
  flags: [g2, b3, i6]
  docks: [f12 north, g12 north, e12 north, h12 north, d12 north, i12 north, c12 north,
    j12 north]
  elements:
    - {type: portal, at: l1, label: B}
    - {type: flamer, at: k5, registers: [2, 3]}
    - {type: portal, at: a6, label: A}
    - {type: crusher, at: d8, registers: [1, 5]}
    - {type: portal, at: c10, label: B}
    - {type: portal, at: j10, label: A}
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
      robot 4: "g9 south, damage 0, lives 3, flags 0"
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
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 790, move3 840, move2 670, move1 600, move1 650]}
  - {player: 2, kind: program, picks: [left 250, move2 780, left 130, move2 730, move1 620]}
  - {player: 3, kind: program, picks: [move2 680, left 90, move1 580, move1 500, left 290]}
  - player: 4
    kind: program
    picks: [move1 570, move1 520, left 270, right 160, move3 810]
    then:
      robot 1: "f1 north, damage 0, lives 3, flags 0"
      robot 2: "h12 east, damage 4, lives 3, flags 0"
      robot 3: "g2 west, damage 0, lives 3, flags 1"
      robot 4: "g11 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 770, left 70, move1 640, back 480, move2 670]}
  - {player: 2, kind: program, picks: [left 390, u-turn 10, left 130, move1 650, u-turn 30]}
  - {player: 3, kind: program, picks: [left 250, left 110, move2 710, move2 750, u-turn 50]}
  - player: 4
    kind: program
    picks: [move1 490, move2 760, right 100, move1 540, right 80]
    then:
      robot 1: "d1 west, damage 0, lives 3, flags 0"
      robot 2: "i12 west, damage 4, lives 3, flags 0"
      robot 3: "destroyed, damage 0, lives 2, flags 1"
      robot 4: "f12 north, damage 2, lives 3, flags 0"
  - player: 3
    kind: return
    picks: [g2 north]
    then:
      robot 3: "g2 north, damage 2, lives 2, flags 1"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 780, u-turn 20, move3 810, move1 640, right 200]}
  - {player: 2, kind: program, picks: [left 70, left 190, right 320, move2 740, right 80]}
  - {player: 3, kind: program, picks: [move1 660, move3 830, move1 510, move1 540, move2 720]}
  - player: 4
    kind: program
    picks: [right 420, back 430, move3 800, move1 620, left 350]
    then:
      robot 1: "f1 south, damage 0, lives 3, flags 0"
      robot 2: "j12 west, damage 8, lives 3, flags 0"
      robot 3: "g1 north, damage 5, lives 2, flags 1"
      robot 4: "i12 north, damage 3, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 300, move2 710, move2 700, back 480, move1 540]}
  - {player: 2, kind: program, picks: [move3 800]}
  - {player: 3, kind: program, picks: [u-turn 40, left 310, u-turn 50, move1 570]}
  - player: 4
    kind: program
    picks: [left 370, move2 780, left 410, move2 770, move2 760]
    then:
      result: unfinished
      robot 1: "b1 west, damage 3, lives 3, flags 0"
      robot 2: "e12 north, damage 9, lives 3, flags 0"
      robot 3: "d1 west, damage 5, lives 2, flags 1"
      robot 4: "d12 south, damage 6, lives 3, flags 0"
result: unfinished
