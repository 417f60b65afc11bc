# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random, random, random, random, random]
seed: 7
packs:
  roborally: ab339bc1a299ab4bc8de53e65c8209c920734c3170ccfc1f029c158f4103fd07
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
  name: Roundabout
  description: >-
    Two rings of belts run against each other round an island. Reach the island, then let
    the express ring do the work.
  grid: |2
         a   b   c   d   e   f   g   h   i   j   k
       +---+   +---+   +   +   +   +   +---+---+---+
     1 | R   .   .   .   .   v   .   .   .   .   . |
       +   +   +   +   +   +   +   +   +   +   +   +
     2   .   >>  >>  >>  >>  >>  >>  >>  >>  vv  . |
       +   +   +   +   +   +   +   +   +   +   +   +
     3   .   ^^  cw  . | .   .   . | .   cw  vv  .
       +   +   +   +   +   +   +   +   +   +   +   +
     4 | .   ^^  .   v   <   <   <   <   .   vv  . |
       +   +   +   +   +   +---+   +   +   +   +   +
     5   .   ^^  .   v   O   .   O   ^   .   vv  .
       +   +   +   +   +   +   +   +   +   +   +   +
     6   >   ^^  .   v   .   .   .   ^   .   vv  <
       +   +   +   +   +   +   +   +   +   +   +   +
     7   .   ^^  .   v   .   .   .   ^   .   vv  .
       +   +   +   +   +   +   +   +   +   +   +   +
     8 | .   ^^  .   >   >   >   >   ^   .   vv  . |
       +   +   +   +   +   +   +   +   +   +   +   +
     9   .   ^^ ccw  .   .   .   .   .  ccw  vv  .
       +   +   +   +   +   +   +   +   +   +   +   +
    10 | .   ^^  <<  <<  <<  <<  <<  <<  <<  <<  .
       +   +   +   +   +   +   +   +   +   +   +   +
    11 | .   .   .   .   .   ^   .   .   .   .   U |
       +   +   +   +   +   +   +   +   +   +   +   +
    12   .   .   .   .   .   .   .   .   .   .   .
       +   +   +   +   +   +   +   +   +   +   +   +
    13   .   .   .   .   . | . | .   .   .   .   .
       +   +---+---+---+---+   +---+---+---+---+   +
  flags: [f6, k1, a10]
  docks: [e13 north, g13 north, d13 north, h13 north, c13 north, i13 north, b13 north,
    j13 north]
  lasers:
    - {at: e3, fires: east}
start:
  robot 1: "e13 north, damage 0, lives 3, flags 0"
  robot 2: "g13 north, damage 0, lives 3, flags 0"
  robot 3: "d13 north, damage 0, lives 3, flags 0"
  robot 4: "h13 north, damage 0, lives 3, flags 0"
  robot 5: "c13 north, damage 0, lives 3, flags 0"
  robot 6: "i13 north, damage 0, lives 3, flags 0"
  robot 7: "b13 north, damage 0, lives 3, flags 0"
  robot 8: "j13 north, damage 0, lives 3, flags 0"
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 420, move3 800, right 220, right 360, move2 680]}
  - {player: 2, kind: program, picks: [move2 700, move1 600, u-turn 10, move2 730, right 160]}
  - {player: 3, kind: program, picks: [right 140, move1 500, left 110, left 390, left 290]}
  - {player: 4, kind: program, picks: [left 70, left 270, right 280, move3 810, u-turn 20]}
  - {player: 5, kind: program, picks: [move1 590, move1 620, move2 750, u-turn 40, move2 720]}
  - {player: 6, kind: program, picks: [back 480, right 240, move1 540, left 90, right 340]}
  - {player: 7, kind: program, picks: [move1 510, move1 610, left 210, right 100, left 130]}
  - player: 8
    kind: program
    picks: [left 310, right 80, left 410, left 190, right 120]
    then:
      robot 1: "c13 west, damage 2, lives 3, flags 0"
      robot 2: "c12 west, damage 0, lives 3, flags 0"
      robot 3: "b13 south, damage 2, lives 3, flags 0"
      robot 4: "g13 east, damage 0, lives 3, flags 0"
      robot 5: "c7 north, damage 0, lives 3, flags 0"
      robot 6: "j13 east, damage 4, lives 3, flags 0"
      robot 7: "b11 west, damage 0, lives 3, flags 0"
      robot 8: "k13 west, damage 3, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 500, left 310, move3 800, left 270, right 360]}
  - {player: 2, kind: program, picks: [right 140, move2 690, move3 790, move2 670, back 460]}
  - {player: 3, kind: program, picks: [right 340, left 190, right 220, move2 760, right 300]}
  - {player: 4, kind: program, picks: [u-turn 50, move1 660, right 160, move3 840, back 470]}
  - {player: 5, kind: program, picks: [move3 830, right 260, move2 730, back 480, move3 810]}
  - {player: 6, kind: program, picks: [right 180, left 90, right 120, left 390, right 100]}
  - {player: 7, kind: program, picks: [left 210, u-turn 60, move1 590, move1 620, u-turn 10]}
  - player: 8
    kind: program
    picks: [left 110, move2 780, right 280, move1 520, left 230]
    then:
      robot 1: "b13 south, damage 4, lives 3, flags 0"
      robot 2: "f9 east, damage 1, lives 3, flags 0"
      robot 3: "destroyed, damage 3, lives 2, flags 0"
      robot 4: "e11 north, damage 0, lives 3, flags 0"
      robot 5: "d3 north, damage 1, lives 3, flags 0"
      robot 6: "j13 south, damage 4, lives 3, flags 0"
      robot 7: "b3 south, damage 0, lives 3, flags 0"
      robot 8: "destroyed, damage 3, lives 2, flags 0"
  - player: 8
    kind: return
    picks: [i12 north]
    then:
      robot 8: "i12 north, damage 2, lives 2, flags 0"
  - {player: 8, kind: return-down, picks: ["no"]}
  - player: 3
    kind: return
    picks: [d13 north]
    then:
      robot 3: "d13 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 680, move3 800, left 330, right 420, move1 520]}
  - {player: 2, kind: program, picks: [right 80, left 310, right 220, back 450, left 250]}
  - {player: 3, kind: program, picks: [move1 540, move1 510, move1 490, right 320, move1 620]}
  - {player: 4, kind: program, picks: [move1 500, back 440, left 110, move2 670, move2 690]}
  - {player: 5, kind: program, picks: [left 410, move1 660, move1 530, left 70, right 200]}
  - {player: 6, kind: program, picks: [move2 750, move2 760, left 390, move1 600, u-turn 60]}
  - {player: 7, kind: program, picks: [move1 630, u-turn 40, left 130, right 140, right 340]}
  - player: 8
    kind: program
    picks: [right 180, move2 730, left 350, u-turn 30, move2 770]
    then:
      robot 1: "b13 south, damage 6, lives 3, flags 0"
      robot 2: "h8 north, damage 1, lives 3, flags 0"
      robot 3: "b7 south, damage 2, lives 2, flags 0"
      robot 4: "a11 west, damage 0, lives 3, flags 0"
      robot 5: "i2 north, damage 4, lives 3, flags 0"
      robot 6: "destroyed, damage 5, lives 2, flags 0"
      robot 7: "j2 west, damage 1, lives 3, flags 0"
      robot 8: "destroyed, damage 2, lives 1, flags 0"
  - player: 6
    kind: return
    picks: [i13 north]
    then:
      robot 6: "i13 north, damage 2, lives 2, flags 0"
  - {player: 6, kind: return-down, picks: ["no"]}
  - player: 8
    kind: return
    picks: [j13 north]
    then:
      robot 8: "j13 north, damage 2, lives 1, flags 0"
  - {player: 8, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 750, right 380, left 230]}
  - {player: 2, kind: program, picks: [move1 630, left 390, u-turn 40, right 200, move1 660]}
  - {player: 3, kind: program, picks: [left 310, u-turn 20, move1 580, move1 620, right 140]}
  - {player: 4, kind: program, picks: [move2 720, back 450, move2 670, move3 830, move2 780]}
  - {player: 5, kind: program, picks: [left 250, u-turn 30, move1 500, left 290, right 400]}
  - {player: 6, kind: program, picks: [move1 590, right 240, move1 610, left 110, move3 810]}
  - {player: 7, kind: program, picks: [left 350, right 180, move3 790, left 170, right 280]}
  - player: 8
    kind: program
    picks: [move1 570, u-turn 60, left 70, back 440, left 370]
    then:
      robot 1: "a13 west, damage 6, lives 3, flags 0"
      robot 2: "g4 east, damage 1, lives 3, flags 0"
      robot 3: "destroyed, damage 2, lives 1, flags 0"
      robot 5: "h10 west, damage 4, lives 3, flags 0"
      robot 6: "i9 west, damage 3, lives 2, flags 0"
      robot 7: "g6 west, damage 3, lives 3, flags 0"
      robot 8: "j12 north, damage 6, lives 1, flags 0"
  - player: 3
    kind: return
    picks: [d13 north]
    then:
      robot 3: "d13 north, damage 2, lives 1, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 810, back 470, right 220]}
  - {player: 2, kind: program, picks: [left 390, move1 510, move2 770, move3 830, move1 610]}
  - {player: 3, kind: program, picks: [right 320, u-turn 40, u-turn 10, move3 790, left 250]}
  - {player: 4, kind: program, picks: [right 80, right 400, right 140, move1 650, back 460]}
  - {player: 5, kind: program, picks: [left 130, move1 500, move2 730, left 350, move2 760]}
  - {player: 6, kind: program, picks: [left 230, move1 530, right 340, left 310, u-turn 30]}
  - {player: 7, kind: program, picks: [right 360, move1 620, move1 580, move2 740, move2 690]}
  - player: 8
    kind: program
    picks: [left 170, move3 820, move2 670]
    then:
      robot 1: "destroyed, damage 6, lives 2, flags 0"
      robot 2: "f2 west, damage 2, lives 3, flags 0"
      robot 3: "e13 north, damage 3, lives 1, flags 0"
      robot 4: "a11 south, damage 1, lives 3, flags 0"
      robot 5: "e8 north, damage 6, lives 3, flags 0"
      robot 6: "c10 north, damage 5, lives 2, flags 0"
      robot 7: "destroyed, damage 3, lives 2, flags 0"
      robot 8: "f12 south, damage 6, lives 1, flags 0"
  - player: 1
    kind: return
    picks: [d12 north]
    then:
      robot 1: "d12 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - player: 7
    kind: return
    picks: [b13 north]
    then:
      robot 7: "b13 north, damage 2, lives 2, flags 0"
  - {player: 7, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 5, kind: power-down, picks: ["no"]}
  - {player: 6, kind: power-down, picks: ["no"]}
  - {player: 7, kind: power-down, picks: ["no"]}
  - {player: 8, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 800, back 470, left 70, move2 750, move3 830]}
  - {player: 2, kind: program, picks: [move1 490, move1 660, move1 630, left 290, move1 580]}
  - {player: 3, kind: program, picks: [right 180, right 200, move3 840, move1 620, left 390]}
  - {player: 4, kind: program, picks: [move1 530, left 250, left 190, left 90, left 210]}
  - {player: 5, kind: program, picks: [move1 500, move3 820, move1 640]}
  - {player: 6, kind: program, picks: [move2 690, move2 680, move2 780, right 160]}
  - {player: 7, kind: program, picks: [move1 550, u-turn 10, u-turn 60, move2 730, move1 520]}
  - player: 8
    kind: program
    picks: [move1 650, move1 540, left 330]
    then:
      robot 1: "b1 north, damage 5, lives 2, flags 0"
      robot 2: "i3 north, damage 2, lives 3, flags 0"
      robot 3: "e13 east, damage 3, lives 1, flags 0"
      robot 4: "a12 south, damage 1, lives 3, flags 0"
      robot 5: "destroyed, damage 6, lives 2, flags 0"
      robot 6: "c4 west, damage 5, lives 2, flags 0"
      robot 7: "b5 north, damage 3, lives 2, flags 0"
      robot 8: "destroyed, damage 6, lives 0, flags 0"
  - player: 5
    kind: return
    picks: [c13 north]
    then:
      robot 5: "c13 north, damage 2, lives 2, flags 0"
  - {player: 5, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
