description: The 26 option cards, which robots draw on wrench-and-hammer squares.
phases:
  - {name: spares, after: program}
  - {name: swaps, before: cards, runs: each-register}
settings:
  start-options: {default: 0, min: 0, max: 3, description: The option cards that a robot starts with.}
saliences:
  # A weapon is offered, chosen, and then the main laser is changed.
  OFFER_WEAPON: 6
  CHOOSE_WEAPON: 5
  CHANGE_SHOT: -1
  # What stands between a robot and its damage, in order.
  SHIELD: -1
  COAT: -2
  ABSORB: -3
