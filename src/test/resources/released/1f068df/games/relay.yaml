# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  teams: "655c54763fad1ee348bc2236176fadce8e4221b6c05199eae6d715f9f05f6b75"
  tandem-carnage: "09e67bd3ec1c2ded0851d4b54b7bab634632c0391a588eda19389b9cb0771403"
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
  name: Relay
  description: The flags lie far apart, so partners do well to split up.
  rules: [teams, tandem-carnage]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   >>  >>  >>  >>  .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   .   O   .   .   .   .   O   .   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   ^   .   .   R   R   .   .   ^   .
       +   +   +   +   +   +   +   +   +   +   +
     6   .   ^   .   .   .   .   .   .   ^   .
       +   +   +   +   +   +   +   +   +   +   +
     7   .   ^   .   cw  .   .  ccw  .   ^   .
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [b2, i2, b8, i8]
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
      robot 3: "c8 east, damage 0, lives 3, flags 0"
      robot 4: "g6 east, damage 0, lives 3, flags 0"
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
  - {player: 3, kind: program, picks: [left 410, left 350, move1 610, move1 540, move2 770]}
  - player: 4
    kind: program
    picks: [left 270, left 230, left 110, move1 530, move1 600]
    then:
      robot 1: "f10 east, damage 2, lives 2, flags 0"
      robot 2: "h2 east, damage 2, lives 3, flags 0"
      robot 3: "destroyed, damage 0, lives 2, flags 0"
      robot 4: "h7 east, damage 0, lives 3, flags 0"
  - player: 3
    kind: return
    picks: [b8 north]
    then:
      robot 3: "b8 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 800, left 150, left 410, move1 660, move2 720]}
  - {player: 2, kind: program, picks: [right 380, left 110, back 460, back 470, back 480]}
  - {player: 3, kind: program, picks: [move3 830, right 280, right 300, right 400, right 240]}
  - player: 4
    kind: program
    picks: [u-turn 60, move2 690, back 440, move1 540, left 390]
    then:
      robot 1: "f10 west, damage 2, lives 2, flags 0"
      robot 3: "b4 north, damage 2, lives 2, flags 0"
      robot 4: "g8 east, damage 1, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 800, back 470, move3 830, left 230, move2 730]}
  - {player: 2, kind: program, picks: [move1 630, move1 610, move1 580, left 70, move1 520]}
  - {player: 3, kind: program, picks: [move2 740, left 90, right 300, move1 640, right 400]}
  - player: 4
    kind: program
    picks: [left 270, move1 530, move2 690, move1 550, move1 560]
    then:
      robot 1: "destroyed, damage 2, lives 1, flags 1"
      robot 2: "destroyed, damage 2, lives 2, flags 0"
      robot 3: "b1 east, damage 2, lives 2, flags 1"
      robot 4: "d6 north, damage 1, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [i2 north]
    then:
      robot 2: "i2 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 1, flags 1"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 380, right 400, right 300, right 160, move1 490]}
  - {player: 2, kind: program, picks: [right 420, move1 660, move2 710, left 390, move1 500]}
  - {player: 3, kind: program, picks: [move1 510, right 200, right 240, move1 530, left 270]}
  - player: 4
    kind: program
    picks: [left 210, move3 800, right 360, right 280, move1 560]
    then:
      robot 1: "e9 north, damage 2, lives 1, flags 1"
      robot 2: "destroyed, damage 2, lives 1, flags 0"
      robot 3: "b1 south, damage 2, lives 2, flags 1"
      robot 4: "b5 east, damage 2, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [i2 north]
    then:
      robot 2: "i2 north, damage 2, lives 1, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 200, left 170, move1 620, move1 560, right 240]}
  - {player: 2, kind: program, picks: [move2 740, left 290, right 80, back 480, right 360]}
  - {player: 3, kind: program, picks: [left 310, left 130, back 460, right 380, u-turn 20]}
  - player: 4
    kind: program
    picks: [right 120, right 180, move2 720, left 370, left 190]
    then:
      robot 1: "e7 east, damage 2, lives 1, flags 1"
      robot 2: "destroyed, damage 2, lives 0, flags 0"
      robot 3: "b2 west, damage 1, lives 2, flags 1"
      robot 4: "destroyed, damage 2, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [g10 north]
    then:
      robot 4: "g10 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
