description: A move that starts on a teleporter leaps two squares further.
elements:
  teleporter:
    description: A move from here leaps two squares further, over everything, unless a robot stands there. A back leaps two ahead.
    token: TP
    look: {glyph: "✦", colour: "#0e8a8a"}
