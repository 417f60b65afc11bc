description: Crushers destroy the robot under them.
phases: [{name: crushers, after: gears}]
elements:
  crusher:
    description: After the gears, in its registers, destroys the robot on it.
    token: X
    attributes: {registers: [2, 4]}
    look: {glyph: "✕", colour: "#b33"}
