description: Each robot secretly keeps one of three options.
needs: [options]
open-questions: [keep-option]
piles:
  dealt: {of: player, seen-by: owner}
