# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 2
players: [random, random, random, random, random, random, random, random]
seed: 25
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  options: "2db81e8989984205ea353653922238cec6b70466b80b2fb92c6dd62dfe7bfc3c"
without: []
settings:
  hand: 9
  last-robot-wins: "false"
  lives: 3
  max-rounds: 200
  one-flag-per-round: "false"
  power-down: "true"
  power-down-needs-damage: "false"
  programming-seconds: 30
  respawn-damage: 2
  start-damage: "0"
  start-options: 3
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
  robot 5: "d11 north, damage 0, lives 3, flags 0"
  robot 6: "j11 north, damage 0, lives 3, flags 0"
  robot 7: "c11 north, damage 0, lives 3, flags 0"
  robot 8: "k11 north, damage 0, lives 3, flags 0"
  the fact Option of robot 1: "robot 1, card fire-control, text a weapon that locks a register or destroys an option, order 3, uses 0"
  "the fact Option of robot 1 #2": "robot 1, card mechanical-arm, text touches flags and wrenches on the squares around, order 2, uses 0"
  "the fact Option of robot 1 #3": "robot 1, card radio-control, text a weapon that makes its target play your cards, order 1, uses 0"
  the fact Option of robot 2: "robot 2, card circuit-breaker, text powers down after a round that ends with three damage, order 4, uses 0"
  "the fact Option of robot 2 #2": "robot 2, card ramming-gear, text damages a robot that it runs into, order 6, uses 0"
  "the fact Option of robot 2 #3": "robot 2, card scrambler, text a weapon that swaps its target's next card, order 5, uses 0"
  the fact Option of robot 3: "robot 3, card abort-switch, text may swap the rest of the program for random cards, order 9, uses 0"
  "the fact Option of robot 3 #2": "robot 3, card brakes, text a move1 may go nowhere, order 7, uses 0"
  "the fact Option of robot 3 #3": "robot 3, card fourth-gear, text a move3 may go four squares, order 8, uses 0"
  the fact Option of robot 4: "robot 4, card gyroscopic-stabilizer, text may ignore gears and curves for a round, order 11, uses 0"
  "the fact Option of robot 4 #2": "robot 4, card mini-howitzer, text a weapon of five shots that damages and pushes, order 10, uses 0"
  "the fact Option of robot 4 #3": "robot 4, card rear-firing-laser, text a second laser, backwards, order 12, uses 0"
  the fact Option of robot 5: "robot 5, card ablative-coat, text takes the next three damage, order 15, uses 0"
  "the fact Option of robot 5 #2": "robot 5, card reverse-gear, text a back may go two squares, order 13, uses 0"
  "the fact Option of robot 5 #3": "robot 5, card tractor-beam, text a weapon that pulls, order 14, uses 0"
  the fact Option of robot 6: "robot 6, card double-barreled-laser, text the main laser does two damage, order 16, uses 0"
  "the fact Option of robot 6 #2": "robot 6, card flywheel, text keeps a spare card for a later hand, order 18, uses 0"
  "the fact Option of robot 6 #3": "robot 6, card power-down-shield, text while down, stops one laser damage from each side, order 17, uses 0"
  the fact Option of robot 7: "robot 7, card conditional-program, text a spare card may replace a register's, order 21, uses 0"
  "the fact Option of robot 7 #2": "robot 7, card dual-processor, text a move with a spare turn is shorter, and then turns, order 19, uses 0"
  "the fact Option of robot 7 #3": "robot 7, card superior-archive, text returns with no damage, order 20, uses 0"
  the fact Option of robot 8: "robot 8, card extra-memory, text one more card in each deal, order 24, uses 0"
  "the fact Option of robot 8 #2": "robot 8, card high-power-laser, text the main laser passes one wall or robot, order 23, uses 0"
  "the fact Option of robot 8 #3": "robot 8, card recompile, text a new hand, for one damage, order 22, uses 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 8, kind: recompile, picks: ["yes"]}
  - player: 8
    kind: absorb
    picks: [recompile]
    then:
      "the fact Option of robot 8 #3": gone
  - {player: 1, kind: program, picks: [left 150, u-turn 30, move2 680, move1 490, left 210]}
  - {player: 2, kind: program, picks: [right 340, left 270, left 250, move1 620, right 380]}
  - {player: 3, kind: program, picks: [move2 700, move3 830, left 330, left 190, right 140]}
  - {player: 4, kind: program, picks: [left 110, back 460, move1 550, u-turn 50, left 310]}
  - {player: 5, kind: program, picks: [move1 640, move3 800, u-turn 60, move1 600, move1 660]}
  - {player: 6, kind: program, picks: [move1 510, move1 560, move2 740, right 320, move2 750]}
  - {player: 7, kind: program, picks: [left 410, left 390, right 200, back 450, right 120]}
  - {player: 8, kind: program, picks: [left 90, right 360, move1 530, u-turn 10, left 170]}
  - player: 6
    kind: flywheel
    picks: [move2 670]
    then:
      the fact Spare of robot 6: "robot 6, use flywheel, card move2 670, register 0"
  - player: 7
    kind: conditional-program
    picks: [move1 630]
    then:
      the fact Spare of robot 7: "robot 7, use conditional-program, card move1 630, register 0"
  - player: 7
    kind: dual-processor
    picks: ["4 right"]
    then:
      "the fact Spare of robot 7 #2": "robot 7, use dual-processor, card right 280, register 4"
  - {player: 7, kind: conditional-program, picks: ["no"]}
  - {player: 4, kind: gyroscopic-stabilizer, picks: ["no"]}
  - player: 3
    kind: abort-switch
    picks: ["yes"]
    then:
      robot 1: "f11 west, damage 0, lives 3, flags 0"
      robot 2: "h11 east, damage 0, lives 3, flags 0"
      robot 3: "e11 east, damage 0, lives 3, flags 0"
      robot 4: "i11 west, damage 0, lives 3, flags 0"
      robot 5: "d10 north, damage 0, lives 3, flags 0"
      robot 6: "j10 north, damage 0, lives 3, flags 0"
      robot 7: "c11 west, damage 0, lives 3, flags 0"
      robot 8: "k11 west, damage 0, lives 3, flags 0"
  - {player: 1, kind: weapon, picks: [fire-control]}
  - player: 1
    kind: fire-control
    picks: [register 1]
    then:
      the fact Jam of robot 3: "robot 3, register 1, round 2"
  - {player: 2, kind: weapon, picks: [scrambler]}
  - {player: 4, kind: weapon, picks: [laser]}
  - player: 1
    kind: absorb
    picks: [mechanical-arm]
    then:
      "the fact Option of robot 1 #2": "robot 1, card radio-control, text a weapon that makes its target play your cards, order 1, uses 0"
      "the fact Option of robot 1 #3": gone
  - player: 2
    kind: absorb
    picks: [ramming-gear]
    then:
      "the fact Option of robot 2 #2": "robot 2, card scrambler, text a weapon that swaps its target's next card, order 5, uses 0"
      "the fact Option of robot 2 #3": gone
  - {player: 2, kind: absorb, picks: ["no"]}
  - player: 2
    kind: absorb
    picks: [scrambler]
    then:
      "the fact Option of robot 2 #2": gone
  - player: 4
    kind: absorb
    picks: [rear-firing-laser]
    then:
      "the fact Option of robot 4 #3": gone
  - player: 8
    kind: absorb
    picks: [extra-memory]
    then:
      robot 2: "h11 east, damage 1, lives 3, flags 0"
      the fact Option of robot 8: "robot 8, card high-power-laser, text the main laser passes one wall or robot, order 23, uses 0"
      "the fact Option of robot 8 #2": gone
  - player: 7
    kind: conditional-program
    picks: ["no"]
    then:
      robot 1: "e11 east, damage 0, lives 3, flags 0"
      robot 2: "f11 north, damage 1, lives 3, flags 0"
      robot 3: "d11 north, damage 0, lives 3, flags 0"
      robot 4: "g11 west, damage 0, lives 3, flags 0"
      robot 5: "d7 north, damage 0, lives 3, flags 0"
      robot 6: "j9 north, damage 0, lives 3, flags 0"
      robot 7: "c11 south, damage 0, lives 3, flags 0"
      robot 8: "k11 north, damage 0, lives 3, flags 0"
  - {player: 1, kind: weapon, picks: [radio-control]}
  - player: 4
    kind: weapon
    picks: [mini-howitzer]
    then:
      the fact Controlled of robot 2: "robot 2, by 1"
      "the fact Option of robot 4 #2": "robot 4, card mini-howitzer, text a weapon of five shots that damages and pushes, order 10, uses 1"
      the fact Option of robot 5: "robot 5, card ablative-coat, text takes the next three damage, order 15, uses 1"
  - {player: 2, kind: absorb, picks: [circuit-breaker], then: {the fact Option of robot 2: gone}}
  - player: 6
    kind: absorb
    picks: [flywheel]
    then:
      robot 1: "d11 east, damage 0, lives 3, flags 0"
      robot 2: "e11 north, damage 1, lives 3, flags 0"
      robot 3: "c11 north, damage 0, lives 3, flags 0"
      robot 7: "b11 south, damage 0, lives 3, flags 0"
      "the fact Option of robot 6 #2": "robot 6, card power-down-shield, text while down, stops one laser damage from each side, order 17, uses 0"
      "the fact Option of robot 6 #3": gone
  - player: 7
    kind: conditional-program
    picks: ["yes"]
    then:
      robot 1: "f11 east, damage 0, lives 3, flags 0"
      robot 2: "g9 north, damage 1, lives 3, flags 0"
      robot 4: "h11 west, damage 0, lives 3, flags 0"
      robot 6: "j7 north, damage 0, lives 3, flags 0"
      robot 7: "off the board south, damage 0, lives 3, flags 0"
      the fact Spare of robot 7: "robot 7, use dual-processor, card right 280, register 4"
      "the fact Spare of robot 7 #2": gone
  - player: 7
    kind: lose-option
    picks: [dual-processor]
    then:
      robot 4: "g11 west, damage 0, lives 3, flags 0"
      robot 5: "d7 south, damage 0, lives 3, flags 0"
      robot 7: "destroyed, damage 0, lives 2, flags 0"
      robot 8: "k10 north, damage 0, lives 3, flags 0"
      "the fact Option of robot 7 #2": "robot 7, card superior-archive, text returns with no damage, order 20, uses 0"
      "the fact Option of robot 7 #3": gone
  - {player: 1, kind: weapon, picks: [radio-control]}
  - player: 4
    kind: weapon
    picks: [laser]
    then:
      the fact Controlled of robot 4: "robot 4, by 1"
  - player: 1
    kind: absorb
    picks: ["no"]
    then:
      robot 1: "f11 east, damage 1, lives 3, flags 0"
      robot 2: "g8 north, damage 1, lives 3, flags 0"
      robot 3: "c9 north, damage 0, lives 3, flags 0"
      robot 5: "c8 south, damage 0, lives 3, flags 0"
      robot 6: "j7 east, damage 0, lives 3, flags 0"
      robot 8: "k10 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: weapon, picks: [laser]}
  - player: 4
    kind: weapon
    picks: [mini-howitzer]
    then:
      "the fact Option of robot 4 #2": "robot 4, card mini-howitzer, text a weapon of five shots that damages and pushes, order 10, uses 2"
      the fact Option of robot 5: "robot 5, card ablative-coat, text takes the next three damage, order 15, uses 2"
  - player: 1
    kind: absorb
    picks: [fire-control]
    then:
      the fact Option of robot 1: "robot 1, card radio-control, text a weapon that makes its target play your cards, order 1, uses 0"
      "the fact Option of robot 1 #2": gone
  - player: 3
    kind: absorb
    picks: [brakes]
    then:
      "the fact Option of robot 3 #2": "robot 3, card fourth-gear, text a move3 may go four squares, order 8, uses 0"
      "the fact Option of robot 3 #3": gone
  - {player: 3, kind: absorb, picks: ["no"]}
  - player: 4
    kind: absorb
    picks: [gyroscopic-stabilizer]
    then:
      robot 1: "e11 north, damage 1, lives 3, flags 0"
      robot 2: "g8 west, damage 1, lives 3, flags 0"
      robot 3: "c10 west, damage 1, lives 3, flags 0"
      robot 4: "g11 south, damage 0, lives 3, flags 0"
      robot 5: "c9 south, damage 0, lives 3, flags 0"
      robot 6: "l6 east, damage 0, lives 3, flags 0"
      robot 8: "k10 east, damage 0, lives 3, flags 0"
      the fact Option of robot 4: "robot 4, card mini-howitzer, text a weapon of five shots that damages and pushes, order 10, uses 2"
      "the fact Option of robot 4 #2": gone
      the fact Option of robot 5: "robot 5, card reverse-gear, text a back may go two squares, order 13, uses 0"
      "the fact Option of robot 5 #2": "robot 5, card tractor-beam, text a weapon that pulls, order 14, uses 0"
      "the fact Option of robot 5 #3": gone
  - player: 3
    kind: absorb
    picks: ["no"]
    then:
      robot 3: "c10 west, damage 2, lives 3, flags 0"
      the fact Controlled of robot 2: gone
      the fact Controlled of robot 4: gone
      the fact Spare of robot 6: gone
      the fact Spare of robot 7: gone
  - player: 7
    kind: return
    picks: [c11 north]
    then:
      robot 7: "c11 north, damage 0, lives 2, flags 0"
  - {player: 7, kind: return-down, picks: ["no"]}
result: unfinished
