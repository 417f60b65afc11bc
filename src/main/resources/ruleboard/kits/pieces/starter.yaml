# A pack for ${game}. A board asks for it with `rules: [${quoted}]`.
description: Whoever ends a move on a prize wins.

# A board can say where its own prizes lie, under `zones`.
board:
  zones: {prize: a1}
  signs: {prize: "★"}
