package ruleboard.kits.robots.steps;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Scene;
import ruleboard.kits.robots.RobotWords;
import ruleboard.kits.robots.Robots;
import ruleboard.scenario.Evidence;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.TableText;

/** The steps that check a game of robots. */
public final class RobotChecks {
  private final RobotPlay play;
  private final Language language;
  private final Board board;

  RobotChecks(RobotPlay play, Language language) {
    this.play = play;
    this.language = language;
    board = play.match().game().board();
  }

  /** Compares each cell that is filled. With no column for the robot, a row is the next robot. */
  void robots(List<RobotRow> rows) {
    List<Robot> all = Robots.in(play.state());
    List<List<String>> lines = new ArrayList<>();
    Set<String> players = new TreeSet<>();
    for (int index = 0; index < rows.size(); index++) {
      RobotRow row = rows.get(index);
      if (!row.has(Column.ROBOT) && index >= all.size()) {
        throw new StepFailure("the table has more rows than the game has robots");
      }
      Robot robot = row.has(Column.ROBOT) ? play.robot(row.number(Column.ROBOT)) : all.get(index);
      for (Column column : row.cells().keySet()) {
        if (!holds(row, column, robot)) {
          boolean cards = column == Column.HAND && !row.isNumber(column);
          String actual =
              column == Column.OPTIONS
                  ? HeldOptions.inWords(options(robot))
                  : cards ? words(robot.getHand()) : language.say(column.of(robot));
          lines.add(
              List.of(
                  robot.getPlayer(), language.say(column.toString()), row.text(column), actual));
          players.add(robot.getPlayer());
        }
      }
    }
    if (rows.stream().allMatch(row -> row.cells().isEmpty())) {
      throw new StepFailure("every cell of the table is empty, so it checks nothing");
    }
    if (!lines.isEmpty()) {
      lines.add(0, List.of("robot", "column", "expected", "actual"));
      throw new StepFailure(
          "the robots differ\n" + TableText.table(lines).indent(2).stripTrailing(),
          players,
          List.of());
    }
  }

  void optionCount(int number, int count) {
    StepFailure.expect(
        "robot " + number + " has another number of options",
        count,
        options(play.robot(number)).size());
  }

  private List<String> options(Robot robot) {
    return HeldOptions.of(play.match().game(), play.state(), robot);
  }

  void lost(int number) {
    Robot robot = play.robot(number);
    if (robot.getLives() > 0) {
      throw StepFailure.about(
          robot.getPlayer(),
          "%s has not lost: it has %d lives left".formatted(robot, robot.getLives()));
    }
  }

  void moment(int round, int register) {
    String form = "round %d, register %d";
    StepFailure.expect(
        "the game stands elsewhere",
        form.formatted(round, register),
        form.formatted(play.state().round(), play.register()));
  }

  /** Checks what was asked since the latest round began. */
  void asked(int number, String kind, boolean expected) {
    Robot robot = play.robot(number);
    if (play.match().asked(robot.getPlayer(), kind).isPresent() != expected) {
      throw StepFailure.about(
          robot.getPlayer(),
          "%s was %sasked \"%s\" in this round".formatted(robot, expected ? "not " : "", kind));
    }
  }

  String place(String square, String facing) {
    return RobotRow.square(square, board) + " " + RobotRow.direction(facing, language);
  }

  void couldReturn(int number, String square, String facing, boolean expected) {
    asked(number, RobotWords.RETURN, true);
    String player = Integer.toString(number);
    List<String> offered =
        play.match().asked(player, RobotWords.RETURN).orElseThrow().optionNames();
    if (offered.contains(place(square, facing)) != expected) {
      throw StepFailure.about(
          player,
          "robot %d was offered: %s".formatted(number, language.say(String.join(", ", offered))));
    }
  }

  void deckSize(int cards) {
    StepFailure.expect(
        "the deck has another number of cards", cards, Robots.deckIn(play.state()).size());
  }

  void deckCount(int cards, String name) {
    CardName kind = existing(name).get(0);
    int found = (int) Robots.deckIn(play.state()).stream().filter(kind::fits).count();
    StepFailure.expect("the deck has another number of \"" + name + "\" cards", cards, found);
  }

  void deckHolds(String list, boolean expected) {
    List<Card> deck = Robots.deckIn(play.state());
    List<CardName> names = existing(list);
    boolean holds =
        expected
            ? CardName.allFit(names, deck)
            : names.stream().noneMatch(name -> deck.stream().anyMatch(name::fits));
    if (!holds) {
      List<Card> found =
          deck.stream().filter(card -> names.stream().anyMatch(name -> name.fits(card))).toList();
      throw new StepFailure(
          "of those cards, the deck holds " + (found.isEmpty() ? "none" : words(found)));
    }
  }

  void cardsInGame(int count) {
    List<Card> cards = allCards();
    StepFailure.expect(
        "deck, hands and registers hold another number of cards", count, cards.size());
    StepFailure.expect("some cards are alike; different ones", count, Set.copyOf(cards).size());
  }

  void cardWithPriority(int priority, String kind) {
    List<Card> found = allCards().stream().filter(card -> card.priority() == priority).toList();
    StepFailure.expect(
        "the card with that priority is another",
        language.say(new CardName(Language.english(kind), priority).toString()),
        found.isEmpty() ? "none" : words(found));
  }

  /** Checks a hand as the player sees it: by rising priority. */
  void sortedHand(int number, String list) {
    inOrder("the hand is another", list, play.robot(number).getHand());
  }

  /** Checks the order in which the cards of the latest register were carried out. */
  void cardOrder(String list) {
    List<Event> events = play.match().events();
    Event last =
        events.stream()
            .filter(event -> event.register() > 0)
            .reduce((earlier, later) -> later)
            .orElse(null);
    Map<String, Card> byName = new HashMap<>();
    allCards().forEach(card -> byName.put(card.toString(), card));
    List<Card> played =
        events.stream()
            .filter(
                event ->
                    last != null
                        && event.round() == last.round()
                        && event.register() == last.register())
            .filter(
                event -> event.changes().stream().anyMatch(change -> change.field().equals("due")))
            .map(event -> byName.get(String.valueOf(event.cause())))
            .filter(Objects::nonNull)
            .toList();
    inOrder("the cards were played in another order", list, played);
  }

  void flagAt(int number, String square) {
    List<Square> flags = play.state().scene().squaresOf(Fixtures.FLAG);
    if (number < 1 || number > flags.size()) {
      throw new StepFailure(
          "there is no flag %d; this board has %d".formatted(number, flags.size()));
    }
    StepFailure.expect(
        "flag " + number + " is elsewhere", RobotRow.square(square, board), flags.get(number - 1));
  }

  /** Compares the picture that a failure shows, whatever its spacing. */
  void picture(String expected) {
    Scene scene = play.state().scene();
    // Declared facts have steps of their own.
    String actual =
        Evidence.picture(
            play.match(), new Scene(scene.marks(), scene.standees(), List.of(), null, List.of()));
    if (!expected.strip().replaceAll("\\s+", " ").equals(actual.strip().replaceAll("\\s+", " "))) {
      throw new StepFailure("the board differs; expected:\n" + expected.indent(2).stripTrailing());
    }
  }

  private void inOrder(String complaint, String list, List<Card> cards) {
    List<CardName> names = existing(list);
    if (names.size() != cards.size()
        || !IntStream.range(0, cards.size())
            .allMatch(index -> names.get(index).fits(cards.get(index)))) {
      throw new StepFailure(StepFailure.mismatch(complaint, list, words(cards)));
    }
  }

  private boolean holds(RobotRow row, Column column, Robot robot) {
    String actual = column == Column.OPTIONS ? "" : column.of(robot);
    return switch (column) {
      case AT ->
          actual.equals(
              row.isOffTheBoard() ? row.word(column) : row.square(column, board).toString());
      case ARCHIVE -> actual.equals(row.square(column, board).toString());
      case FACING -> row.facing() == robot.getFacing();
      case POWER -> row.isDown() == robot.isDown();
      case PROGRAM ->
          isProgram(
              CardName.program(row.text(column), robot.getProgram().size()), robot.getProgram());
      case OPTIONS ->
          options(robot).equals(HeldOptions.in(row.text(column)).stream().sorted().toList());
      case HAND ->
          row.isNumber(column)
              ? row.number(column) == robot.getHand().size()
              : isHand(row.text(column), robot.getHand());
      case ROBOT, DAMAGE, LIVES, FLAGS, LOCKED -> row.number(column) == Integer.parseInt(actual);
    };
  }

  private boolean isHand(String list, List<Card> hand) {
    List<CardName> names = existing(list);
    return names.size() == hand.size() && CardName.allFit(names, hand);
  }

  private static boolean isProgram(List<CardName> names, Program program) {
    List<Optional<Card>> registers = Column.registers(program);
    return IntStream.range(0, names.size())
        .allMatch(
            index ->
                registers
                    .get(index)
                    .map(names.get(index)::fits)
                    .orElse(names.get(index).isEmpty()));
  }

  private List<CardName> existing(String list) {
    List<CardName> names = CardName.list(list);
    if (names.isEmpty()) {
      throw new StepFailure("no card is named");
    }
    names.forEach(name -> Dealer.checkExists(name, allCards(), language));
    return names;
  }

  private List<Card> allCards() {
    return Dealer.allCards(Robots.deckIn(play.state()), Robots.in(play.state()));
  }

  private String words(List<Card> cards) {
    return language.say(cards.stream().map(Card::toString).collect(joining(", ")));
  }
}
