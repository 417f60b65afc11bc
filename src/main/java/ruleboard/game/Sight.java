package ruleboard.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Event;
import ruleboard.facts.Rule;
import ruleboard.facts.Score;

/**
 * A part of a game as an {@link Onlooker} is told of it.
 *
 * @param before how the game stood, of which only the round, the register and the phase are told
 * @param choice the choice that began it, with no picks if those are secret
 * @param choices how many choices the onlooker has heard of
 * @param earlier the events that came before in its phase, if a question stopped that midway
 * @param scores the players' points once the game is over, if they are no secret
 */
public record Sight(
    State before,
    @Nullable Choice choice,
    int choices,
    List<Event> earlier,
    List<Event> events,
    State state,
    Map<String, Double> scores,
    Optional<Rule> offeredBy,
    List<Score> remarks) {}
