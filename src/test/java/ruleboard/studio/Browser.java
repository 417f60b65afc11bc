package ruleboard.studio;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;
import ruleboard.studio.http.Studio;

/** Headless Chromium on the studio's page. It and its driver come from the PATH. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 60));

  private final ChromeDriver driver;
  private String lastPressed = "";

  Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1440,1000");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH"));
  }

  void visit(String address) {
    driver.get(address);
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width",
            width,
            "height",
            height,
            "deviceScaleFactor",
            1,
            "mobile",
            Math.min(width, height) < 500));
  }

  void becomePhone(int width, int height) {
    resize(width, height);
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
  }

  /** Touches an element where it is on the screen. */
  void tap(String selector) {
    Rectangle box =
        until(
            selector,
            () -> driver.findElement(By.cssSelector(selector + ":not(:disabled)")).getRect());
    touch(new Point(box.x + box.width / 2, box.y + box.height / 2), 0);
  }

  /** Drags between the north-west corners of two squares. */
  void dragCorners(String from, String to) {
    pointAt(pointAt(new Actions(driver), from, -0.42, -0.42).clickAndHold(), to, -0.58, -0.42)
        .release()
        .perform();
  }

  void visit(Studio studio) {
    driver.get(studio.address().toString());
    find("#source .line");
  }

  /** Leaves the page, and gives the errors of its scripts and its security policy. */
  List<String> leave() {
    List<String> errors =
        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
            .map(LogEntry::getMessage)
            .filter(message -> !message.contains("409 (Conflict)"))
            .toList();
    driver.get("about:blank");
    driver.manage().logs().get(LogType.BROWSER);
    return errors;
  }

  <T> T until(String what, Supplier<T> found) {
    return new WebDriverWait(driver, PATIENCE, Duration.ofMillis(50))
        .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class)
        .withMessage(() -> what + " in:\n" + driver.findElement(By.tagName("body")).getText())
        .until(unused -> found.get());
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  WebElement find(String selector) {
    return until(selector, () -> driver.findElement(By.cssSelector(selector)));
  }

  /** Waits for an element to show a text, and gives all that it shows. */
  String awaitText(String selector, String text) {
    return until(
        text,
        () ->
            all(selector).stream()
                .map(WebElement::getText)
                .filter(shown -> shown.contains(text))
                .findFirst()
                .orElse(null));
  }

  void awaitCount(String selector, int count) {
    until(count + " of " + selector, () -> all(selector).size() == count);
  }

  void click(String selector) {
    until(
        selector,
        () -> {
          driver.findElement(By.cssSelector(selector + ":not(:disabled)")).click();
          return true;
        });
  }

  void enter(String selector, String text) {
    find(selector).clear();
    find(selector).sendKeys(text);
  }

  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void typeHolding(CharSequence modifier, CharSequence... keys) {
    new Actions(driver).keyDown(modifier).sendKeys(keys).keyUp(modifier).perform();
  }

  /** Presses on the first square and lets go on the last. */
  void drag(String... squares) {
    // Two presses on one spot in quick succession count as a double click.
    Actions mouse =
        pointAt(new Actions(driver).pause(squares[0].equals(lastPressed) ? 350 : 0), squares[0], 0)
            .clickAndHold();
    Stream.of(squares).skip(1).forEach(square -> pointAt(mouse, square, 0));
    mouse.release().perform();
    lastPressed = squares[0];
  }

  void clickSquare(String square) {
    drag(square);
  }

  /** Puts a finger on a square, moves it up by some pixels, and lifts it. */
  void touch(String square, int upwards) {
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    touch(pointOf(square, 0, 0), upwards);
  }

  private void touch(Point at, int upwards) {
    for (int step = 0; step <= (upwards == 0 ? 0 : 10); step++) {
      driver.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of(
              "type",
              step == 0 ? "touchStart" : "touchMove",
              "touchPoints",
              List.of(Map.of("x", at.x, "y", at.y - upwards * step / 10))));
    }
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  void setOffline(boolean offline) {
    driver.executeCdpCommand("Network.enable", Map.of());
    driver.executeCdpCommand(
        "Network.emulateNetworkConditions",
        Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
  }

  void clickEastEdge(String square) {
    pointAt(new Actions(driver), square, 0.4).click().perform();
  }

  /** Keeps a picture of the page, if the property {@code screenshots} names a folder. */
  void photograph(String name) {
    String folder = System.getProperty("screenshots");
    if (folder != null) {
      try {
        Files.write(Path.of(folder, name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    }
  }

  Object run(String script) {
    return driver.executeScript(script);
  }

  private Actions pointAt(Actions mouse, String name, double eastwards) {
    return pointAt(mouse, name, eastwards, 0);
  }

  private Actions pointAt(Actions mouse, String name, double eastwards, double southwards) {
    Point at = pointOf(name, eastwards, southwards);
    return mouse.moveToLocation(at.x, at.y);
  }

  private Point pointOf(String name, double eastwards, double southwards) {
    List<?> at =
        (List<?>)
            driver.executeScript(
                """
        const { centreOf, squareOf, SIDE } = await import(new URL('squares.js', document.querySelector('script').src));
                const { x, y } = centreOf(squareOf(arguments[0]));
                const point = new DOMPoint(x + arguments[1] * SIDE, y + arguments[2] * SIDE)
          .matrixTransform(document.getElementById('overlay').getScreenCTM());
        return [Math.round(point.x), Math.round(point.y)];""",
                name,
                eastwards,
                southwards);
    return new Point(((Number) at.get(0)).intValue(), ((Number) at.get(1)).intValue());
  }

  @Override
  public void close() {
    driver.quit();
  }
}
