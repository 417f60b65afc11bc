# A pack for ${game}. A board asks for it with `rules: [${quoted}]`.
description: Adds a square that wins the game for whoever marks it.

# A phase is a place in the turn. `ruleboard rules BOARD` lists those that exist.
phases: [{name: ${quotedPhase}, before: ${lastPhase}}]

# A board places an element by its token in the grid, or in its list of `elements`.
elements:
  ${quoted}:
    description: Whoever marks this square wins.
    token: ${token}
    look: {glyph: "★", colour: "#b36b00"}
