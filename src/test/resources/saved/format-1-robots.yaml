# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [bot, random]
seed: 2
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
  lives: 4
  max-rounds: 200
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
  robot 1: "f12 north, damage 0, lives 4, flags 0"
  robot 2: "g12 north, damage 0, lives 4, flags 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 700, move3 840, move3 830, right 340, move1 660]}
  - player: 2
    kind: program
    picks: [back 460, move1 620, right 300, right 140, right 380]
    then:
      robot 1: "g2 east, damage 0, lives 4, flags 1"
      robot 2: "g11 west, damage 0, lives 4, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [u-turn 20, move2 690, left 410, move1 550, right 400]}
  - player: 2
    kind: program
    picks: [move3 790, right 300, u-turn 60, move1 660, left 330]
    then:
      robot 1: "e3 west, damage 0, lives 4, flags 1"
      robot 2: "d12 east, damage 0, lives 4, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 820, left 330, left 250, move1 660, move3 800]}
  - player: 2
    kind: program
    picks: [move1 600, move1 570, back 440, left 370, move2 730]
    then:
      robot 1: "h3 east, damage 0, lives 4, flags 2"
      robot 2: "e10 north, damage 0, lives 4, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 760, back 470, right 200, move3 830, back 440]}
  - player: 2
    kind: program
    picks: [right 320, move2 700, u-turn 10, move2 670, left 70]
    then:
      result: won by 1
      robot 1: "i6 south, damage 0, lives 4, flags 3"
      robot 2: "e10 west, damage 0, lives 4, flags 0"
result: won
