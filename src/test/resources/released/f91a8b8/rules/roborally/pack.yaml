description: Robots race over a factory floor to touch its flags in order.
model: robots
players: {min: 1, max: 8}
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
settings:
  lives: {default: 3, min: 1, max: 99, description: The lives that a robot starts with.}
  start-damage: {default: 0, min: 0, max: 9, description: The damage that a robot starts with.}
  respawn-damage: {default: 2, min: 0, max: 4, description: The damage that a robot returns with.}
  hand: {default: 9, min: 5, max: 10, description: The cards dealt to a robot with no damage.}
  power-down: {default: true, description: Whether robots may power down.}
  power-down-needs-damage: {default: false, description: Whether only a damaged robot may power down.}
  one-flag-per-round: {default: false, description: Whether a robot counts at most one flag in a round.}
  last-robot-wins: {default: false, description: Whether the last survivor of several wins at once.}
  max-rounds: {default: 200, min: 1, max: 10000, description: The round after which the game ends as unfinished.}
