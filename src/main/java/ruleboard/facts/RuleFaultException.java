package ruleboard.facts;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.PublicApi;

/** A rule threw, looped or never returned. The state that the step began from is still good. */
@PublicApi
public final class RuleFaultException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Rule rule;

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
    told.initCause(this);
    return told;
  }
}
