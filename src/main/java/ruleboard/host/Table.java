package ruleboard.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.BoardFile;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Supervisor;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SaveFile;
import ruleboard.pages.Asked;
import ruleboard.pages.Refusal;
import ruleboard.story.Narrator;
import ruleboard.worker.Threads;

/**
 * A hosted game, and its rematches. Every choice, a person's, a bot's or the clock's, is judged,
 * saved and only then told.
 */
public final class Table implements AutoCloseable {
  private static final Duration LOOK_EVERY = Duration.ofMillis(20);

  /** The game has stopped, and takes no more choices until it is resumed. */
  static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped(String why) {
      super(why, null, false, false);
    }
  }

  private final Game game;
  private final SaveFile file;
  private final Clocks clocks;
  private final Presence presence = new Presence();
  private final Map<String, Viewer> viewers = new LinkedHashMap<>();
  private final CompletableFuture<RuntimeException> failure = new CompletableFuture<>();
  private final List<ExecutorService> workers = new ArrayList<>();
  private volatile Match match;
  private volatile Links links;
  private volatile Consumer<String> console = line -> {};

  /** Takes up a game where a recording stands. Nothing is written until it begins. */
  public Table(BoardFile board, Recording from, SaveFile file, Links links) {
    game = from.game();
    this.file = file;
    this.links = links;
    match = new Match(game, from.seats(), from.seed(), links.game());
    clocks = new Clocks(links.timer());
    Stream.concat(links.seats().keySet().stream(), Stream.of(Viewer.WATCHER))
        .forEach(player -> viewers.put(player, new Viewer(player, board, game, links.game())));
    show(match.opening());
    from.choices().forEach(choice -> show(match.choose(choice)));
    match.patience().renew();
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

  /** Takes what tells the host, a line each, who has come and how a game has ended. */
  public void tell(Consumer<String> listener) {
    console = listener;
  }

  /** Completes with the fault that stops the game, if one does. */
  public CompletableFuture<RuntimeException> failure() {
    return failure;
  }

  /** The viewer that a link is for. */
  Optional<Viewer> admit(String secret) {
    Optional<String> owner = links.owner(secret);
    if (owner
        .filter(
            player ->
                !player.equals(Viewer.WATCHER) && presence.see(player, System.currentTimeMillis()))
        .isPresent()) {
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
    match.patience().renew();
  }

  /** Remembers what a player has placed, for when time runs out or the page is loaded again. */
  synchronized void place(String player, String id, List<String> picks) {
    keep(
        links.with(
            links.drafts().with(id, own(player, id), picks, each -> match.open(each).isPresent())));
  }

  synchronized void name(String player, String typed) {
    keep(links.withName(player, names().accepted(typed, player, match.state().players())));
    console.accept(names().of(player) + " has joined.");
  }

  /** Hands a person's seat to a bot, or back. */
  public synchronized void handOver(String player, boolean toBot) {
    keep(links.withStandIn(player, toBot));
    grantIfAgreed(player);
  }

  /** Takes the number of the game that the person had before them. */
  synchronized void wish(String player, int number, Wish wish) {
    refuseIfStopped();
    if (number != links.game()
        || (wish != Wish.NEITHER && match.state().isOver() != (wish == Wish.REMATCH))) {
      throw new Refusal("the game has gone on since");
    }
    switch (wish) {
      case RESIGN -> {
        if (Concession.isPossibleIn(match.state())) {
          commit(Concession.RESIGNATION.by(player));
        } else {
          handOver(player, true);
        }
      }
      case RETURN -> handOver(player, false);
      case NEITHER -> match.wishing().clear();
      case DRAW, REMATCH -> {
        if (wish == Wish.DRAW
            && !(Concession.isPossibleIn(match.state()) && people().size() == 2)) {
          throw new Refusal("only two people can agree to a draw");
        }
        keep(links.withStandIn(player, false));
        match.wishing().add(player);
        grantIfAgreed(player);
      }
    }
    publish();
  }

  @Override
  public void close() {
    workers.forEach(ExecutorService::shutdownNow);
    viewers.values().forEach(viewer -> viewer.feed().close());
    file.close();
  }

  private List<String> people() {
    return links.seats().keySet().stream()
        .filter(player -> !links.standIns().contains(player))
        .toList();
  }

  private void grantIfAgreed(String last) {
    if (people().isEmpty() || !match.wishing().containsAll(people())) {
      return;
    }
    if (match.state().isOver()) {
      orStop(this::rematch);
    } else if (people().size() == 2) {
      commit(Concession.AGREED_DRAW.by(last));
    }
  }

  /** The game that is over gets a file of its own first, so that none is lost. */
  private void rematch() {
    Path kept = file.keepCopy(match.recording());
    Match next = new Match(game, match.recording().seats(), Links.secretSeed(), links.game() + 1);
    List<Viewer.Moment> opening = next.opening();
    Links counted = links.forNextGame();
    counted.write(file.path());
    file.write(next.recording());
    links = counted;
    match = next;
    viewers.values().forEach(viewer -> viewer.beginGame(counted.game()));
    show(opening);
    console.accept("A rematch has begun. The last game is in " + kept + ".");
  }

  private void keep(Links changed) {
    changed.write(file.path());
    links = changed;
    publish();
  }

  private void refuseIfStopped() {
    if (failure.isDone()) {
      throw new Stopped(whyStopped());
    }
  }

  private Question own(String player, String id) {
    refuseIfStopped();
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
    orStop(
        () -> {
          List<Viewer.Moment> moments = match.choose(choice);
          file.write(match.recording());
          show(moments);
        });
    if (match.state().isOver()) {
      console.accept(
          new Narrator(game).ending(match.state())
              + match.state().winners().stream()
                  .filter(
                      player ->
                          links.names().containsKey(player) && !links.standIns().contains(player))
                  .map(player -> " That is " + names().of(player) + ".")
                  .collect(joining()));
    }
  }

  private void orStop(Runnable work) {
    try {
      Supervisor.run(work);
    } catch (Refusal refused) {
      throw refused;
    } catch (RuntimeException fault) {
      stop(fault);
      throw new Stopped(whyStopped());
    }
    publish();
  }

  private Names names() {
    return new Names(game.terms(), links.names());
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
    Match playing = match;
    State state = playing.state();
    int made = playing.recording().choices().size();
    if (failure.isDone()) {
      return Optional.empty();
    }
    return playing.questions().stream()
        .filter(question -> seatOf(question.getPlayer()) != Seat.HUMAN)
        .findFirst()
        .map(
            question -> {
              playing
                  .patience()
                  .exhausted()
                  .ifPresent(
                      why -> {
                        throw new BadInputException(game.origin(), why);
                      });
              String id = playing.idOf(question);
              Seat seat = seatOf(question.getPlayer());
              return () ->
                  commitIfOpen(
                      id,
                      Choice.of(
                          question,
                          Supervisor.call(
                              () ->
                                  playing
                                      .lineup()
                                      .pick(
                                          seat,
                                          question,
                                          playing.recording().seed(),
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
              match.timedOut().put(question.getPlayer(), match.state().round());
              commit(Choice.of(question, links.drafts().of(id, question)));
              match.patience().renew();
            });
    if (presence.hasNews(System.currentTimeMillis())) {
      publish();
    }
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
            : match.patience().exhausted().map(why -> ": " + why).orElse(" at a fault");
    return "The game has stopped" + where + ". It goes on from here when the host resumes it.";
  }

  private Seat seatOf(String player) {
    return links.standIns().contains(player)
        ? Seat.BOT
        : Lineup.seatOf(player, match.state().players(), match.recording().seats());
  }

  /** No clock runs until some player has come. */
  private synchronized void publish() {
    if (failure.isDone()) {
      return;
    }
    Map<String, Question> open = new LinkedHashMap<>();
    match.questions().forEach(question -> open.put(match.idOf(question), question));
    clocks.follow(presence.hasAnyoneCome() ? open : Map.of(), System.currentTimeMillis());
    Map<String, Boolean> present = presence.tell(System.currentTimeMillis());
    viewers.values().forEach(viewer -> publish(viewer, present));
  }

  private void publish(Viewer viewer, Map<String, Boolean> present) {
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
    Map<String, Integer> timedOut = new TreeMap<>(match.timedOut());
    // That somebody was asked at all may be a secret.
    timedOut.keySet().removeIf(player -> game.hidesFacts() && !player.equals(viewer.player()));
    viewer
        .feed()
        .publish(
            "match",
            new SeatNews(
                true,
                viewer.player(),
                links.game(),
                viewer.frameCount(),
                seen.players().stream().map(this::seatOf).toList(),
                seen.players(),
                links.names(),
                present,
                links.standIns(),
                first.map(question -> Asked.of(question, game, seen)).orElse(null),
                id,
                first.map(question -> links.drafts().of(id, question)).orElse(List.of()),
                clocks.deadline(id),
                seen.isOver() ? List.of() : viewer.waitingFor(match.state()),
                new TreeSet<>(match.wishing()),
                timedOut,
                seen.isOver(),
                List.of()));
  }
}
