# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  superbot: dcf26f703f965f06614818f6791dd56beae5c0a6c1c975da7891c90c39c3ebab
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
  timed-from-deal: "false"
board: |
  game: roborally
  name: The hunt
  description: SuperBot has far to go, between pits that the others can push it into.
  rules: [superbot]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   O   .   .   O   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   O   .   .   >>  >>  .   .   O   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     6   .   .   .   O   .   .   O   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     7   .   R   .   .   <<  <<  .   .   R   .
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [i1, a5]
  docks: [e10 north, f10 north, d10 north, g10 north, c10 north, h10 north, b10 north,
    i10 north]
start:
  robot 1: "e10 north, damage 0, lives 3, flags 0"
  robot 2: "f10 north, damage 0, lives 3, flags 0"
  robot 3: "d10 north, damage 0, lives 3, flags 0"
  robot 4: "g10 north, damage 0, lives 3, flags 0"
  the fact SuperBot of robot 1: "robot 1, lastHitBy 0"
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
      robot 2: "d7 north, damage 2, lives 3, flags 0"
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
      robot 1: "f10 east, damage 0, lives 2, flags 0"
      robot 2: "destroyed, damage 2, lives 2, flags 0"
      robot 3: "c10 east, damage 1, lives 3, flags 0"
      robot 4: "h10 north, damage 5, lives 3, flags 0"
      the fact SuperBot of robot 1: "robot 1, lastHitBy 3"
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
  - {player: 1, kind: program, picks: [right 100, u-turn 10, left 190, move1 510, move2 730]}
  - {player: 2, kind: program, picks: [move1 560, right 200, move1 630, move2 720, move2 760]}
  - {player: 3, kind: program, picks: [right 300, left 230, move1 530, u-turn 50, left 290]}
  - player: 4
    kind: program
    picks: [move1 590, move2 680, right 180, left 210]
    then:
      robot 1: "c10 west, damage 0, lives 2, flags 0"
      robot 2: "j8 east, damage 2, lives 2, flags 0"
      robot 3: "b10 south, damage 7, lives 3, flags 0"
      robot 4: "h7 west, damage 5, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 130, left 190, left 350, u-turn 20, move1 540]}
  - {player: 2, kind: program, picks: [move2 750, move1 500, move1 490, right 160, right 400]}
  - {player: 3, kind: program, picks: [move3 840, right 120]}
  - player: 4
    kind: program
    picks: [move1 560, move1 550, move1 660, left 210]
    then:
      robot 1: "destroyed, damage 1, lives 1, flags 0"
      robot 2: "destroyed, damage 2, lives 1, flags 0"
      robot 3: "destroyed, damage 7, lives 2, flags 0"
      robot 4: "c7 east, damage 0, lives 3, flags 0"
      the fact SuperBot of robot 1: gone
      the fact SuperBot of robot 4: "robot 4, lastHitBy 0"
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - player: 2
    kind: return
    picks: [f10 north]
    then:
      robot 2: "f10 north, damage 2, lives 1, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - player: 1
    kind: return
    picks: [e10 north]
    then:
      robot 1: "e10 north, damage 2, lives 1, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 770, left 230, left 350, move3 820, move1 550]}
  - {player: 2, kind: program, picks: [move1 640, back 470, left 310, move1 570, move3 830]}
  - {player: 3, kind: program, picks: [move3 800, left 150, move1 580, move3 840, move1 660]}
  - player: 4
    kind: program
    picks: [right 160, left 370, u-turn 40, move3 790, move1 620]
    then:
      robot 1: "destroyed, damage 2, lives 0, flags 0"
      robot 2: "b10 west, damage 2, lives 1, flags 0"
      robot 3: "destroyed, damage 0, lives 1, flags 0"
      robot 4: "destroyed, damage 2, lives 2, flags 0"
      the fact SuperBot of robot 3: "robot 3, lastHitBy 0"
      the fact SuperBot of robot 4: gone
  - player: 4
    kind: return
    picks: [b7 north]
    then:
      robot 4: "b7 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 1, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 2, kind: program, picks: [u-turn 60, right 120, move3 820, left 390, left 210]}
  - {player: 3, kind: program, picks: [left 230, left 270, left 410, back 450, right 420]}
  - player: 4
    kind: program
    picks: [back 480, back 470, move2 780, move1 550, left 250]
    then:
      result: unfinished
      robot 2: "destroyed, damage 4, lives 0, flags 0"
      robot 3: "c10 south, damage 0, lives 1, flags 0"
      robot 4: "b6 west, damage 2, lives 2, flags 0"
      the fact SuperBot of robot 3: "robot 3, lastHitBy 2"
result: unfinished
