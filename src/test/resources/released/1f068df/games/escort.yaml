# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  teams: "655c54763fad1ee348bc2236176fadce8e4221b6c05199eae6d715f9f05f6b75"
  all-for-one: c78a9cd390a5c6b07abd1209803c812006097bf8b497db2709403968ee314d8e
without: []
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
  name: Escort
  description: One road, on which a team can shield its leader.
  rules: [teams, all-for-one]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   O   O   .   .   .   .   .   .   O   O
       +   +   +   +   +   +   +   +   +   +   +
     2   O   .   .   .   .   .   .   .   .   O
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   v   .   .   ^   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   .   .   v   O   O   ^   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   R   .   v   O   O   ^   .   R   .
       +   +   +   +   +   +   +   +   +   +   +
     6   .   .   .   v   .   .   ^   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     7   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [e2, a6, j6]
  docks: [e10 north, f10 north, d10 north, g10 north, c10 north, h10 north, b10 north,
    i10 north]
start:
  robot 1: "e10 north, damage 0, lives 3, flags 0"
  robot 2: "f10 north, damage 0, lives 3, flags 0"
  robot 3: "d10 north, damage 0, lives 3, flags 0"
  robot 4: "g10 north, damage 0, lives 3, flags 0"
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
      robot 2: "f7 north, damage 2, lives 3, flags 0"
      robot 3: "c8 east, damage 1, lives 3, flags 0"
      robot 4: "g8 west, damage 1, lives 3, flags 0"
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 340, move1 660, right 200, u-turn 60, right 160]}
  - {player: 2, kind: program, picks: [move3 830, move1 520, move2 690, back 430, right 280]}
  - {player: 3, kind: program, picks: [left 350, left 310, left 410, move2 770, left 70]}
  - player: 4
    kind: program
    picks: [left 270, move2 700, left 290, move1 600, left 110]
    then:
      robot 1: "f10 east, damage 3, lives 2, flags 0"
      robot 2: "destroyed, damage 2, lives 2, flags 0"
      robot 3: "c10 east, damage 1, lives 3, flags 0"
      robot 4: "h10 north, damage 3, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [e9 north]
    then:
      robot 2: "e9 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [back 480, right 180, move1 610, move3 810, move2 770]}
  - {player: 2, kind: program, picks: [left 390, u-turn 60, right 400, move1 520, move2 720]}
  - {player: 3, kind: program, picks: [right 340, left 130, back 430, u-turn 50, right 300]}
  - player: 4
    kind: program
    picks: [left 210, right 320, move2 740, left 350, move3 800]
    then:
      robot 1: "destroyed, damage 5, lives 1, flags 0"
      robot 2: "destroyed, damage 2, lives 1, flags 0"
      robot 3: "b10 north, damage 1, lives 3, flags 0"
      robot 4: "e8 west, damage 4, lives 3, flags 0"
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 1, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - player: 2
    kind: return
    picks: [f10 north]
    then:
      robot 2: "f10 north, damage 2, lives 1, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [back 440, move3 790, u-turn 30, left 250, left 230]}
  - {player: 2, kind: program, picks: [move1 570, u-turn 20, move1 610, move3 830, back 460]}
  - {player: 3, kind: program, picks: [u-turn 60, left 110, u-turn 40, move3 810, move1 490]}
  - player: 4
    kind: program
    picks: [move1 500, move2 730, left 130, move1 530, right 220]
    then:
      robot 1: "destroyed, damage 2, lives 0, flags 0"
      robot 2: "destroyed, damage 2, lives 0, flags 0"
      robot 3: "destroyed, damage 2, lives 2, flags 0"
      robot 4: "b9 west, damage 4, lives 3, flags 0"
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 3, kind: program, picks: [move1 550, move3 810, move1 540, left 330, move3 840]}
  - player: 4
    kind: program
    picks: [left 170, left 370, u-turn 40, move2 750, move2 760]
    then:
      robot 3: "a7 west, damage 2, lives 2, flags 0"
      robot 4: "destroyed, damage 4, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [g10 north]
    then:
      robot 4: "g10 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 3, kind: program, picks: [u-turn 10, left 170, left 70, back 450, right 420]}
  - player: 4
    kind: program
    picks: [move3 830, move1 540, move2 760, back 460, move1 620]
    then:
      result: unfinished
      robot 3: "b7 north, damage 2, lives 2, flags 0"
      robot 4: "g1 north, damage 3, lives 2, flags 0"
result: unfinished
