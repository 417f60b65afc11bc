package ruleboard.facts;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.PublicApi;

/** A rule threw, looped or never returned. The state that the step began from is still good. */
@PublicApi
public final class RuleFaultException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Rule rule;
  private boolean isBreach;
  private @Nullable Long seed;
  private transient List<Event> eventsBefore = List.of();

  public RuleFaultException(@Nullable Rule rule, Problem problem) {
    super(List.of(problem));
    this.rule = rule;
  }

  /** The rule at fault, if one can be singled out. */
  public Optional<Rule> rule() {
    return Optional.ofNullable(rule);
  }

  /** This fault with a remark in brackets after its message. Not public API. */
  public RuleFaultException adding(String remark) {
    Problem problem = problems().get(0);
    RuleFaultException told =
        new RuleFaultException(
            rule,
            Problem.error(problem.location(), problem.message() + " (" + remark + ")")
                .withSourceLine(problem.sourceLine()));
    told.isBreach = isBreach;
    told.eventsBefore = eventsBefore;
    told.initCause(this);
    return told;
  }

  /** The fault of a game in which a rule of the group {@code never} matches. Not public API. */
  public static RuleFaultException breach(Rule rule, Problem problem) {
    RuleFaultException fault = new RuleFaultException(rule, problem);
    fault.isBreach = true;
    return fault;
  }

  /** Not public API. */
  public boolean isBreach() {
    return isBreach;
  }

  /** Notes the seed of the game. Not public API. */
  public RuleFaultException inGameOf(long gameSeed) {
    seed = gameSeed;
    return this;
  }

  /** Not public API. */
  public OptionalLong seed() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  /** Notes what had fired in the step that failed. Not public API. */
  public RuleFaultException after(List<Event> events) {
    eventsBefore = List.copyOf(events);
    return this;
  }

  /** They may tell of what is hidden from a player. Not public API. */
  public List<Event> eventsBefore() {
    return eventsBefore;
  }
}
