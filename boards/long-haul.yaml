game: roborally
name: Long haul
description: >-
  An evening's race over two boards: through the foundry, round the cooling works and back.
  Plan a power down on the way.
boards:
  - {file: parts/cooling-works.yaml, at: a1, turn: 180}
  - {file: parts/foundry.yaml, at: a13, turn: 90}
  - {file: parts/loading-bay.yaml, at: a25}
flags: [g17, c9, k3, i16]
