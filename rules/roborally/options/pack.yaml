description: The 26 option cards, which robots draw on wrench-and-hammer squares.
phases:
  - {name: spares, after: program}
  - {name: swaps, before: cards, runs: each-register}
piles:
  options: {seen-by: nobody}
  drawn: {seen-by: all}
help:
  abort-switch: This register and those after it get cards from the top of the deck.
  brakes: Your Move 1 then moves you no square.
  conditional-program: The spare card replaces the one in this register.
  flywheel: The card that you put aside joins your hand.
  fourth-gear: Your Move 3 then goes one square further.
  gyroscopic-stabilizer: Gears and curved belts then leave your facing as it is.
  keep-option: Of the options that a robot has drawn it keeps one, and the rest go back to the deck.
  recompile: Your whole hand is dealt again, once in this round.
  reverse-gear: Your Back Up then goes one square further.
settings:
  start-options: {default: 0, min: 0, max: 3, description: The option cards that a robot starts with.}
  pierce-again: {default: false, formerly: true, description: Whether a high-power laser fires again when a scrambler hits a robot in its way.}
saliences:
  # A weapon is offered, chosen, and then the main laser is changed.
  OFFER_WEAPON: 6
  CHOOSE_WEAPON: 5
  CHANGE_SHOT: -1
  # What stands between a robot and its damage, in order.
  SHIELD: -1
  COAT: -2
  ABSORB: -3
