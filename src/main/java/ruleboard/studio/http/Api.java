package ruleboard.studio.http;

import static java.util.stream.Collectors.joining;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.game.Seat;
import ruleboard.pages.PageFiles;
import ruleboard.pages.Refusal;
import ruleboard.pages.Requests;
import ruleboard.studio.Workbench;
import ruleboard.studio.edit.OpenBoard;
import ruleboard.studio.edit.Outline;
import ruleboard.studio.edit.Stroke;
import ruleboard.studio.worker.PlaytestRunner;
import ruleboard.studio.worker.PrintOrder;
import ruleboard.worker.RulesFailure;

/** The addresses that the page calls. None takes a path, YAML or DRL. */
final class Api {

  private interface Endpoint {
    Object answer(Context request, Workbench at) throws InterruptedException;
  }

  private record Named(String name) {}

  private record NewGame(List<Seat> seats, long seed) {}

  private record Taken(List<Integer> changes) {}

  private record Round(int round) {}

  private record Picked(int after, List<String> picks) {}

  private final RoutesConfig routes;
  private final Guard guard;
  private final Supplier<Workbench> bench;

  private Api(RoutesConfig routes, Guard guard, Supplier<Workbench> bench) {
    this.routes = routes;
    this.guard = guard;
    this.bench = bench;
  }

  static void register(RoutesConfig routes, Guard guard, Supplier<Workbench> bench) {
    Api api = new Api(routes, guard, bench);
    routes.before(guard::checkAddress);
    routes.get("/", request -> PageFiles.send(request, Workbench.class, "index.html"));
    routes.get(
        "/{file}", request -> PageFiles.send(request, Workbench.class, request.pathParam("file")));
    api.read("news", (request, at) -> at.feed().await(PageFiles.number(request, "after")));
    api.addBoard();
    api.addMatch();
    api.change(
        "playtest",
        PlaytestRunner.Wish.class,
        (at, wish) -> at.playtest().start(at.subject(), wish));
    api.change("take-changes", Taken.class, (at, taken) -> at.takeChanges(taken.changes()));
    api.change("cancel", at -> at.playtest().cancel());
    routes.exception(
        Refusal.class, (refusal, request) -> refuse(request, String.valueOf(refusal.getMessage())));
    routes.exception(
        RulesFailure.class,
        (failure, request) -> refuse(request, String.valueOf(failure.getMessage())));
    routes.exception(
        BadInputException.class,
        (bad, request) ->
            refuse(
                request,
                bad.problems().stream().map(Problem::message).distinct().collect(joining("\n"))));
  }

  private void addBoard() {
    read("shelf", (request, at) -> at.shelf());
    change("open", Named.class, (at, named) -> at.open(named.name()));
    change("paint", Stroke.class, Workbench::paint);
    change("outline", Outline.class, Workbench::reshape);
    change("undo", at -> at.edit(OpenBoard::undo));
    change("redo", at -> at.edit(OpenBoard::redo));
    change("save", at -> at.edit(OpenBoard::save));
    change(
        "save-as",
        Named.class,
        (at, named) -> at.edit(board -> board.saveAs(named.name().strip())));
    change("load", at -> at.edit(OpenBoard::takeDiskVersion));
    change("restore-draft", at -> at.edit(OpenBoard::restoreDraft));
    change("discard-draft", at -> at.edit(board -> board.draft().discard()));
    change("revert", at -> at.edit(OpenBoard::revert));
    post("print", (request, at) -> at.print(Requests.read(request.body(), PrintOrder.class)));
    change("cancel-check", at -> at.checks().cancel());
    post(
        "losses",
        (request, at) ->
            Requests.read(request.body(), Outline.class).losses(at.subject().file().board()));
  }

  private void addMatch() {
    read(
        "frames",
        (request, at) ->
            at.match()
                .frames(PageFiles.number(request, "take"), PageFiles.number(request, "from")));
    read("scene", (request, at) -> at.match().picture(PageFiles.number(request, "frame")));
    change(
        "start",
        NewGame.class,
        (at, game) -> at.match().start(at.subject(), game.seats(), game.seed()));
    change(
        "choose", Picked.class, (at, picked) -> at.match().choose(picked.after(), picked.picks()));
    post(
        "why-not",
        (request, at) -> at.match().whyNot(Requests.read(request.body(), Named.class).name()));
    change("take-back", at -> at.match().takeBack());
    change("keep-replay", at -> at.match().keepReplay());
    post(
        "scenario",
        (request, at) -> at.saveScenario(Requests.read(request.body(), Round.class).round()));
  }

  private void read(String name, Endpoint endpoint) {
    routes.get("/api/" + name, guarded(endpoint));
  }

  private void change(String name, Consumer<Workbench> action) {
    post(
        name,
        (request, at) -> {
          action.accept(at);
          return true;
        });
  }

  private <T> void change(String name, Class<T> type, BiConsumer<Workbench, T> action) {
    post(
        name,
        (request, at) -> {
          action.accept(at, Requests.read(request.body(), type));
          return true;
        });
  }

  private void post(String name, Endpoint endpoint) {
    routes.post("/api/" + name, guarded(endpoint));
  }

  private Handler guarded(Endpoint endpoint) {
    return request -> {
      guard.checkToken(request);
      PageFiles.sendJson(request, endpoint.answer(request, bench.get()));
    };
  }

  private static void refuse(Context request, String reason) {
    PageFiles.sendJson(request.status(HttpStatus.CONFLICT), Map.of("refusal", reason));
  }
}
