description: Robots slide over oil, and start slowly on it.
elements:
  oil:
    description: A move that ends here slides on; a card's move that starts here is one square shorter.
    token: "~"
    look: {glyph: "≈", colour: "#3b3550"}
saliences: {AFTER_OTHER_PACKS: -1}
