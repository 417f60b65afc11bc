# What `ruleboard steps` lists in Chinese. A step is named by its annotated method.
code: "zh-CN"
sections:
  三连棋；列（x）和行（y）都从 1 数起:
    - step: newGame
      example: 假如 新开一局棋
    - step: playAll
      example: 假如 双方已依次落子于 "1,1 2,2"
      note: 每一步先写列，再写行。每一步都必须合法。
    - step: play
      example: 当 在第 3 列第 1 行落子
    - step: playAnswer
      example: 那么 返回 "No Winner"
      note: No Winner、X is Winner、O is Winner 或 DRAW。
    - step: playError
      example: 那么 落子被拒绝，提示 "Occupied"
      note: X is out of board、Y is out of board、Occupied 或 Game is over。
    - step: playNext
      example: 那么 轮到 O 落子
  棋盘、规则和走法:
    - step: board
      example: 假如 棋盘是 "tic-tac-toe"
    - step: rules
      example: 假如 规则是 "gravity"
    - step: moves
      example: 当 依次走 "a1 b2"
  规则声明的事实:
    - step: addFacts
      example: |
        假如 有这些 "Shield" 事实：
          | player | strength |
          | X      | 2        |
      note: 在棋局摆好之后加入。每个要紧的字段占一列。
    - step: setFacts
      example: |
        假如 只有这些 "Shield" 事实：
          | player | strength |
          | X      | 2        |
      note: 同上，但会取代规则已经产生的事实。
    - step: factsAre
      example: |
        那么 "Shield" 事实是：
          | player | strength |
          | X      | 1        |
      note: 该类型的全部事实，顺序不限，列可任选。
    - step: noFacts
      example: 那么 没有 "Shield" 事实
  棋子、骰子和得分:
    - step: boardText
      example: |
        假如 棋盘如下：
          """
          game: go
          size: 5x5
          """
    - step: nextRolls
      example: 假如 接下来掷出"2 0 4"
    - step: moveRefused
      example: 那么 走法"a1"被拒绝
    - step: moveRefusedBecause
      example: 那么 走法"c3-b4"因为"taking is compulsory"被拒绝
    - step: legalMoves
      example: 那么 合法走法是"a3 b3"
    - step: moveCount
      example: 那么 合法走法有7种
    - step: turn
      example: 那么 现在该 White 走
    - step: boardShows
      example: |
        那么 棋盘显示：
          """
          X .
          . O
          """
    - step: placeHolds
      example: 那么 e4 上是"White pawn"
    - step: pieceCount
      example: 那么 White 有9个棋子
    - step: counter
      example: 那么 计数"hand of White"是8
    - step: rating
      example: 那么 走法 "e5" 的评分是 8
    - step: standsBest
      example: 那么 White 占优
    - step: score
      example: 那么 White 的得分是 7.5
    - step: won
      example: 那么 White 赢了
    - step: draw
      example: 那么 对局是和棋
    - step: running
      example: 那么 对局还在进行
  多局对局:
    - step: manyGames
      example: 当 下 500 局，玩家是 "bot,bot"
    - step: allFinished
      example: 那么 没有未完成的对局
    - step: medianLength
      example: 那么 对局长度的中位数在 8 到 10 之间
    - step: mostWins
      example: 那么 没有玩家的胜率超过 60%
    - step: mostDraws
      example: 那么 和棋最多占 10%
    - step: even
      example: 那么 游戏在 5 个百分点内是公平的
    - step: fired
      example: 那么 规则 "a line ends the game" 已触发
    - step: notFired
      example: 那么 规则 "a line ends the game" 未触发
  牌与牌堆:
    - step: playerCount
      example: 假如 有3位玩家
    - step: stackCards
      example: |
        假如 有这些牌：
          | 牌堆 | 玩家  | 牌       |
          | hand | North | 2C 5D QS |
    - step: cardsAre
      example: |
        那么 各堆的牌是：
          | 牌堆 | 玩家  | 牌       |
          | hand | North | 2C 5D QS |
    - step: canSee
      example: 那么 North 能看到牌"QS"
    - step: cannotSee
      example: 那么 South 看不到牌"QS"
words:
  pile: [牌堆]
  player: [玩家]
  cards: [牌]
