# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  teams: "655c54763fad1ee348bc2236176fadce8e4221b6c05199eae6d715f9f05f6b75"
  capture-the-flag: "131ed0e976b4517e1f310f2fddbab55b754bf5d86d30c12da056b7e052f6cd74"
without: [a flag becomes the archive, a wrench becomes the archive]
settings:
  hand: 9
  last-robot-wins: "false"
  lives: 3
  max-rounds: 6
  one-flag-per-round: "false"
  power-down: "true"
  power-down-needs-damage: "false"
  programming-seconds: 30
  respawn-damage: 2
  start-damage: "0"
  teams: 2
  timed-from-deal: "false"
board: |
  game: roborally
  name: Two forts
  description: Each flag lies deep in its own half, behind a row of belts.
  rules: [teams, capture-the-flag]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   >   >   >   .   .   <   <   <   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     6   O   .   .   .   cw  .   .   .   .   O
       +   +   +   +   +   +   +   +   +   +   +
     7   O   .   .   .   .   cw  .   .   .   O
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   >   >   >   .   .   <   <   <   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    11   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    12   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [e2, f11]
  docks: [c1 south, h12 north, g1 south, d12 north, a1 south, j12 north, i1 south,
    b12 north]
start:
  robot 1: "c1 south, damage 0, lives 3, flags 0"
  robot 2: "h12 north, damage 0, lives 3, flags 0"
  robot 3: "g1 south, damage 0, lives 3, flags 0"
  robot 4: "d12 north, damage 0, lives 3, flags 0"
  the fact Team of robot 1: "robot 1, team 1"
  the fact Team of robot 2: "robot 2, team 2"
  the fact Team of robot 3: "robot 3, team 1"
  the fact Team of robot 4: "robot 4, team 2"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 320, left 70, back 470, left 310, left 390]}
  - {player: 2, kind: program, picks: [move1 600, move1 520, right 340, left 410, move1 570]}
  - {player: 3, kind: program, picks: [move2 680, right 220, left 290, right 260, back 480]}
  - player: 4
    kind: program
    picks: [move1 610, move2 780, u-turn 60, move1 550, right 180]
    then:
      robot 1: "destroyed, damage 0, lives 2, flags 0"
      robot 2: "g9 north, damage 0, lives 3, flags 0"
      robot 3: "h3 west, damage 0, lives 3, flags 0"
      robot 4: "e10 west, damage 0, lives 3, flags 0"
  - player: 1
    kind: return
    picks: [c1 south]
    then:
      robot 1: "c1 south, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 340, move1 660, right 200, u-turn 60, right 160]}
  - {player: 2, kind: program, picks: [move2 690, back 430, move3 830, left 250, move1 520]}
  - {player: 3, kind: program, picks: [right 420, right 360, move1 640, move1 630, move3 800]}
  - player: 4
    kind: program
    picks: [right 300, left 230, left 110, move1 610, move2 680]
    then:
      robot 1: "b1 west, damage 2, lives 2, flags 0"
      robot 2: "f5 west, damage 0, lives 3, flags 0"
      robot 3: "destroyed, damage 0, lives 2, flags 0"
      robot 4: "destroyed, damage 0, lives 2, flags 0"
  - player: 3
    kind: return
    picks: [g1 south]
    then:
      robot 3: "g1 south, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [d12 north]
    then:
      robot 4: "d12 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 840, u-turn 30, u-turn 40, move1 540, u-turn 20]}
  - {player: 2, kind: program, picks: [left 150, move1 660, left 310, back 430, left 210]}
  - {player: 3, kind: program, picks: [move2 750, move3 790, left 230, left 70, right 320]}
  - player: 4
    kind: program
    picks: [right 340, left 390, right 260, left 350, move1 580]
    then:
      robot 1: "destroyed, damage 2, lives 1, flags 0"
      robot 2: "e6 south, damage 0, lives 3, flags 0"
      robot 3: "g6 east, damage 3, lives 2, flags 0"
      robot 4: "d11 north, damage 2, lives 2, flags 0"
  - player: 1
    kind: return
    picks: [c1 south]
    then:
      robot 1: "c1 south, damage 2, lives 1, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 690, move2 750, u-turn 10, move1 530, right 340]}
  - {player: 2, kind: program, picks: [right 260, left 110, move3 810, left 210, u-turn 50]}
  - {player: 3, kind: program, picks: [move1 560, back 440, right 160, move2 700, move1 520]}
  - player: 4
    kind: program
    picks: [move2 760, left 370, right 380, move3 820, left 270]
    then:
      robot 1: "e4 east, damage 2, lives 1, flags 0"
      robot 2: "e3 east, damage 2, lives 3, flags 0"
      robot 3: "f9 south, damage 3, lives 2, flags 0"
      robot 4: "e6 east, damage 2, lives 2, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 700, move2 730, move2 680, left 370, move3 800]}
  - {player: 2, kind: program, picks: [right 240, move1 610, move1 630, u-turn 40, right 260]}
  - {player: 3, kind: program, picks: [move2 740, back 470, u-turn 30, left 230, right 220]}
  - player: 4
    kind: program
    picks: [move1 570, right 380, left 330, left 390, move3 820]
    then:
      flag 2: f10
      robot 1: "g1 north, damage 2, lives 1, flags 0"
      robot 2: "e5 east, damage 2, lives 3, flags 0"
      robot 3: "f10 north, damage 3, lives 2, flags 0"
      robot 4: "f3 north, damage 4, lives 2, flags 0"
      the fact Carrier of robot 3: "robot 3, flag 2"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 200, back 440, move1 620, left 250, left 170]}
  - {player: 2, kind: program, picks: [right 340, back 480, left 290, right 360, move2 740]}
  - {player: 3, kind: program, picks: [move1 600, right 380, u-turn 20, move2 700, left 310]}
  - player: 4
    kind: program
    picks: [move1 520, left 330, left 370, left 190, move2 710]
    then:
      flag 2: e9
      result: unfinished
      robot 1: "g1 west, damage 2, lives 1, flags 0"
      robot 2: "e6 west, damage 2, lives 3, flags 0"
      robot 3: "e9 south, damage 4, lives 2, flags 0"
      robot 4: "h2 east, damage 5, lives 2, flags 0"
result: unfinished
