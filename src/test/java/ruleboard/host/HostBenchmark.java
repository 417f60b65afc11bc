package ruleboard.host;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.worker.Threads;

/**
 * How soon a choice reaches every page, with eight seats and 50 watchers. It reports, and judges
 * nothing.
 */
public final class HostBenchmark {
  private static final int SEATS = 8;
  private static final int WATCHERS = 50;

  private HostBenchmark() {}

  public static void main(String[] args) throws Exception {
    Path save = Files.createTempDirectory("hosted").resolve("game.yaml");
    try (HostProcess host =
        new HostProcess(
            "long-haul",
            "--players",
            String.join(",", Collections.nCopies(SEATS, "human")),
            "--save",
            save,
            "--seed",
            1,
            "--timer",
            0,
            "--set",
            "max-rounds=15",
            "--set",
            "lives=20")) {
      List<String> seats =
          IntStream.rangeClosed(1, SEATS).mapToObj(seat -> host.seat("" + seat)).toList();
      Phaser pages = new Phaser(1 + SEATS + WATCHERS);
      Stream.concat(seats.stream(), Collections.nCopies(WATCHERS, host.watch()).stream())
          .forEach(link -> Threads.start("page", () -> follow(link, pages)));
      new Guest(seats.get(0)).get("");
      pages.arriveAndAwaitAdvance();
      List<Long> millis = new ArrayList<>();
      for (int before = -1; before < millis.size(); ) {
        before = millis.size();
        for (String link : seats) {
          Guest guest = new Guest(link);
          for (JsonNode question : guest.get("").get("questions").valueStream().limit(1).toList()) {
            Thread.sleep(20);
            long start = System.nanoTime();
            guest.answer(question);
            pages.arriveAndAwaitAdvance();
            millis.add((System.nanoTime() - start) / 1_000_000);
          }
        }
      }
      Collections.sort(millis);
      System.out.printf(
          "%d choices: median %d ms, 95%% within %d ms, slowest %d ms%n",
          millis.size(),
          millis.get(millis.size() / 2),
          millis.get(millis.size() * 95 / 100),
          millis.get(millis.size() - 1));
    }
  }

  /** Does what a page does: waits for news, and fetches the new frames. */
  private static void follow(String link, Phaser pages) {
    Guest page = new Guest(link);
    try {
      for (long version = 0, known = 0; ; page.heard.setLength(0)) {
        JsonNode news = page.get("/api/news?after=" + version);
        version = news.get("version").asLong();
        long frames = news.at("/sections/match/frames").asLong();
        if (frames > known) {
          page.send("/api/frames?take=1&from=" + known, null);
          known = frames;
          pages.arrive();
        }
      }
    } catch (CompletionException hostHasGone) {
      pages.forceTermination();
    }
  }
}
