package ruleboard.story;

import java.util.List;
import ruleboard.facts.Event;

/**
 * One firing of a rule, and its place in the story.
 *
 * @param effects what it changed that a player would notice; most firings have none
 * @param because the earlier firings that led to it, by index, the first cause first
 * @param decider the firing that settled the matter: the last of those, or else this one
 */
public record Happening(Event event, List<Effect> effects, List<Integer> because, int decider) {}
