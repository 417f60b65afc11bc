package ruleboard.cli.play;

import java.io.PrintWriter;
import java.util.List;
import ruleboard.facts.Event;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.story.Narrator;
import ruleboard.story.Passage;
import ruleboard.text.Texts;

/** Prints the narrator's story of a game. */
final class Commentator implements Commentary {
  private final PrintWriter out;
  private final Narrator narrator;

  private String heading = "";

  Commentator(PrintWriter out, Game game) {
    this.out = out;

    narrator = new Narrator(game);
  }

  @Override
  public void chose(Choice choice, int round) {
    narrator.tell(choice, round).ifPresent(out::println);
  }

  @Override
  public void happened(List<Event> events) {
    for (Passage passage : narrator.passages(events)) {
      if (!passage.heading().equals(heading)) {
        out.println(passage.heading());
      }
      heading = passage.heading();
      passage
          .sentences()
          .forEach(
              sentence ->
                  out.println((heading.isEmpty() ? "   " : "  ") + Texts.printable(sentence)));
    }
  }
}
