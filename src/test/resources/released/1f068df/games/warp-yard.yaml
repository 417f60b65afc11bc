# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
seed: 3
packs:
  roborally: be536f05231b828c46156773ec5a878379a8d60ca3c31ced69da28b54a47a31b
  teleporter: "88713785a9fcba56e37d35a61e7874ddb11b198d5447e4bf40f8b82139c0d109"
  one-way-wall: f84cd31145f2e3fe2bfea16e031817368fb90a56ee1e0ec34e82b51f162b10cc
  repulsor: "826762447ac271c59caf74c7f4644eba6d63ff5a932bddc0f3bd6989f51595b0"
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
  name: Warp yard
  description: >-
    Teleporters leap the pits, the inner yard is easier to enter than to leave, and fields
    throw back whoever hurries.
  rules: [teleporter, one-way-wall, repulsor]
  grid: |2
        a   b   c   d   e   f   g   h   i
      +   +   +   +   +   +   +   +   +   +
    1   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    2   .   .   TP  O   .   O   TP  .   .
      +   +   +   +   +   +   +   +   +   +
    3   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    4   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    5   .   O   .   .   R   .   .   O   .
      +   +   +   +   +   +   +   +   +   +
    6   .   TP  .   .   .   .   .   TP  .
      +   +   +   +   +   +   +   +   +   +
    7   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    8   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
    9   .   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +   +
  flags: [e4, a1, i1]
  docks: [e9 north, d9 north, f9 north, c9 north]
  elements:
    - {type: repulsor, at: e1}
    - {type: repulsor, at: a3, side: west}
    - {type: repulsor, at: i3, side: east}
    - {type: one-way-wall, at: d7}
    - {type: one-way-wall, at: e7}
    - {type: one-way-wall, at: f7}
start:
  robot 1: "e9 north, damage 0, lives 3, flags 0"
  robot 2: "d9 north, damage 0, lives 3, flags 0"
  robot 3: "f9 north, damage 0, lives 3, flags 0"
  robot 4: "c9 north, damage 0, lives 3, flags 0"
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
      robot 2: "d6 north, damage 0, lives 3, flags 0"
      robot 3: "e7 east, damage 1, lives 3, flags 0"
      robot 4: "c7 west, damage 0, lives 3, flags 0"
  - player: 1
    kind: return
    picks: [e9 north]
    then:
      robot 1: "e9 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 340, move1 660, right 200, u-turn 60, right 160]}
  - {player: 2, kind: program, picks: [move2 690, back 430, move3 830, left 250, move1 520]}
  - {player: 3, kind: program, picks: [right 360, right 320, right 420, move3 800, left 70]}
  - player: 4
    kind: program
    picks: [right 300, left 230, left 110, move1 610, move2 720]
    then:
      robot 1: "f9 east, damage 3, lives 2, flags 0"
      robot 2: "destroyed, damage 0, lives 2, flags 0"
      robot 3: "e4 west, damage 0, lives 3, flags 1"
      robot 4: "destroyed, damage 1, lives 2, flags 0"
  - player: 2
    kind: return
    picks: [d9 north]
    then:
      robot 2: "d9 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - player: 4
    kind: return
    picks: [c9 north]
    then:
      robot 4: "c9 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 520, move2 710, u-turn 30, left 210, left 370]}
  - {player: 2, kind: program, picks: [move2 720, right 360, move2 740, right 340, move2 770]}
  - {player: 3, kind: program, picks: [left 70, move2 700, move1 560, move1 580, left 130]}
  - player: 4
    kind: program
    picks: [left 110, right 240, u-turn 60, left 190, left 390]
    then:
      robot 1: "i9 east, damage 4, lives 2, flags 0"
      robot 2: "f9 south, damage 2, lives 2, flags 0"
      robot 3: "e6 east, damage 0, lives 3, flags 1"
      robot 4: "c9 north, damage 3, lives 2, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [back 470, move2 730, left 230, back 430, move3 800]}
  - {player: 2, kind: program, picks: [move1 600, move1 620, back 450, right 260, move2 700]}
  - {player: 3, kind: program, picks: [right 300, move1 550, move2 780, left 90, move3 830]}
  - player: 4
    kind: program
    picks: [move2 690, right 120, move1 570, u-turn 20, move1 560]
    then:
      robot 1: "destroyed, damage 4, lives 1, flags 0"
      robot 2: "destroyed, damage 2, lives 1, flags 0"
      robot 3: "h6 east, damage 0, lives 3, flags 1"
      robot 4: "c7 west, damage 3, lives 2, flags 0"
  - player: 2
    kind: return
    picks: [d9 north]
    then:
      robot 2: "d9 north, damage 2, lives 1, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - player: 1
    kind: return
    picks: [e9 north]
    then:
      robot 1: "e9 north, damage 2, lives 1, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move2 680, left 330, right 380, move3 800, move1 540]}
  - {player: 2, kind: program, picks: [left 390, u-turn 60, u-turn 30, left 170, move3 830]}
  - {player: 3, kind: program, picks: [move1 580, right 120, move2 780, left 150, move3 840]}
  - player: 4
    kind: program
    picks: [left 350, left 290, right 360, left 250, right 160]
    then:
      robot 1: "e3 north, damage 3, lives 1, flags 1"
      robot 2: "destroyed, damage 2, lives 0, flags 0"
      robot 3: "destroyed, damage 0, lives 2, flags 1"
      robot 4: "c7 south, damage 4, lives 2, flags 0"
  - player: 3
    kind: return
    picks: [e4 north]
    then:
      robot 3: "e4 north, damage 2, lives 2, flags 1"
  - {player: 3, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [right 160, move2 700, right 200, move1 650, move1 610]}
  - {player: 3, kind: program, picks: [left 310, left 70, move1 640, left 350, u-turn 20]}
  - player: 4
    kind: program
    picks: [right 360, move1 570, move1 620, u-turn 60, left 190]
    then:
      result: unfinished
      robot 1: "g5 south, damage 3, lives 1, flags 1"
      robot 3: "e5 west, damage 1, lives 2, flags 1"
      robot 4: "a7 north, damage 4, lives 2, flags 0"
result: unfinished
