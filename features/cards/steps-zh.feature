# language: zh-CN
功能: 牌与牌堆

  场景: 每位玩家只能看到自己的牌
    假如 棋盘是"kuhn"
    而且 有2位玩家
    而且 有这些牌：
      | 牌堆 | 玩家  | 牌 |
      | hand | North | K  |
      | hand | South | J  |
    那么 各堆的牌是：
      | 牌堆 | 牌 |
      | deck | Q  |
    而且 North 能看到牌"K"
    而且 South 看不到牌"K"
