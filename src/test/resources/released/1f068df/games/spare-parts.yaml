# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  options: "2db81e8989984205ea353653922238cec6b70466b80b2fb92c6dd62dfe7bfc3c"
  option-world: "7ab0d335888a57acbfcd545c54aa88c07ddae0eb90c3a50c35b17f55236160d1"
without: [a flag repairs one damage, a wrench repairs one damage, the arm repairs a robot that its own square does not]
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
  start-options: "0"
  timed-from-deal: "false"
board: |
  game: roborally
  name: Spare parts
  description: Wrenches line the way, and each is worth an option.
  rules: [options, option-world]
  grid: |2
         a   b   c   d   e   f   g   h   i   j
       +   +   +   +   +   +   +   +   +   +   +
     1   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     2   .   U   .   .   R   R   .   .   U   .
       +   +   +   +   +   +   +   +   +   +   +
     3   .   .   .   <   <   >   >   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     4   .   .   O   .   .   .   .   O   .   .
       +   +   +   +   +   +   +   +   +   +   +
     5   .   R   .   .   cw ccw  .   .   R   .
       +   +   +   +   +   +   +   +   +   +   +
     6   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
     7   .   .   ^   .   U   U   .   ^   .   .
       +   +   +   +   +   +   +   +   +   +   +
     8   .   .   ^   .   .   .   .   ^   .   .
       +   +   +   +   +   +   +   +   +   +   +
     9   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +
  flags: [b3, i3, e6]
  docks: [e10 north, f10 north, d10 north, g10 north, c10 north, h10 north, b10 north,
    i10 north]
start:
  robot 1: "e10 north, damage 0, lives 3, flags 0"
  robot 2: "f10 north, damage 0, lives 3, flags 0"
  robot 3: "d10 north, damage 0, lives 3, flags 0"
  robot 4: "g10 north, damage 0, lives 3, flags 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, right 160, move2 780, right 340, back 480]}
  - {player: 2, kind: program, picks: [move1 610, right 360, left 210, left 310, move1 510]}
  - {player: 3, kind: program, picks: [back 450, u-turn 50, right 240, left 150, right 260]}
  - player: 4
    kind: program
    picks: [move2 730, move3 800, u-turn 20, move1 660, right 400]
    then:
      robot 1: "d8 east, damage 0, lives 3, flags 0"
      robot 2: "e9 west, damage 0, lives 3, flags 0"
      robot 3: "destroyed, damage 0, lives 2, flags 0"
      robot 4: "g6 west, damage 0, lives 3, flags 0"
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 570, move1 530, right 320, back 480, back 460]}
  - {player: 2, kind: program, picks: [move2 720, move1 590, move2 760, left 250, move2 670]}
  - {player: 3, kind: program, picks: [u-turn 40, right 180, left 210, right 200, u-turn 20]}
  - player: 4
    kind: program
    picks: [right 160, left 130, right 80, right 360, back 470]
    then:
      robot 1: "f6 south, damage 0, lives 3, flags 0"
      robot 2: "destroyed, damage 0, lives 2, flags 0"
      robot 3: "d10 east, damage 2, lives 2, flags 0"
      robot 4: "f5 north, damage 0, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [f10 north]
    then:
      robot 2: "f10 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 190, u-turn 20, left 350, move1 640, move3 800]}
  - {player: 2, kind: program, picks: [left 410, left 90, back 430, back 470, move1 650]}
  - {player: 3, kind: program, picks: [move3 840, left 210, left 270, right 280, right 140]}
  - player: 4
    kind: program
    picks: [left 70, move2 740, back 440, move1 570, left 250]
    then:
      robot 1: "destroyed, damage 4, lives 2, flags 0"
      robot 2: "h7 south, damage 4, lives 2, flags 0"
      robot 3: "g10 east, damage 3, lives 2, flags 0"
      robot 4: "f7 east, damage 0, lives 3, flags 0"
      the fact Option of robot 4: "robot 4, card abort-switch, text may swap the rest of the program for random cards, order 2, uses 0"
      "the fact Option of robot 4 #2": "robot 4, card scrambler, text a weapon that swaps its target's next card, order 1, uses 0"
  - player: 1
    kind: return
    picks: [e6 north]
    then:
      robot 1: "e6 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 240, u-turn 20, u-turn 30, left 210, u-turn 50]}
  - {player: 2, kind: program, picks: [move2 700, right 300, move1 620, move1 530, back 440]}
  - {player: 3, kind: program, picks: [left 170, left 330, move1 540, u-turn 10, back 450]}
  - {player: 4, kind: program, picks: [move1 560, right 320, move3 820, move1 500, right 160]}
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "e6 east, damage 2, lives 2, flags 0"
      robot 2: "h9 south, damage 4, lives 2, flags 0"
      robot 3: "g10 north, damage 3, lives 2, flags 0"
      robot 4: "g7 east, damage 0, lives 3, flags 0"
  - player: 4
    kind: absorb
    picks: ["no"]
    then:
      robot 4: "g7 east, damage 1, lives 3, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "e6 west, damage 2, lives 2, flags 0"
      robot 2: "h9 west, damage 4, lives 2, flags 0"
      robot 3: "g10 west, damage 3, lives 2, flags 0"
      robot 4: "g7 south, damage 1, lives 3, flags 0"
  - player: 4
    kind: weapon
    picks: [laser]
    then:
      robot 3: "g10 west, damage 4, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "e6 east, damage 2, lives 2, flags 0"
      robot 2: "g9 west, damage 4, lives 2, flags 0"
      robot 3: "destroyed, damage 4, lives 1, flags 0"
      robot 4: "g10 south, damage 1, lives 3, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 2: "f9 west, damage 4, lives 2, flags 0"
      robot 4: "off the board south, damage 1, lives 3, flags 0"
  - player: 4
    kind: lose-option
    picks: [scrambler]
    then:
      robot 1: "e6 south, damage 2, lives 2, flags 0"
      robot 2: "g9 west, damage 4, lives 2, flags 0"
      robot 4: "destroyed, damage 1, lives 2, flags 0"
      the fact Option of robot 1: "robot 1, card fire-control, text a weapon that locks a register or destroys an option, order 3, uses 0"
      "the fact Option of robot 4 #2": gone
  - player: 3
    kind: return
    picks: [d10 north]
    then:
      robot 3: "d10 north, damage 2, lives 1, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [f7 north]
    then:
      robot 4: "f7 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 220, back 480, left 150, left 390, move3 830]}
  - {player: 2, kind: program, picks: [left 250, move1 620, right 180, move1 640, right 240]}
  - {player: 3, kind: program, picks: [move2 760, left 210, left 170, move1 550, move1 520]}
  - {player: 4, kind: program, picks: [move1 590, back 470, move2 700, move2 680, left 230]}
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "e6 west, damage 2, lives 2, flags 0"
      robot 2: "g9 south, damage 4, lives 2, flags 0"
      robot 3: "d8 north, damage 2, lives 1, flags 0"
      robot 4: "f6 north, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f6 west, damage 2, lives 2, flags 0"
      robot 2: "g10 south, damage 4, lives 2, flags 0"
      robot 3: "d8 west, damage 2, lives 1, flags 0"
      robot 4: "g7 north, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f6 south, damage 2, lives 2, flags 0"
      robot 2: "g10 west, damage 4, lives 2, flags 0"
      robot 3: "d8 south, damage 2, lives 1, flags 0"
      robot 4: "g5 north, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f6 east, damage 2, lives 2, flags 0"
      robot 2: "f10 west, damage 4, lives 2, flags 0"
      robot 3: "d9 south, damage 2, lives 1, flags 0"
      robot 4: "h3 north, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "i6 east, damage 2, lives 2, flags 0"
      robot 2: "f10 north, damage 4, lives 2, flags 0"
      robot 3: "d10 south, damage 2, lives 1, flags 0"
      robot 4: "h3 west, damage 2, lives 2, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [u-turn 30, right 340, move2 670, move1 500, move1 520]}
  - {player: 2, kind: program, picks: [left 410, move2 710, left 250, back 460, left 150]}
  - {player: 3, kind: program, picks: [move3 810, left 230, left 290, u-turn 10, move1 510]}
  - {player: 4, kind: program, picks: [left 70, back 440, left 210, move2 690, move1 610]}
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "i6 west, damage 2, lives 2, flags 0"
      robot 2: "f10 west, damage 4, lives 2, flags 0"
      robot 3: "destroyed, damage 2, lives 0, flags 0"
      robot 4: "h3 south, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "i6 north, damage 2, lives 2, flags 0"
      robot 2: "d10 west, damage 4, lives 2, flags 0"
      robot 4: "h2 south, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "i4 north, damage 2, lives 2, flags 0"
      robot 2: "d10 south, damage 4, lives 2, flags 0"
      robot 4: "h2 east, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "i3 north, damage 2, lives 2, flags 0"
      robot 2: "d9 south, damage 4, lives 2, flags 0"
      robot 4: "j2 east, damage 2, lives 2, flags 0"
  - player: 4
    kind: abort-switch
    picks: ["no"]
    then:
      robot 4: "off the board east, damage 2, lives 2, flags 0"
  - player: 4
    kind: lose-option
    picks: [abort-switch]
    then:
      robot 1: "i2 north, damage 2, lives 2, flags 0"
      robot 2: "d9 east, damage 4, lives 2, flags 0"
      robot 4: "destroyed, damage 2, lives 1, flags 0"
      "the fact Option of robot 1 #2": "robot 1, card flywheel, text keeps a spare card for a later hand, order 4, uses 0"
      "the fact Option of robot 1 #3": "robot 1, card tractor-beam, text a weapon that pulls, order 5, uses 0"
      the fact Option of robot 4: gone
  - player: 4
    kind: return
    picks: [f7 north]
    then:
      robot 4: "f7 north, damage 2, lives 1, flags 0"
  - {player: 4, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
