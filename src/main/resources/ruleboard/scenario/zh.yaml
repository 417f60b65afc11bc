# The steps in Chinese, which drive ruleboard.tictactoe.Tictactoe.
code: "zh-CN"
sections:
  三连棋；列（x）和行（y）都从 1 数起:
    - step: story-new
      say: ['新开一局棋']
      example: 假如 新开一局棋
    - step: play-all
      say: ['双方已依次落子于( ){string}']
      example: 假如 双方已依次落子于 "1,1 2,2"
      note: 每一步先写列，再写行。每一步都必须合法。
    - step: play
      say: ['在第( ){int}( )列第( ){int}( )行落子']
      example: 当 在第 3 列第 1 行落子
    - step: play-answer
      say: ['返回( ){string}']
      example: 那么 返回 "No Winner"
      note: No Winner、X is Winner、O is Winner 或 DRAW。
    - step: play-error
      say: ['落子被拒绝，提示( ){string}']
      example: 那么 落子被拒绝，提示 "Occupied"
      note: X is out of board、Y is out of board、Occupied 或 Game is over。
    - step: play-next
      say: ['轮到 {word} 落子']
      example: 那么 轮到 O 落子
words: {}
