description: Fields that throw a robot back as far as its move was long.
elements:
  repulsor:
    description: A robot that runs into this edge loses the rest of its move, and is thrown back by the whole of it.
    attributes: {side: north}
    look: {glyph: "⇆", colour: "#1d5aa6"}
