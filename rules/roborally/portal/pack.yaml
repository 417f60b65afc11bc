description: A robot that enters a portal goes on from its twin.
elements:
  portal:
    description: Leads to the other portal with the same label, unless a robot stands there.
    token: "@"
    attributes: {label: ""}
    look: {glyph: "◎", colour: "#7a3fc4"}
saliences: {AFTER_ENTERING: 5}
