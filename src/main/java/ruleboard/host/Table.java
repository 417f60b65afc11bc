package ruleboard.host;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.bots.Lineup;
import ruleboard.bots.Patience;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.BoardFile;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Supervisor;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.studio.common.Refusal;
import ruleboard.studio.worker.Asked;
import ruleboard.text.Texts;
import ruleboard.worker.Remark;
import ruleboard.worker.Threads;

/**
 * A hosted game. Every choice, a person's, a bot's or the clock's, is judged, saved and only then
 * told.
 */
public final class Table implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofMillis(20);
  private static final int LONGEST_NAME = 24;

  /** What a seat's page shows, beside the frames. */
  record Standing(
      boolean hosted,
      String you,
      int frames,
      List<Seat> seats,
      List<String> players,
      Map<String, String> names,
      @Nullable Asked asked,
      String id,
      List<String> placed,
      long deadline,
      List<String> waitingFor,
      boolean over,
      List<Remark> fault) {}

  /** The game has stopped, and takes no more choices until it is resumed. */
  static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped(String why) {
      super(why, null, false, false);
    }
  }

  private final Game game;
  private final SaveFile file;
  private final Match match;
  private final Lineup lineup;
  private final Patience patience;
  private final Clocks clocks;
  private final Map<String, Viewer> viewers = new LinkedHashMap<>();
  private final CompletableFuture<RuntimeException> failure = new CompletableFuture<>();
  private final List<ExecutorService> workers = new ArrayList<>();
  private volatile Links links;
  private volatile boolean attended;

  /** Takes up a game where a recording stands. Nothing is written until it begins. */
  public Table(BoardFile board, Recording from, SaveFile file, Links links) {
    game = from.game();
    this.file = file;
    this.links = links;
    match = new Match(game, from.seats(), from.seed());
    lineup = new Lineup(game.quiet(), from.seats());
    clocks = new Clocks(links.timer());
    Stream.concat(links.seats().keySet().stream(), Stream.of(Viewer.WATCHER))
        .forEach(player -> viewers.put(player, new Viewer(player, board, game)));
    show(match.opening());
    from.choices().forEach(choice -> show(match.choose(choice)));
    patience = new Patience(lineup, match.recording());
    publish();
  }

  synchronized void begin(int port) {
    keep(links.at(links.listen(), port, links.url(), links.timer()));
    file.write(match.recording());
    workers.add(Threads.every(LOOK_EVERY, "bots", () -> unlessStopped(this::letBotsChoose)));
    workers.add(Threads.every(LOOK_EVERY, "clock", () -> unlessStopped(this::watchClocks)));
  }

  public Links links() {
    return links;
  }

  /** Completes with the fault that stops the game, if one does. */
  public CompletableFuture<RuntimeException> failure() {
    return failure;
  }

  /** The viewer that a link is for. No clock runs until some player has come. */
  Optional<Viewer> admit(String secret) {
    Optional<String> owner = links.owner(secret);
    if (!attended && owner.filter(player -> !player.equals(Viewer.WATCHER)).isPresent()) {
      attended = true;
      publish();
    }
    return owner.map(viewers::get);
  }

  synchronized void choose(String player, String id, List<String> picks) {
    Question question = own(player, id);
    if (question.timeLimit().isPresent()
        && picks.stream().map(String::strip).anyMatch(Question.BLANK::equals)) {
      throw new Refusal("only the clock leaves a place empty");
    }
    commit(Choice.of(question, picks));
    patience.renew();
  }

  /** Remembers what a player has placed, for when time runs out or the page is loaded again. */
  synchronized void place(String player, String id, List<String> picks) {
    keep(
        links.with(
            links.drafts().with(id, own(player, id), picks, each -> match.open(each).isPresent())));
  }

  synchronized void name(String player, String typed) {
    keep(
        links.withName(
            player,
            Texts.start(
                Texts.printable(typed.substring(0, Math.min(typed.length(), 4 * LONGEST_NAME)))
                    .strip(),
                LONGEST_NAME)));
  }

  /** Hands a person's seat to a bot, or back. */
  public synchronized void handOver(String player, boolean toBot) {
    keep(links.withStandIn(player, toBot));
  }

  @Override
  public void close() {
    workers.forEach(ExecutorService::shutdownNow);
    viewers.values().forEach(viewer -> viewer.feed().close());
    file.close();
  }

  private void keep(Links changed) {
    changed.write(file.path());
    links = changed;
    publish();
  }

  private Question own(String player, String id) {
    if (failure.isDone()) {
      throw new Stopped(whyStopped());
    }
    if (links.standIns().contains(player)) {
      throw new Refusal("a bot has this seat now; the host can hand it back");
    }
    return match
        .open(id)
        .filter(question -> question.getPlayer().equals(player))
        .orElseThrow(
            () ->
                new Refusal(
                    "this seat has no such question: it is answered already, or was never asked"));
  }

  private void commit(Choice choice) {
    try {
      Supervisor.run(
          () -> {
            List<Viewer.Moment> moments = match.choose(choice);
            file.write(match.recording());
            show(moments);
          });
    } catch (Refusal refused) {
      throw refused;
    } catch (RuntimeException fault) {
      stop(fault);
      throw new Stopped(whyStopped());
    }
    publish();
  }

  private void show(List<Viewer.Moment> moments) {
    viewers.values().forEach(viewer -> viewer.see(moments));
  }

  /** Bots think without holding the table, so that people need not wait for them. */
  private void letBotsChoose() {
    for (Optional<Runnable> turn = nextBotTurn();
        turn.isPresent() && !Thread.currentThread().isInterrupted();
        turn = nextBotTurn()) {
      turn.get().run();
    }
  }

  private synchronized Optional<Runnable> nextBotTurn() {
    State state = match.state();
    int made = match.recording().choices().size();
    if (failure.isDone()) {
      return Optional.empty();
    }
    return match.questions().stream()
        .filter(question -> seatOf(question.getPlayer()) != Seat.HUMAN)
        .findFirst()
        .map(
            question -> {
              patience
                  .exhausted()
                  .ifPresent(
                      why -> {
                        throw new BadInputException(game.origin(), why);
                      });
              String id = match.idOf(question);
              Seat seat = seatOf(question.getPlayer());
              return () ->
                  commitIfOpen(
                      id,
                      Choice.of(
                          question,
                          Supervisor.call(
                              () ->
                                  lineup.pick(
                                      seat,
                                      question,
                                      match.recording().seed(),
                                      made,
                                      () -> state))));
            });
  }

  private synchronized void commitIfOpen(String id, Choice choice) {
    if (!failure.isDone()
        && match
            .open(id)
            .filter(question -> seatOf(question.getPlayer()) != Seat.HUMAN)
            .isPresent()) {
      commit(choice);
    }
  }

  private synchronized void watchClocks() {
    clocks
        .runOut(System.currentTimeMillis())
        .ifPresent(
            id -> {
              Question question = match.open(id).orElseThrow();
              commit(Choice.of(question, links.drafts().of(id, question)));
              patience.renew();
            });
  }

  private void unlessStopped(Runnable work) {
    try {
      if (!failure.isDone()) {
        work.run();
      }
    } catch (RuntimeException fault) {
      stop(fault);
    }
  }

  private synchronized void stop(RuntimeException fault) {
    if (failure.complete(fault)) {
      viewers.values().forEach(viewer -> viewer.feed().publish("stopped", whyStopped()));
    }
  }

  /** A fault's own words may hold cards or paths, so guests get only the rule's name. */
  private String whyStopped() {
    String where =
        failure.join() instanceof RuleFaultException fault
            ? " at a fault"
                + fault.rule().map(each -> " in the rule \"" + each.name() + "\"").orElse("")
            : patience.exhausted().map(why -> ": " + why).orElse(" at a fault");
    return "The game has stopped" + where + ". It goes on from here when the host resumes it.";
  }

  private Seat seatOf(String player) {
    return links.standIns().contains(player)
        ? Seat.BOT
        : Lineup.seatOf(player, match.state().players(), lineup.seats());
  }

  private synchronized void publish() {
    if (failure.isDone()) {
      return;
    }
    Map<String, Question> open = new LinkedHashMap<>();
    match.questions().forEach(question -> open.put(match.idOf(question), question));
    clocks.follow(attended ? open : Map.of(), System.currentTimeMillis());
    viewers.values().forEach(this::publish);
  }

  private void publish(Viewer viewer) {
    State seen = match.state().viewOf(viewer.player());
    List<Question> own =
        seen.isOver() || links.standIns().contains(viewer.player()) ? List.of() : seen.questions();
    viewer.stand(
        own.stream()
            .map(
                question ->
                    new Viewer.Open(
                        match.idOf(question),
                        question.getKind(),
                        question.getPrompt(),
                        question.getCount(),
                        question.optionNames()))
            .toList());
    Optional<Question> first = own.stream().findFirst();
    String id = first.map(match::idOf).orElse("");
    List<String> waitingFor = seen.isOver() ? List.of() : viewer.awaited(match.state());
    viewer
        .feed()
        .publish(
            "match",
            new Standing(
                true,
                viewer.player(),
                viewer.frameCount(),
                seen.players().stream().map(this::seatOf).toList(),
                seen.players(),
                links.names(),
                first.map(question -> Asked.of(question, game, seen)).orElse(null),
                id,
                first.map(question -> links.drafts().of(id, question)).orElse(List.of()),
                clocks.deadline(id),
                waitingFor,
                seen.isOver(),
                List.of()));
  }
}
