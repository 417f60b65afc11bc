package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Laser;
import ruleboard.game.Scene;
import ruleboard.game.Scene.Piece;
import ruleboard.text.Texts;

/** The legend of a text picture. Each sample is one that the board really shows. */
final class TextLegend {
  private record Entry(String sign, String meaning) {}

  private final Board board;
  private final Looks looks;
  private final Scene scene;
  private final List<Entry> brief = new ArrayList<>();
  private final List<Entry> lengthy = new ArrayList<>();

  TextLegend(Board board, Looks looks, Scene scene) {
    this.board = board;
    this.looks = looks;
    this.scene = scene;
  }

  String write() {
    addPieces();
    Captions.floors(board).forEach(floor -> add(Signs.floor(floor), Captions.of(floor)));
    addFixtures();
    Captions.elementsByType(board).values().forEach(this::addElements);
    return layOut();
  }

  private void addPieces() {
    MarksText.playerSigns(board)
        .forEach(
            (player, sign) -> {
              if (!sign.equals(player)) {
                lengthy.add(new Entry(Texts.anchored(sign), Texts.printable(player)));
              }
            });
    scene.robots().stream()
        .filter(robot -> !robot.down())
        .limit(1)
        .forEach(robot -> add(Signs.robot(robot), Captions.ROBOT));
    scene.robots().stream()
        .filter(Piece::down)
        .limit(1)
        .forEach(robot -> add(Signs.robot(robot), Captions.ROBOT_DOWN));
    if (!scene.flags().isEmpty()) {
      add(Signs.flag(1), Captions.FLAG);
    }
    if (!board.docks().isEmpty()) {
      add(Signs.dock(1, board.docks().get(0).facing()), Captions.DOCK);
    }
  }

  private void addFixtures() {
    if (Captions.hasWalls(board)) {
      add("━━ ┃", Captions.WALL);
    }
    if (!board.pushers().isEmpty()) {
      add(String.join("", Signs.pusher(board.pushers().get(0))), Captions.PUSHER);
    }
    if (!board.lasers().isEmpty()) {
      Laser sample = board.lasers().get(0);
      add(Signs.laser(sample), "laser, and the way it fires");
    }
    List<Integer> counts = board.lasers().stream().map(Laser::beams).distinct().sorted().toList();
    for (int beams : counts.stream().map(n -> Math.min(n, Signs.MOST_BEAMS)).distinct().toList()) {
      boolean orMore = beams == Signs.MOST_BEAMS && counts.get(counts.size() - 1) > beams;
      String sign = Signs.beamAcross(beams).repeat(2) + " " + Signs.beamDown(beams);
      add(sign, Captions.beams(beams) + (orMore ? " or more" : ""));
    }
  }

  private void addElements(List<Element> ofOneType) {
    Element first = ofOneType.get(0);
    String description = looks.description(first);
    lengthy.add(
        new Entry(
            looks.token(first),
            Captions.of(first) + (description.isEmpty() ? "" : ": " + description)));
    for (Element element : ofOneType) {
      if (Signs.elementParts(element, looks).stream()
          .anyMatch(part -> Texts.width(part) > Signs.WIDTH)) {
        lengthy.add(new Entry("", Captions.inFull(element)));
      }
    }
  }

  private void add(String sign, String meaning) {
    brief.add(new Entry(sign, meaning));
  }

  /** The brief entries in two columns, and below them the others, a paragraph each. */
  private String layOut() {
    int signWidth = Signs.WIDTH + 3;
    StringBuilder text = new StringBuilder();
    int rows = (brief.size() + 1) / 2;
    for (int row = 0; row < rows; row++) {
      StringBuilder line = new StringBuilder();
      for (int i = row; i < brief.size(); i += rows) {
        String entry = Texts.padded(brief.get(i).sign() + " ", signWidth) + brief.get(i).meaning();
        line.append(Texts.padded(entry, Texts.LINE / 2));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    for (Entry entry : lengthy) {
      String sign = entry.sign();
      for (String line : Texts.wrap(entry.meaning(), Texts.LINE - signWidth)) {
        text.append(Texts.padded(sign + " ", signWidth)).append(line).append('\n');
        sign = "";
      }
    }
    return text.toString();
  }
}
