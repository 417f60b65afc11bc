package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.game.Scene;
import ruleboard.text.Texts;

/** The legend of a text picture. Each sample is one that the board really shows. */
public final class TextLegend {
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
    Painter.of(board).explain(board, scene, this);
    Captions.tokenSamples(scene)
        .forEach(token -> addLengthy(Signs.token(token), Texts.printable(token.label())));
    Captions.elementsByType(board).values().forEach(this::addElements);
    return layOut();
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

  public void addLengthy(String sign, String meaning) {
    lengthy.add(new Entry(sign, meaning));
  }

  public void add(String sign, String meaning) {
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
