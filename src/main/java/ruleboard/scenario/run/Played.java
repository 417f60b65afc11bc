package ruleboard.scenario.run;

import java.util.List;
import ruleboard.board.Location;
import ruleboard.facts.Event;
import ruleboard.seam.Terms;

/** What has fired in the game of one scenario. */
public record Played(Location location, String scenario, Terms terms, List<Event> events) {}
