description: Robots race over a factory floor to touch its flags in order.
model: robots
players: {min: 1, max: 8}
registers: 5
words: {player: robot, seat: dock, turn: round}
phases:
  - {name: setup, runs: once}
  - power-down
  - deal
  - program
  - {name: cards, runs: each-register}
  - {name: express-belts, runs: each-register}
  - {name: belts, runs: each-register}
  - {name: pushers, runs: each-register}
  - {name: gears, runs: each-register}
  - {name: lasers, runs: each-register}
  - {name: flags, runs: each-register}
  - repair
  - locking
  - collect
  - respawn
  - {name: appraise, runs: on-request}
  - {name: review-board, runs: on-request}
# A program lies face down by itself, and a power down is announced aloud.
open-questions: [program, power-down, stay-down, return, return-down]
help:
  program: Your robot plays these in order, one a register. In each register the highest number goes first, and then belts, gears and lasers act.
  power-down: A robot that is down is repaired in full, but plays no cards for that round and can still be hit and pushed.
  stay-down: Staying down repairs the robot again, and costs another round.
  return: Your robot was destroyed, and comes back at or beside its last flag or wrench.
  return-down: A robot that returns powered down is repaired at once, and plays no cards next round.
settings:
  lives: {default: 3, min: 1, max: 99, description: The lives that a robot starts with.}
  start-damage: {default: 0, min: 0, max: 9, description: The damage that a robot starts with.}
  respawn-damage: {default: 2, min: 0, max: 4, description: The damage that a robot returns with.}
  hand: {default: 9, min: 5, max: 10, description: The cards dealt to a robot with no damage.}
  power-down: {default: true, description: Whether robots may power down.}
  power-down-needs-damage: {default: false, description: Whether only a damaged robot may power down.}
  one-flag-per-round: {default: false, description: Whether a robot counts at most one flag in a round.}
  last-robot-wins: {default: false, description: Whether the last survivor of several wins at once.}
  programming-seconds: {default: 30, min: 1, max: 3600, description: The time that the last to program has in a hosted game.}
  timed-from-deal: {default: false, description: Whether that time runs for everyone from the deal.}
  max-rounds: {default: 200, min: 1, max: 10000, description: The round after which the game ends as unfinished.}
saliences:
  FIRST: 100
  EARLY: 10
  LAST: -100
  # After the rules of packs have changed a shot.
  HIT: -4
  # A robot's way back.
  RETURN: 50
  GIVE_UP: 30
  FIND_PLACES: 20
  # One step of a move, in order. A rule with no salience comes before all but the first.
  ON_ENTERING: 10
  TURN: -4
  TAKE_DAMAGE: -5
  BLOCK: -10
  PUSH: -20
  CLASH: -30
  CANCEL: -40
  YIELD: -50
  STOP: -60
  STEP: -70
  FALL: -80
  WRECK: -90
  GO_ON: -100
  ENTER: -110
