game: roborally
name: Foundry run
description: >-
  A full-size race round the furnace, with every kind of belt, gear, laser and pusher on
  the way.
boards:
  - {file: parts/foundry.yaml, at: a1}
  - {file: parts/loading-bay.yaml, at: a13}
flags: [f7, k2, b3]
