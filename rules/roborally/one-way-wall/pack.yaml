description: Walls that robots can leave a square through, but not enter it by.
elements:
  one-way-wall:
    description: No robot enters this square over this edge. Beams pass.
    attributes: {side: north}
    look: {glyph: "⊘", colour: "#b3362b"}
