# What `ruleboard steps` lists in English. A step is named by its annotated method.
code: "en"
sections:
  The board and the rules, in any order:
    - step: board
      names: [board]
      example: Given the board "tic-tac-toe"
      note: A shipped board, or a path from the feature file.
    - step: boardText
      example: |
        Given the board:
          """
          game: lines
          size: 4x4
          """
    - step: rules
      names: [pack]
      example: Given the rules "gravity"
      note: A pack's name, or a path to a .drl file or a folder.
    - step: without
      names: [rule]
      example: Given the rule "a line ends the game" is switched off
    - step: setting
      names: [setting, value]
      example: Given the setting "line" is "4"
    - step: seed
      example: Given the seed 7
      note: Decides the deal. It is 1 unless given.
  Games of marks or pieces:
    - step: moves
      example: When the moves "a1 b2 c3" are played
    - step: playerAnswers
      names: [question]
      example: When X answers "swap" with "yes"
      note: For a question that a pack asks, now or when it comes.
    - step: moveRefused
      example: Then the move "a1" is refused
    - step: moveRefusedBecause
      example: Then the move "a1" is refused because "it is taken"
    - step: legalMoves
      example: Then the legal moves are "a3 b3 c3"
    - step: moveCount
      example: Then the number of legal moves is 7
    - step: turn
      example: Then it is X's turn
    - step: markCount
      example: Then X has 4 marks
    - step: boardShows
      example: |
        Then the board shows:
          """
          X . .
          . O .
          . . X
          """
  Setting robots up:
    - step: robots
      columns: [robot, at, facing, damage, lives, flags, archive, power, program, locked, hand, options]
      example: |
        Given these robots:
          | robot | at | facing | damage | program            |
          | 1     | a2 | east   | 2      | move2 700, -, left |
      note: Stands before register 1. Also lives, flags, archive, power, locked and hand.
    - step: start
      example: When a game starts with 4 robots
      note: From the docks. Stands before the first power-down question.
    - step: holds
      example: Given robot 1 holds "move1 490, left 70, right, back, u-turn"
      note: Replaces its hand. A card with no priority gets a free one.
  Playing robots:
    - step: deal
      example: When the cards are dealt
    - step: registers
      example: When 5 registers are played
    - step: phase
      names: [phase]
      example: When the game is played through the phase "belts"
      note: Stops as soon as that phase has run, even within a register.
    - step: finishRound
      example: When the round is finished
      note: The remaining registers, then repair to respawn. Stops quietly if the game ends.
    - step: nextRound
      example: When the next round starts
      note: Power-down and deal. Unlocked registers stay empty until programmed.
  Choices; one that no step makes takes its default:
    - step: programs
      example: When robot 1 programs "move1 490, left 70, right, back, u-turn"
      note: From its hand, a card for each unlocked register.
    - step: announce
      example: When robot 1 announces a power down
      note: It goes down when the next round starts.
    - step: willAnnounce
      example: When robot 1 will announce a power down when asked
      note: Answers the question that the coming round asks, about the round after it.
    - step: stayDown
      example: When robot 1 chooses to stay down
      note: Say it before the next round starts.
    - step: wake
      example: When robot 1 chooses to wake up
    - step: returnAt
      example: When robot 1 chooses to return at c3 facing east
      note: Say it before the round is finished.
    - step: returnDown
      example: When robot 1 chooses to return powered down
    - step: robotAnswers
      names: [question]
      example: When robot 1 answers "boost" with "yes"
      note: For a question that a pack asks, now or when it comes.
  Checking robots:
    - step: robotsAre
      columns: [robot, at, facing, damage, lives, flags, archive, power, program, locked, hand, options]
      example: |
        Then the robots are:
          | robot | at        | facing | lives |
          | 1     | c2        | north  | 3     |
          | 2     | destroyed |        | 2     |
      note: Any columns and rows. An empty cell is not checked; "at" may be destroyed or out.
    - step: moment
      example: Then it is round 2, register 1
      note: The register that comes next.
    - step: flagAt
      example: Then flag 1 is at c3
    - step: askedPowerDown
      example: Then robot 1 was asked whether to power down
      note: This and the following look at the latest round that has started.
    - step: notAskedPowerDown
      example: Then robot 1 was not asked whether to power down
    - step: askedStayDown
      example: Then robot 1 was asked whether to stay down
    - step: notAskedStayDown
      example: Then robot 1 was not asked whether to stay down
    - step: asked
      example: Then robot 1 was asked "program"
    - step: notAsked
      example: Then robot 1 was not asked "return-down"
    - step: offeredReturn
      example: Then robot 1 could return at b2 facing west
    - step: notOfferedReturn
      example: Then robot 1 could not return at b2 facing east
  Checking cards:
    - step: programRefused
      example: Then the program "move3, move3" is refused for robot 1
    - step: sortedHand
      example: Then the sorted hand of robot 1 is "left 70, move1 490"
    - step: cardOrder
      example: Then the cards were played in the order "move1 490, left 70"
      note: In the latest register.
    - step: cardPriority
      example: Then the card with priority 700 is "move2"
    - step: optionCount
      example: Then robot 1 has 2 options
    - step: makesFor
      example: Then robot 1 makes for "c3"
      note: The goals that the rules of the phase "appraise" set for a bot.
    - step: deckSize
      example: Then the deck has 75 cards
    - step: deckCount
      example: Then the deck has 18 "left" cards
    - step: inDeck
      example: Then the deck holds "left 70, back"
    - step: notInDeck
      example: Then the deck does not hold "move1 490"
    - step: cardsInGame
      example: Then the game has 84 different cards
      note: In the deck, the hands and the registers together.
  Results and rules:
    - step: won
      example: Then X has won
    - step: robotWon
      example: Then robot 2 has won
    - step: lost
      example: Then robot 2 has lost
      note: It has no lives left.
    - step: draw
      example: Then the game is a draw
    - step: running
      example: Then the game is running
    - step: unfinished
      example: Then the game has ended unfinished
    - step: doubts
      example: Then the rules warn the designer "no line of 20 fits on this board"
    - step: remarks
      example: 'Then the rules remark "White: in check"'
    - step: fired
      names: [rule]
      example: Then the rule "a gear turns its robot" has fired
    - step: notFired
      names: [rule]
      example: Then the rule "a wall stops a robot" has not fired
    - step: settingRefused
      names: [setting]
      example: Then the setting "hand" cannot be "11"
  Many games:
    - step: manyGames
      example: When 500 games of "bot,bot,bot,bot" are played
    - step: allFinished
      example: Then no game is unfinished
    - step: medianLength
      example: Then the median length is between 8 and 10
    - step: mostWins
      example: Then no player wins more than 30% of the games
    - step: mostDraws
      example: Then at most 10% of the games are drawn
    - step: even
      example: Then the game is even within 5 points
  Facts that rules declare:
    - step: addFacts
      names: [fact]
      example: |
        Given these "Shield" facts:
          | robot | strength |
          | 1     | 2        |
      note: Adds them once the game is set up. A column for each field that matters.
    - step: setFacts
      names: [fact]
      example: |
        Given only these "Shield" facts:
          | robot | strength |
          | 1     | 2        |
      note: The same, in place of those that the rules have made.
    - step: factsAre
      names: [fact]
      example: |
        Then the "Shield" facts are:
          | robot | strength |
          | 1     | 1        |
      note: All of that type, in any order, with any columns.
    - step: noFacts
      names: [fact]
      example: Then there is no "Shield" fact
  Pieces, dice and points:
    - step: nextRolls
      example: Given the next rolls are "2 0 4"
      note: Other rolls are left to the seed.
    - step: placeHolds
      example: Then e4 holds "White pawn"
      note: Or its token, or "." for no piece.
    - step: pieceCount
      example: Then White has 9 pieces
    - step: counter
      names: [counter]
      example: Then the counter "hand of White" is 8
    - step: rating
      example: Then the move "e5" is rated 8
      note: As the rules that guide a bot's search see it.
    - step: standsBest
      example: Then White stands best
      note: As the rules of the phase "appraise" see it, which guide the bot.
    - step: score
      example: Then White has a score of 7.5
  Cards in piles:
    - step: playerCount
      example: Given there are 3 players
      note: For a game without a board. As few as can play, unless given.
    - step: stackCards
      columns: [pile, player, cards]
      example: |
        Given these cards:
          | pile | player | cards    |
          | hand | North  | 2C 5D QS |
      note: Stands in for the deal. At the end of setup each of these piles holds just these, top first.
    - step: cardsAre
      columns: [pile, player, cards]
      example: |
        Then the cards are:
          | pile | player | cards    |
          | hand | North  | 2C 5D QS |
      note: Top first, but a hand in any order. Other piles are not checked.
    - step: canSee
      names: [card]
      example: Then North can see the card "QS"
    - step: cannotSee
      names: [card]
      example: Then South cannot see the card "QS"
words: {}
