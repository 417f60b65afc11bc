# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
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
  name: Crossfire
  description: >-
    The short way to each flag lies under lasers, and the safe way is long. Time your run,
    or shelter behind a rival.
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
choices:
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 680, right 180, right 220, right 360, right 420]}
  - {player: 2, kind: program, picks: [u-turn 60, back 470, right 160, move2 700, move1 660]}
  - {player: 3, kind: program, picks: [right 200, left 110, right 140, left 390, move1 500]}
  - player: 4
    kind: program
    picks: [move1 580, move2 770, left 70, move1 630, left 270]
    then:
      robot 1: "f9 north, damage 0, lives 3, flags 0"
      robot 2: "e9 west, damage 3, lives 3, flags 0"
      robot 3: "e10 north, damage 0, lives 3, flags 0"
      robot 4: "h8 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, back 440, move1 620, right 280, back 450]}
  - {player: 2, kind: program, picks: [right 360, right 160, right 300, right 140, back 460]}
  - {player: 3, kind: program, picks: [move1 510, move2 670, right 80, u-turn 50, left 70]}
  - player: 4
    kind: program
    picks: [left 190, u-turn 60, left 310, right 120, left 110]
    then:
      robot 1: "f10 north, damage 0, lives 3, flags 0"
      robot 2: "e5 south, damage 5, lives 3, flags 0"
      robot 3: "e7 south, damage 4, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [back 470, move1 640, back 450, left 310, left 390]}
  - {player: 2, kind: program, picks: [move2 760, move2 750, move1 590, move1 660]}
  - {player: 3, kind: program, picks: [u-turn 60, move3 810, move1 500, right 420, move1 490]}
  - player: 4
    kind: program
    picks: [move2 770, back 440, right 300, u-turn 50, move3 820]
    then:
      robot 1: "f11 south, damage 0, lives 3, flags 0"
      robot 2: "d6 west, damage 8, lives 3, flags 0"
      robot 3: "e6 north, damage 5, lives 3, flags 0"
      robot 4: "h9 east, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 710, left 150, move1 640, left 310, move2 690]}
  - {player: 2, kind: program, picks: [u-turn 10]}
  - {player: 3, kind: program, picks: [left 290, back 480, move2 780, move1 630]}
  - player: 4
    kind: program
    picks: [right 280, move1 620, right 180, right 320, right 80]
    then:
      robot 1: "g9 north, damage 0, lives 3, flags 0"
      robot 2: "destroyed, damage 10, lives 2, flags 0"
      robot 3: "destroyed, damage 10, lives 2, flags 0"
      robot 4: "h10 east, damage 0, lives 3, flags 0"
  - player: 2
    kind: return
    picks: [h11 north]
    then:
      robot 2: "h11 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - player: 3
    kind: return
    picks: [e11 north]
    then:
      robot 3: "e11 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 760, move3 820, left 190, move2 750, right 160]}
  - {player: 2, kind: program, picks: [right 140, left 290, left 370, right 300, right 100]}
  - {player: 3, kind: program, picks: [move2 670, right 260, back 480, back 430, u-turn 20]}
  - player: 4
    kind: program
    picks: [move3 810, u-turn 60, right 400, move2 690, move1 560]
    then:
      robot 1: "e4 north, damage 0, lives 3, flags 1"
      robot 2: "h11 east, damage 2, lives 2, flags 0"
      robot 3: "c9 west, damage 7, lives 2, flags 0"
      robot 4: "l8 south, damage 0, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 620, u-turn 60, u-turn 50, right 100, move2 740]}
  - {player: 2, kind: program, picks: [left 250, left 270, right 200, left 390, left 290]}
  - {player: 3, kind: program, picks: [left 170, right 220]}
  - player: 4
    kind: program
    picks: [move2 730, move1 580, left 230, move3 810, move2 750]
    then:
      robot 1: "g3 east, damage 0, lives 3, flags 1"
      robot 2: "h11 south, damage 2, lives 2, flags 0"
      robot 3: "destroyed, damage 10, lives 1, flags 0"
      robot 4: "destroyed, damage 0, lives 2, flags 0"
  - player: 3
    kind: return
    picks: [e11 north]
    then:
      robot 3: "e11 north, damage 2, lives 1, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [i11 north]
    then:
      robot 4: "i11 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"], then: {result: unfinished}}
result: unfinished
