# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  options: "2db81e8989984205ea353653922238cec6b70466b80b2fb92c6dd62dfe7bfc3c"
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
  start-options: 2
  timed-from-deal: "false"
board: |
  game: roborally
  name: Crossfire
  description: >-
    The short way to each flag lies under lasers, and the safe way is long. Time your run,
    or shelter behind a rival.
  rules: [options]
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k   l   m
       +---+   +   +   +   +   +---+   +   +   +   +   +---+
     1 | R   .   .   .   .   .   U   .   .   .   .   .   R |
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
     2   .   .   .   <<  <<  <<  .   >>  >>  >>  .   .   .
       +   +   +   +   +   +---+   +---+   +   +   +   +   +
     3 | .   .   . | .   .   .   .   .   .   . | .   .   . |
       +   +   +   +   +   +   +---+   +   +   +   +   +   +
     4   .   ^   .   O   .   .   .   .   .   O   .   ^   .
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
     5   .   ^   .   .   . | .   .   . | .   .   .   ^   .
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
     6 | .   ^   .   .   cw  .   .   .  ccw  .   .   ^   . |
       +   +   +   +---+   +   +   +   +   +---+   +   +   +
     7   .   ^   .   .   .   .   .   .   .   .   .   ^   .
       +   +   +   +   +   +---+   +---+   +   +   +   +   +
     8   .   ^   <   <   .   .   .   .   .   >   >   ^   .
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
     9   .   . | .   .   . | .   .   . | .   .   . | .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
    10   .   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +   +   +
    11   .   .   .   .   .   .   .   .   .   .   .   .   .
       +   +   +---+---+---+---+   +---+---+---+---+   +   +
  flags: [g4, l2, b2]
  docks: [f11 north, h11 north, e11 north, i11 north, d11 north, j11 north, c11 north,
    k11 north]
  lasers:
    - {at: a3, fires: east, beams: 2}
    - {at: f3, fires: south}
    - {at: h3, fires: south}
    - {at: m3, fires: west, beams: 2}
    - {at: f5, fires: east, beams: 3}
    - {at: c9, fires: east}
    - {at: k9, fires: west}
start:
  robot 1: "f11 north, damage 0, lives 3, flags 0"
  robot 2: "h11 north, damage 0, lives 3, flags 0"
  robot 3: "e11 north, damage 0, lives 3, flags 0"
  robot 4: "i11 north, damage 0, lives 3, flags 0"
  the fact Option of robot 1: "robot 1, card abort-switch, text may swap the rest of the program for random cards, order 2, uses 0"
  "the fact Option of robot 1 #2": "robot 1, card scrambler, text a weapon that swaps its target's next card, order 1, uses 0"
  the fact Option of robot 2: "robot 2, card fire-control, text a weapon that locks a register or destroys an option, order 3, uses 0"
  "the fact Option of robot 2 #2": "robot 2, card flywheel, text keeps a spare card for a later hand, order 4, uses 0"
  the fact Option of robot 3: "robot 3, card superior-archive, text returns with no damage, order 6, uses 0"
  "the fact Option of robot 3 #2": "robot 3, card tractor-beam, text a weapon that pulls, order 5, uses 0"
  the fact Option of robot 4: "robot 4, card brakes, text a move1 may go nowhere, order 7, uses 0"
  "the fact Option of robot 4 #2": "robot 4, card gyroscopic-stabilizer, text may ignore gears and curves for a round, order 8, uses 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, right 160, move2 780, right 340, back 480]}
  - {player: 2, kind: program, picks: [move1 610, right 360, left 210, left 310, move1 510]}
  - {player: 3, kind: program, picks: [back 450, u-turn 50, right 240, left 150, right 260]}
  - {player: 4, kind: program, picks: [move2 730, move3 800, u-turn 20, move1 660, right 400]}
  - {player: 2, kind: flywheel, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f11 west, damage 0, lives 3, flags 0"
      robot 2: "h10 north, damage 0, lives 3, flags 0"
      robot 4: "i9 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: weapon, picks: [laser]}
  - {player: 3, kind: absorb, picks: ["no"]}
  - player: 4
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e11 north, damage 1, lives 3, flags 0"
      robot 4: "i9 north, damage 1, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f11 north, damage 0, lives 3, flags 0"
      robot 2: "h10 east, damage 0, lives 3, flags 0"
      robot 3: "e11 south, damage 1, lives 3, flags 0"
      robot 4: "i6 west, damage 1, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "f9 north, damage 0, lives 3, flags 0"
      robot 2: "h10 north, damage 0, lives 3, flags 0"
      robot 3: "e11 west, damage 1, lives 3, flags 0"
      robot 4: "i6 north, damage 1, lives 3, flags 0"
  - {player: 1, kind: abort-switch, picks: ["no"]}
  - player: 4
    kind: brakes
    picks: ["no"]
    then:
      robot 1: "f9 east, damage 0, lives 3, flags 0"
      robot 2: "h10 west, damage 0, lives 3, flags 0"
      robot 3: "e11 south, damage 1, lives 3, flags 0"
      robot 4: "i5 north, damage 1, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 2: "g10 west, damage 0, lives 3, flags 0"
      robot 3: "e11 west, damage 1, lives 3, flags 0"
      robot 4: "i5 east, damage 1, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 810, right 320, move1 570, back 480, move1 530]}
  - {player: 2, kind: program, picks: [move1 500, right 240, move1 550, move1 600, move2 720]}
  - {player: 3, kind: program, picks: [right 200, move2 710, right 180, u-turn 20, u-turn 60]}
  - {player: 4, kind: program, picks: [left 390, left 170, move1 610, u-turn 50, left 350]}
  - {player: 2, kind: flywheel, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h9 east, damage 0, lives 3, flags 0"
      robot 2: "f10 west, damage 0, lives 3, flags 0"
      robot 3: "e11 north, damage 1, lives 3, flags 0"
      robot 4: "i5 north, damage 1, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h9 south, damage 0, lives 3, flags 0"
      robot 2: "f10 north, damage 0, lives 3, flags 0"
      robot 3: "e9 north, damage 1, lives 3, flags 0"
      robot 4: "i5 west, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 north, damage 2, lives 3, flags 0"
  - {player: 1, kind: abort-switch, picks: ["no"]}
  - player: 4
    kind: brakes
    picks: ["no"]
    then:
      robot 1: "h10 south, damage 0, lives 3, flags 0"
      robot 2: "f9 north, damage 0, lives 3, flags 0"
      robot 3: "e9 east, damage 2, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 east, damage 3, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h9 south, damage 0, lives 3, flags 0"
      robot 2: "f8 north, damage 0, lives 3, flags 0"
      robot 3: "e9 west, damage 3, lives 3, flags 0"
      robot 4: "i5 east, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 west, damage 4, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h10 south, damage 0, lives 3, flags 0"
      robot 3: "e9 east, damage 4, lives 3, flags 0"
      robot 4: "i5 north, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 east, damage 5, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 610, right 200, u-turn 50, left 290, move2 720]}
  - {player: 2, kind: program, picks: [back 450, u-turn 30, move2 710, left 250, right 120]}
  - {player: 3, kind: program, picks: [left 190, left 210, move1 540, back 430]}
  - {player: 4, kind: program, picks: [move3 800, left 130, move2 780, left 370, right 300]}
  - {player: 2, kind: flywheel, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h11 south, damage 0, lives 3, flags 0"
      robot 2: "f9 north, damage 0, lives 3, flags 0"
      robot 3: "e9 north, damage 5, lives 3, flags 0"
      robot 4: "k2 north, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 north, damage 6, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h11 west, damage 0, lives 3, flags 0"
      robot 2: "f9 south, damage 0, lives 3, flags 0"
      robot 3: "e9 west, damage 6, lives 3, flags 0"
      robot 4: "k2 west, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 west, damage 7, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h11 east, damage 0, lives 3, flags 0"
      robot 2: "f11 south, damage 0, lives 3, flags 0"
      robot 3: "d9 west, damage 7, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "d9 west, damage 8, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h11 north, damage 0, lives 3, flags 0"
      robot 2: "f11 east, damage 0, lives 3, flags 0"
      robot 3: "e9 west, damage 8, lives 3, flags 0"
      robot 4: "k2 south, damage 1, lives 3, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - {player: 1, kind: absorb, picks: ["no"]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 1: "h11 north, damage 1, lives 3, flags 0"
      robot 3: "e9 west, damage 9, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h9 north, damage 1, lives 3, flags 0"
      robot 2: "f11 south, damage 0, lives 3, flags 0"
      robot 3: "e9 east, damage 9, lives 3, flags 0"
      robot 4: "k2 west, damage 1, lives 3, flags 0"
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e9 east, damage 10, lives 3, flags 0"
  - player: 3
    kind: lose-option
    picks: [tractor-beam]
    then:
      robot 3: "destroyed, damage 10, lives 2, flags 0"
      "the fact Option of robot 3 #2": gone
  - player: 3
    kind: return
    picks: [e11 north]
    then:
      robot 3: "e11 north, damage 0, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 750, right 100, left 150, move3 830, left 350]}
  - {player: 2, kind: program, picks: [right 320, back 450, left 110, right 340, move1 520]}
  - {player: 3, kind: program, picks: [left 290, move1 630, u-turn 40, move2 700, move3 810]}
  - {player: 4, kind: program, picks: [u-turn 10, left 130, right 280, move1 580, left 370]}
  - {player: 2, kind: flywheel, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h8 north, damage 1, lives 3, flags 0"
      robot 2: "f11 west, damage 0, lives 3, flags 0"
      robot 3: "e11 west, damage 0, lives 2, flags 0"
      robot 4: "k2 east, damage 1, lives 3, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "e11 west, damage 1, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h8 east, damage 1, lives 3, flags 0"
      robot 2: "g11 west, damage 0, lives 3, flags 0"
      robot 3: "d11 west, damage 1, lives 2, flags 0"
      robot 4: "k2 north, damage 1, lives 3, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "d11 west, damage 2, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h8 north, damage 1, lives 3, flags 0"
      robot 2: "g11 south, damage 0, lives 3, flags 0"
      robot 3: "d11 east, damage 2, lives 2, flags 0"
      robot 4: "k2 east, damage 1, lives 3, flags 0"
  - player: 2
    kind: absorb
    picks: ["no"]
    then:
      robot 2: "g11 south, damage 1, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 3: "f11 east, damage 2, lives 2, flags 0"
  - player: 4
    kind: brakes
    picks: ["no"]
    then:
      robot 2: "g11 west, damage 1, lives 3, flags 0"
      robot 4: "l2 east, damage 1, lives 3, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - {player: 2, kind: absorb, picks: ["no"]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 2: "g11 west, damage 2, lives 3, flags 0"
      robot 3: "f11 east, damage 3, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "h8 west, damage 1, lives 3, flags 0"
      robot 2: "i11 west, damage 2, lives 3, flags 0"
      robot 3: "h11 east, damage 3, lives 2, flags 0"
      robot 4: "l2 north, damage 1, lives 3, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - {player: 2, kind: absorb, picks: ["no"]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 2: "i11 west, damage 3, lives 3, flags 0"
      robot 3: "h11 east, damage 4, lives 2, flags 0"
      robot 4: "l2 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 500, left 270, right 320, move2 720, move2 780]}
  - {player: 2, kind: program, picks: [move1 520, move1 650, move2 730, left 350, left 370]}
  - {player: 3, kind: program, picks: [right 140, right 260, left 390, left 110, left 170]}
  - {player: 4, kind: program, picks: [move2 700, move3 790, left 310, move1 490, u-turn 10]}
  - {player: 2, kind: flywheel, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 4: "off the board north, damage 0, lives 3, flags 0"
  - player: 4
    kind: lose-option
    picks: [brakes]
    then:
      robot 1: "g8 west, damage 1, lives 3, flags 0"
      robot 2: "h11 west, damage 3, lives 3, flags 0"
      robot 3: "g11 south, damage 4, lives 2, flags 0"
      robot 4: "destroyed, damage 0, lives 2, flags 0"
      the fact Option of robot 4: "robot 4, card gyroscopic-stabilizer, text may ignore gears and curves for a round, order 8, uses 0"
      "the fact Option of robot 4 #2": gone
  - {player: 2, kind: weapon, picks: [laser]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "g11 south, damage 5, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "g8 south, damage 1, lives 3, flags 0"
      robot 2: "g11 west, damage 3, lives 3, flags 0"
      robot 3: "f11 west, damage 5, lives 2, flags 0"
  - {player: 1, kind: weapon, picks: [laser]}
  - {player: 2, kind: weapon, picks: [laser]}
  - {player: 2, kind: absorb, picks: ["no"]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 2: "g11 west, damage 4, lives 3, flags 0"
      robot 3: "f11 west, damage 6, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "g8 west, damage 1, lives 3, flags 0"
      robot 2: "e11 west, damage 4, lives 3, flags 0"
      robot 3: "d11 south, damage 6, lives 2, flags 0"
  - {player: 2, kind: weapon, picks: [laser]}
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "d11 south, damage 7, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "e8 west, damage 1, lives 3, flags 0"
      robot 2: "e11 south, damage 4, lives 3, flags 0"
      robot 3: "d11 east, damage 7, lives 2, flags 0"
  - player: 2
    kind: absorb
    picks: ["no"]
    then:
      robot 2: "e11 south, damage 5, lives 3, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "b8 north, damage 1, lives 3, flags 0"
      robot 2: "e11 east, damage 5, lives 3, flags 0"
      robot 3: "d11 north, damage 7, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [l2 north]
    then:
      robot 4: "l2 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 400, right 360, u-turn 10, back 480, right 240]}
  - {player: 2, kind: program, picks: [move2 720, move3 830, move1 500, move1 590]}
  - {player: 3, kind: program, picks: [move1 580, right 220]}
  - {player: 4, kind: program, picks: [move2 740, u-turn 60, left 90, move3 790, left 250]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 4: "off the board north, damage 2, lives 2, flags 0"
  - player: 4
    kind: lose-option
    picks: [gyroscopic-stabilizer]
    then:
      robot 1: "b7 east, damage 1, lives 3, flags 0"
      robot 2: "g11 east, damage 5, lives 3, flags 0"
      robot 3: "d10 north, damage 7, lives 2, flags 0"
      robot 4: "destroyed, damage 2, lives 1, flags 0"
      the fact Option of robot 4: gone
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "b6 south, damage 1, lives 3, flags 0"
      robot 2: "j11 east, damage 5, lives 3, flags 0"
      robot 3: "d10 east, damage 7, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "b5 north, damage 1, lives 3, flags 0"
      robot 2: "k11 east, damage 5, lives 3, flags 0"
      robot 3: "d10 north, damage 7, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 2: "l11 east, damage 5, lives 3, flags 0"
      robot 3: "d10 west, damage 7, lives 2, flags 0"
  - player: 1
    kind: abort-switch
    picks: ["no"]
    then:
      robot 1: "b4 east, damage 1, lives 3, flags 0"
      robot 2: "l11 north, damage 5, lives 3, flags 0"
      robot 3: "d10 south, damage 7, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [l2 north]
    then:
      robot 4: "l2 north, damage 2, lives 1, flags 0"
  - {player: 4, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
