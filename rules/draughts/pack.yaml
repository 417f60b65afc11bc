description: English draughts. Men step and jump forward, kings either way, and jumping is compulsory.
model: pieces
bots: {moves: 700}
settings:
  repetition: {default: true, formerly: false, description: Whether the same position three times is a draw.}
  claim-draws:
    default: false
    description: Whether forty moves and the third repetition draw only if the player in turn plays "claim".
records:
  - {format: pdn, tags: {GameType: "21(,.*)?"}, board: draughts, settings: {claim-draws: true}}
  # With no type, the moves must be by the numbers up to 32. Other kinds of draughts have letters, or go to 50.
  - {format: pdn, tags: {GameType: ""}, opening: '(?!.*([a-h]\d|3[3-9]|[45]\d))', board: draughts, settings: {claim-draws: true}}
pieces:
  man: {tokens: [b, w]}
  king: {tokens: [B, W], glyph: "♛"}
counters:
  quiet: {of: game, shown: false}
board:
  players: [Black, White]
  look: chequered
  zones: {crowning: [top, bottom]}
  grid: |2
       a b c d e f g h
    8  . w . w . w . w
    7  w . w . w . w .
    6  . w . w . w . w
    5  . . . . . . . .
    4  . . . . . . . .
    3  b . b . b . b .
    2  . b . b . b . b
    1  b . b . b . b .
