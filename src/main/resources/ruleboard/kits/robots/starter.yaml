# A pack for ${game}. A board asks for it with `rules: [${quoted}]`.
description: Adds a square that damages the robot on it.

# A phase is a place in the round. `ruleboard rules BOARD` lists those that exist.
phases: [{name: ${quotedPhase}, after: ${lastPhase}}]

# A board changes a setting under `settings`, and a command with --set.
settings:
  ${name}-damage: {default: 1, min: 1, max: 9, description: The damage that the square does.}

# A board places an element by its token in the grid, or in its list of `elements`.
elements:
  ${quoted}:
    description: In its registers, damages the robot on it.
    token: ${token}
    attributes: {registers: [1, 3, 5]}
    look: {glyph: "▲", colour: "#b36b00"}
