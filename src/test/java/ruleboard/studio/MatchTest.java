package ruleboard.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;
import ruleboard.pages.Frame;
import ruleboard.studio.play.Divergence;
import ruleboard.studio.worker.SteppedGame;
import ruleboard.worker.Json;
import ruleboard.worker.Remark;

class MatchTest {
  private static final List<Seat> SEATS = List.of(Seat.HUMAN, Seat.BOT);
  private static final String ONLY_MOVE1 =
      """
      rule "the deck has 84 cards" agenda-group "setup" when then
          insert( new Deck( Pile.series( "move1", 10, 840, 10 ) ) );
      end
      """;

  private Workshop shop;

  @BeforeEach
  void furnish(@TempDir Path folder) {
    shop = new Workshop(folder);
  }

  private Game game() {
    return Game.load(shop.board().toString(), shop.options());
  }

  private void addRules(String drl) {
    Workshop.edit(shop.rule(), "rule ", drl + "rule ");
  }

  private static SteppedGame.Report play(Game game, List<Choice> choices, boolean botsGoOn) {
    SteppedGame.Order order = new SteppedGame.Order(SEATS, 3, choices, 0, botsGoOn);
    return new SteppedGame(game, order).follow(order);
  }

  private static SteppedGame.Report answer(Game game, SteppedGame.Report so, List<String> picks) {
    List<Choice> choices = new ArrayList<>(so.choices());
    choices.add(new Choice(so.asked().player(), so.asked().kind(), picks));
    return play(game, choices, true);
  }

  /** Robot 1 only turns, so the belt is the one thing that moves it. */
  private SteppedGame.Report firstRound() {
    Game game = game();
    SteppedGame.Report dealt = answer(game, play(game, List.of(), true), List.of("no"));
    return answer(game, dealt, dealt.asked().options().subList(0, 5));
  }

  private static Frame first(SteppedGame.Report report, String phase) {
    return report.frames().stream()
        .filter(frame -> frame.phase().equals(phase))
        .findFirst()
        .orElseThrow();
  }

  private static Frame.Line with(Frame frame, String effect) {
    return frame.happenings().stream()
        .filter(one -> one.effects().stream().anyMatch(line -> line.startsWith(effect)))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void phaseByPhaseItIsTheSameGameAsPlayedWhole() {
    SteppedGame.Report report = firstRound();
    Recording whole = new Recording(game(), SEATS, 3);
    report.choices().forEach(whole::choose);
    assertThat(whole.choices()).hasSizeGreaterThanOrEqualTo(4).isEqualTo(report.choices());
    assertThat(report.frames().get(report.frames().size() - 1).scene())
        .isEqualTo(whole.state().scene());
  }

  @Test
  void aMoveIsTracedToTheRuleThatDecidedIt() {
    SteppedGame.Report report = firstRound();
    Frame belts = first(report, "belts");
    Frame.Line moved = with(belts, "robot 1 moves from b4 to c4");
    assertThat(moved.rule()).isEqualTo("a robot steps one square");
    assertThat(moved.motions()).containsExactly(new Frame.Motion("1", "at", "b4", "c4"));
    SteppedGame.RuleText why = report.rules().get(belts.happenings().get(moved.decider()).rule());
    assertThat(why.file()).isEqualTo(shop.rule().toString());
    assertThat(why.source().strip()).isEqualTo(Workshop.HOUSE_RULE.strip());
  }

  @Test
  void aCardThatTurnsIsItsOwnReason() {
    Frame cards = first(firstRound(), "cards");
    assertThat(cards.happenings().get(with(cards, "robot 1 turns to face").decider()).rule())
        .isEqualTo("left turns a quarter left");
  }

  @Test
  void aMoveThatDoesNotHappenIsToldToo() {
    Workshop.edit(shop.board(), "flags:", "walls: [b4 east]\nflags:");
    Frame belts = first(firstRound(), "belts");
    assertThat(belts.happenings().get(with(belts, "robot 1 is stopped").decider()).rule())
        .isEqualTo("a wall stops a robot");
  }

  @Test
  void theBotsHandIsHiddenWhileAPersonChooses() {
    Game game = game();
    SteppedGame.Report dealt = answer(game, play(game, List.of(), true), List.of("no"));
    Recording whole = new Recording(game, SEATS, 3);
    dealt.choices().forEach(whole::choose);
    List<String> secret = whole.state().questionTo("2").orElseThrow().optionNames();
    assertThat(secret).hasSize(9);
    assertThat(Json.write(dealt))
        .contains(dealt.asked().options())
        .doesNotContain(secret.stream().map(card -> card + ",").toList());
  }

  @Test
  void theSameRulesGiveNoDifference() {
    SteppedGame.Report before = firstRound();
    assertThat(Divergence.between(before.frames(), play(game(), before.choices(), false).frames()))
        .isEmpty();
  }

  @Test
  void anEditedRuleDiffersInItsOwnPhase() {
    SteppedGame.Report before = firstRound();
    Workshop.edit(shop.rule(), "getBelt()", "getBelt().opposite()");
    List<Frame> after = play(game(), before.choices(), false).frames();
    Divergence difference = Divergence.between(before.frames(), after).orElseThrow();
    assertThat(after.get(difference.frame()))
        .extracting(Frame::round, Frame::register, Frame::phase)
        .containsExactly(1, 1, "belts");
    assertThat(difference.details())
        .containsExactly(
            new Divergence.Detail("robot 1's square", "c4", "a4", List.of("c4", "a4")));
  }

  @Test
  void anotherDeckDiffersFromTheStart() {
    SteppedGame.Report before = firstRound();
    addRules(ONLY_MOVE1);
    List<Frame> after = play(game(), before.choices(), false).frames();
    assertThat(after.get(Divergence.between(before.frames(), after).orElseThrow().frame()).phase())
        .isIn("setup", "deal");
  }

  @Test
  void aPushIsTracedBackToThePushersCard() {
    Workshop.edit(shop.board(), "[b4 north, d4 north]", "[a5 east, b5 east]");
    addRules(
        ONLY_MOVE1
            + """
        rule "robot 2 stands still" agenda-group "cards" salience 9999
        when $play : Play( robot.number == 2 ) then delete( $play ); end
        """);
    Frame cards = first(firstRound(), "cards");
    List<Frame.Line> chain = new ArrayList<>(List.of(with(cards, "robot 2 ")));
    for (int at = 0; at < chain.size(); at++) {
      chain.get(at).because().forEach(cause -> chain.add(cards.happenings().get(cause)));
    }
    assertThat(chain)
        .extracting(Frame.Line::rule)
        .contains("a robot in the way is pushed", "move1 goes one square ahead");
  }

  @Test
  void aNewPhaseDiffersOnlyWhereItActs() {
    SteppedGame.Report before = firstRound();
    Workshop.edit(shop.board(), "flags:", "rules: [crusher]\nflags:");
    assertThat(Divergence.between(before.frames(), play(game(), before.choices(), false).frames()))
        .isEmpty();
    Workshop.edit(
        shop.board(), "flags:", "elements: [{type: crusher, at: c4, registers: [1]}]\nflags:");
    List<Frame> after = play(game(), before.choices(), false).frames();
    assertThat(after.get(Divergence.between(before.frames(), after).orElseThrow().frame()).phase())
        .isEqualTo("crushers");
  }

  @Test
  void aRuleThatThrowsLeavesTheFramesBeforeIt() {
    List<Choice> choices = firstRound().choices();
    Workshop.edit(shop.rule(), "then", "then\n    Integer.parseInt( \"x\" );");
    SteppedGame.Report report = play(game(), choices, false);
    assertThat(report.fault())
        .singleElement()
        .extracting(Remark::message)
        .asString()
        .contains("a belt carries its robot");
    assertThat(report.frames().get(report.frames().size() - 1).phase()).isEqualTo("express-belts");
  }
}
