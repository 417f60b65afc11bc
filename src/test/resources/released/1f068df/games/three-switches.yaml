# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  teams: "655c54763fad1ee348bc2236176fadce8e4221b6c05199eae6d715f9f05f6b75"
  toggle-boggle: db1b9e91547fa9420d61751db723de475c9fb5e0e35fe60f32442966a0ab217a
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
  name: Three switches
  description: Three flags within reach of each other, and none is safe for long.
  rules: [teams, toggle-boggle]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   .   .   cw  .   .  ccw  .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   O   .   .   .   .   .   .   O   .
       +   +   +   +   +   +   +   +   +   +   +
     6   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     7   .   .   .   .   R   R   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [c3, h3, e5]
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
      robot 2: "f7 north, damage 1, lives 3, flags 0"
      robot 3: "c8 east, damage 1, lives 3, flags 0"
      robot 4: "g8 west, damage 1, lives 3, flags 0"
      the fact Benched of robot 1: "robot 1, missed 2"
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 2, kind: program, picks: [u-turn 60, back 450, move1 660, right 340, right 160]}
  - {player: 3, kind: program, picks: [right 280, back 440, move3 840, move1 500, move1 530]}
  - player: 4
    kind: program
    picks: [move3 800, move2 730, right 360, right 320, move1 630]
    then:
      robot 2: "f7 north, damage 0, lives 3, flags 0"
      robot 3: "destroyed, damage 2, lives 2, flags 0"
      robot 4: "c8 east, damage 1, lives 3, flags 0"
      the fact Benched of robot 1: gone
      the fact Benched of robot 3: "robot 3, missed 3"
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 120, right 320, move2 680, move2 770, right 360]}
  - {player: 2, kind: program, picks: [right 400, left 210, left 250, move2 700, left 370]}
  - player: 4
    kind: program
    picks: [back 460, u-turn 30, move1 530, move2 740, back 450]
    then:
      robot 1: "destroyed, damage 2, lives 1, flags 0"
      robot 2: "d7 south, damage 0, lives 3, flags 0"
      robot 4: "destroyed, damage 1, lives 2, flags 0"
      the fact Benched of robot 1: "robot 1, missed 4"
      the fact Benched of robot 3: gone
      the fact Benched of robot 4: "robot 4, missed 4"
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 2, kind: program, picks: [right 340, move1 660, left 110, move1 650, move1 620]}
  - player: 3
    kind: program
    picks: [back 480, left 330, move1 550, left 210, move3 820]
    then:
      robot 2: "c9 south, damage 0, lives 3, flags 0"
      robot 3: "destroyed, damage 2, lives 1, flags 0"
      the fact Benched of robot 1: gone
      the fact Benched of robot 3: "robot 3, missed 5"
      the fact Benched of robot 4: gone
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 1, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [g10 north]
    then:
      robot 4: "g10 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 580, move2 690, right 340, left 330, move2 750]}
  - {player: 2, kind: program, picks: [left 70, left 210, move1 640, u-turn 50, move3 810]}
  - player: 4
    kind: program
    picks: [move2 700, right 160, move2 730, move2 740, move1 560]
    then:
      robot 1: "e5 north, damage 2, lives 1, flags 0"
      robot 2: "destroyed, damage 0, lives 2, flags 0"
      robot 4: "destroyed, damage 2, lives 1, flags 0"
      the fact Benched of robot 2: "robot 2, missed 6"
      the fact Benched of robot 3: gone
      the fact Benched of robot 4: "robot 4, missed 6"
      the fact Claim: "flag 3, holder 1"
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 1, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [back 440, move1 510, left 150, right 380, move2 690]}
  - player: 3
    kind: program
    picks: [move1 650, move3 790, left 370, left 70, left 310]
    then:
      robot 1: "e3 north, damage 2, lives 1, flags 0"
      robot 3: "d6 east, damage 2, lives 1, flags 0"
      the fact Benched of robot 2: gone
      the fact Benched of robot 4: gone
  - player: 4
    kind: return
    picks: [g10 north]
    then:
      robot 4: "g10 north, damage 2, lives 1, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - player: 2
    kind: return
    picks: [f7 north]
    then:
      robot 2: "f7 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
