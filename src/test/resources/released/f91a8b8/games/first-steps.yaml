# A game of Ruleboard. `ruleboard replay FILE` shows it, and --resume plays on.
format: 1
players: [random, random, random, random]
seed: 7
packs:
  roborally: ab339bc1a299ab4bc8de53e65c8209c920734c3170ccfc1f029c158f4103fd07
  double-lasers: "75d8e023999b23ff8c3ee078870c90d71b2890e50751902c7c13afbef6aa53b9"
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
  name: First steps
  description: >-
    A short race for a first game. Ride the belt or walk to flag 1, then cross to flag 2
    without stopping in the laser.
  rules: [double-lasers]
  grid: |2
        a   b   c   d   e   f   g   h
      +---+---+---+   +   +   +---+---+
    1 | .   .   .   .   .   .   .   R |
      +   +   +   +   +   +   +   +   +
    2 | .   .   .   <   <   <   .   .
      +   +   +   +   +   +   +---+   +
    3 | .   .   . | .   .   ^   .   . |
      +   +   +   +   +   +   +   +   +
    4   .   O   .   cw  .   ^   .   . |
      +   +   +   +   +   +   +   +   +
    5   .   .   .   .   .   ^   .   .
      +   +   +   +   +   +   +   +   +
    6   .   >   >   >   >   ^   .  ccw
      +   +   +   +   +   +   +   +   +
    7   .   .   .   .   .   .   .   .
      +   +   +   +   +   +   +   +   +
    8   .   .   .   .   .   .   .   .
      +   +   +---+---+---+---+   +   +
  flags: [g4, b2]
  docks: [d8 north, e8 north, c8 north, f8 north]
  lasers:
    - {at: a3, fires: east}
start:
  robot 1: "d8 north, damage 0, lives 3, flags 0"
  robot 2: "e8 north, damage 0, lives 3, flags 0"
  robot 3: "c8 north, damage 0, lives 3, flags 0"
  robot 4: "f8 north, damage 0, lives 3, flags 0"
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
      robot 1: "f3 west, damage 0, lives 3, flags 0"
      robot 2: "b7 west, damage 4, lives 3, flags 0"
      robot 3: "c7 north, damage 0, lives 3, flags 0"
      robot 4: "e3 south, damage 4, lives 3, flags 0"
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 410, back 440, move1 620, right 280, back 450]}
  - {player: 2, kind: program, picks: [right 160, right 300, back 460, right 140, move1 570]}
  - {player: 3, kind: program, picks: [right 400, move1 650, right 80, u-turn 50, left 70]}
  - player: 4
    kind: program
    picks: [left 310, left 190, move2 740, move1 560, back 480]
    then:
      robot 1: "c1 south, damage 0, lives 3, flags 0"
      robot 2: "a8 south, damage 4, lives 3, flags 0"
      robot 3: "d7 west, damage 4, lives 3, flags 0"
      robot 4: "destroyed, damage 4, lives 2, flags 0"
  - player: 4
    kind: return
    picks: [f8 north]
    then:
      robot 4: "f8 north, damage 2, lives 2, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 540, right 120, move2 700, u-turn 30, back 470]}
  - {player: 2, kind: program, picks: [left 390, move2 680, move2 780, move1 610, right 320]}
  - {player: 3, kind: program, picks: [left 70, right 140, right 280, left 130, move1 490]}
  - player: 4
    kind: program
    picks: [back 480, u-turn 10, right 380, move2 730, move1 660]
    then:
      robot 1: "a2 east, damage 0, lives 3, flags 0"
      robot 2: "d8 south, damage 8, lives 3, flags 0"
      robot 3: "c7 west, damage 4, lives 3, flags 0"
      robot 4: "destroyed, damage 10, lives 1, flags 0"
  - player: 4
    kind: return
    picks: [f8 north]
    then:
      robot 4: "f8 north, damage 2, lives 1, flags 0"
  - {player: 4, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move1 600, move1 550, move3 840, right 300, move2 670]}
  - {player: 2, kind: program, picks: [move2 690]}
  - {player: 3, kind: program, picks: [move2 730, back 440, left 330, u-turn 40, back 470]}
  - player: 4
    kind: program
    picks: [move1 630, move3 790, move2 700, right 420, right 360]
    then:
      robot 1: "destroyed, damage 0, lives 2, flags 0"
      robot 2: "d8 west, damage 8, lives 3, flags 0"
      robot 3: "b8 north, damage 6, lives 3, flags 0"
      robot 4: "f1 south, damage 2, lives 1, flags 0"
  - player: 1
    kind: return
    picks: [b2 north]
    then:
      robot 1: "b2 north, damage 2, lives 2, flags 0"
  - {player: 1, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [move3 810, left 290, move1 530, move1 520, right 120]}
  - {player: 2, kind: program, picks: [move1 500]}
  - {player: 3, kind: program, picks: [u-turn 10, back 440, right 240]}
  - player: 4
    kind: program
    picks: [move2 690, right 400, move1 650, move1 660, left 170]
    then:
      robot 1: "a1 north, damage 2, lives 2, flags 0"
      robot 2: "destroyed, damage 8, lives 2, flags 0"
      robot 3: "destroyed, damage 8, lives 2, flags 0"
      robot 4: "e4 east, damage 2, lives 1, flags 0"
  - player: 3
    kind: return
    picks: [c8 north]
    then:
      robot 3: "c8 north, damage 2, lives 2, flags 0"
  - {player: 3, kind: return-down, picks: ["no"]}
  - player: 2
    kind: return
    picks: [e8 north]
    then:
      robot 2: "e8 north, damage 2, lives 2, flags 0"
  - {player: 2, kind: return-down, picks: ["no"]}
  - {player: 1, kind: power-down, picks: ["no"]}
  - {player: 2, kind: power-down, picks: ["no"]}
  - {player: 3, kind: power-down, picks: ["no"]}
  - {player: 4, kind: power-down, picks: ["no"]}
  - {player: 1, kind: program, picks: [left 270, move1 550, right 180, right 340, move1 640]}
  - {player: 2, kind: program, picks: [move1 540, move2 680, move2 730, u-turn 40, right 300]}
  - {player: 3, kind: program, picks: [move1 570, right 160, move1 600, back 470, move1 530]}
  - player: 4
    kind: program
    picks: [move3 800, left 230, right 420, back 430, move2 740]
    then:
      result: unfinished
      robot 1: "b1 east, damage 2, lives 2, flags 0"
      robot 2: "e3 west, damage 2, lives 2, flags 0"
      robot 3: "d7 east, damage 2, lives 2, flags 0"
      robot 4: "h4 east, damage 2, lives 1, flags 1"
result: unfinished
