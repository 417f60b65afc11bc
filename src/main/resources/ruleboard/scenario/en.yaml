# The steps in English. StepLibrary says what each does.
code: "en"
sections:
  The board and the rules, in any order:
    - step: board
      say: ['the board {string}']
      example: Given the board "tic-tac-toe"
      note: A shipped board, or a path from the feature file.
    - step: board-text
      say: ['the board(:)']
      example: |
        Given the board:
          """
          game: lines
          size: 4x4
          """
    - step: rules
      say: ['the rules {string}']
      example: Given the rules "gravity"
      note: A pack's name, or a path to a .drl file or a folder.
    - step: without
      say: ['the rule {string} is switched off']
      example: Given the rule "a line ends the game" is switched off
    - step: setting
      say: ['the setting {string} is {string}', 'the setting {string} is {int}']
      example: Given the setting "line" is "4"
    - step: seed
      say: ['the seed {long}']
      example: Given the seed 7
      note: Decides the deal. It is 1 unless given.
  Games of marks:
    - step: moves
      say: ['the move(s) {string} are/is played']
      example: When the moves "a1 b2 c3" are played
    - step: player-answers
      say: ['{word} answers {string} with {string}']
      example: When X answers "swap" with "yes"
      note: For a question that a pack asks, now or when it comes.
    - step: move-refused
      say: ['the move {string} is refused']
      example: Then the move "a1" is refused
    - step: move-refused-because
      say: ['the move {string} is refused because {string}']
      example: Then the move "a1" is refused because "it is taken"
    - step: legal-moves
      say: ['the legal move(s) are/is {string}']
      example: Then the legal moves are "a3 b3 c3"
    - step: turn
      say: ["it is {word}'s turn", 'it is {word}’s turn']
      example: Then it is X's turn
    - step: mark-count
      say: ['{word} has {int} mark(s)']
      example: Then X has 4 marks
    - step: board-shows
      say: ['the board shows(:)']
      example: |
        Then the board shows:
          """
          X . .
          . O .
          . . X
          """
  Setting robots up:
    - step: robots
      say: ['these/this robot(s)(:)']
      example: |
        Given these robots:
          | robot | at | facing | damage | program            |
          | 1     | a2 | east   | 2      | move2 700, -, left |
      note: Stands before register 1. Also lives, flags, archive, power, locked and hand.
    - step: start
      say: ['a game starts with {int} robot(s)']
      example: When a game starts with 4 robots
      note: From the docks. Stands before the first power-down question.
    - step: holds
      say: ['robot {int} holds {string}']
      example: Given robot 1 holds "move1 490, left 70, right, back, u-turn"
      note: Replaces its hand. A card with no priority gets a free one.
  Playing robots:
    - step: deal
      say: ['the cards are dealt']
      example: When the cards are dealt
    - step: registers
      say: ['{int} register(s) are/is played']
      example: When 5 registers are played
    - step: phase
      say: ['the game is played through the phase {string}']
      example: When the game is played through the phase "belts"
      note: Stops as soon as that phase has run, even within a register.
    - step: finish-round
      say: ['the round is finished']
      example: When the round is finished
      note: The remaining registers, then repair to respawn. Stops quietly if the game ends.
    - step: next-round
      say: ['the next round starts']
      example: When the next round starts
      note: Power-down and deal. Unlocked registers stay empty until programmed.
  Choices; one that no step makes takes its default:
    - step: programs
      say: ['robot {int} programs {string}']
      example: When robot 1 programs "move1 490, left 70, right, back, u-turn"
      note: From its hand, a card for each unlocked register.
    - step: announce
      say: ['robot {int} announces a power down']
      example: When robot 1 announces a power down
      note: It goes down when the next round starts.
    - step: will-announce
      say: ['robot {int} will announce a power down when asked']
      example: When robot 1 will announce a power down when asked
      note: Answers the question that the coming round asks, about the round after it.
    - step: stay-down
      say: ['robot {int} chooses to stay down']
      example: When robot 1 chooses to stay down
      note: Say it before the next round starts.
    - step: wake
      say: ['robot {int} chooses to wake up']
      example: When robot 1 chooses to wake up
    - step: return
      say: ['robot {int} chooses to return at {word} facing {word}']
      example: When robot 1 chooses to return at c3 facing east
      note: Say it before the round is finished.
    - step: return-down
      say: ['robot {int} chooses to return powered down']
      example: When robot 1 chooses to return powered down
    - step: robot-answers
      say: ['robot {int} answers {string} with {string}']
      example: When robot 1 answers "boost" with "yes"
      note: For a question that a pack asks, now or when it comes.
  Checking robots:
    - step: robots-are
      say: ['the robot(s) are(:)', 'the robot is(:)']
      example: |
        Then the robots are:
          | robot | at        | facing | lives |
          | 1     | c2        | north  | 3     |
          | 2     | destroyed |        | 2     |
      note: Any columns and rows. An empty cell is not checked; "at" may be destroyed or out.
    - step: moment
      say: ['it is round {int}, register {int}']
      example: Then it is round 2, register 1
      note: The register that comes next.
    - step: flag-at
      say: ['flag {int} is at {word}']
      example: Then flag 1 is at c3
    - step: asked-power-down
      say: ['robot {int} was asked whether to power down']
      example: Then robot 1 was asked whether to power down
      note: This and the following look at the latest round that has started.
    - step: not-asked-power-down
      say: ['robot {int} was not asked whether to power down']
      example: Then robot 1 was not asked whether to power down
    - step: asked-stay-down
      say: ['robot {int} was asked whether to stay down']
      example: Then robot 1 was asked whether to stay down
    - step: not-asked-stay-down
      say: ['robot {int} was not asked whether to stay down']
      example: Then robot 1 was not asked whether to stay down
    - step: asked
      say: ['robot {int} was asked {string}']
      example: Then robot 1 was asked "program"
    - step: not-asked
      say: ['robot {int} was not asked {string}']
      example: Then robot 1 was not asked "return-down"
    - step: offered-return
      say: ['robot {int} could return at {word} facing {word}']
      example: Then robot 1 could return at b2 facing west
    - step: not-offered-return
      say: ['robot {int} could not return at {word} facing {word}']
      example: Then robot 1 could not return at b2 facing east
  Checking cards:
    - step: program-refused
      say: ['the program {string} is refused for robot {int}']
      example: Then the program "move3, move3" is refused for robot 1
    - step: sorted-hand
      say: ['the sorted hand of robot {int} is {string}']
      example: Then the sorted hand of robot 1 is "left 70, move1 490"
    - step: card-order
      say: ['the cards were played in the order {string}']
      example: Then the cards were played in the order "move1 490, left 70"
      note: In the latest register.
    - step: card-priority
      say: ['the card with priority {int} is {string}']
      example: Then the card with priority 700 is "move2"
    - step: deck-size
      say: ['the deck has {int} card(s)']
      example: Then the deck has 75 cards
    - step: deck-count
      say: ['the deck has {int} {string} card(s)']
      example: Then the deck has 18 "left" cards
    - step: in-deck
      say: ['the deck holds {string}']
      example: Then the deck holds "left 70, back"
    - step: not-in-deck
      say: ['the deck does not hold {string}']
      example: Then the deck does not hold "move1 490"
    - step: cards-in-game
      say: ['the game has {int} different card(s)']
      example: Then the game has 84 different cards
      note: In the deck, the hands and the registers together.
  Results and rules:
    - step: won
      say: ['{word} has won']
      example: Then X has won
    - step: robot-won
      say: ['robot {int} has won']
      example: Then robot 2 has won
    - step: lost
      say: ['robot {int} has lost']
      example: Then robot 2 has lost
      note: It has no lives left.
    - step: draw
      say: ['the game is a draw']
      example: Then the game is a draw
    - step: running
      say: ['the game is running']
      example: Then the game is running
    - step: unfinished
      say: ['the game has ended unfinished']
      example: Then the game has ended unfinished
    - step: fired
      say: ['the rule {string} has fired']
      example: Then the rule "a gear turns its robot" has fired
    - step: not-fired
      say: ['the rule {string} has not fired']
      example: Then the rule "a wall stops a robot" has not fired
    - step: setting-refused
      say: ['the setting {string} cannot be {string}']
      example: Then the setting "hand" cannot be "11"
words: {}
