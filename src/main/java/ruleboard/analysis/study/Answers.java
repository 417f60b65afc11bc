package ruleboard.analysis.study;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.playtest.Report;

/**
 * All that one run has found.
 *
 * @param report the playtest itself; there is none where variants stand in its place
 * @param conclusions what the variants, the levels and the denial show, in sentences
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Answers(
    @JsonUnwrapped @Nullable Report report,
    List<Variant> variants,
    @JsonUnwrapped @Nullable Skill skill,
    @Nullable Denied denied,
    List<String> conclusions) {
  /** The playtest, or else that of the first variant. */
  public Report first() {
    return report == null ? variants.get(0).report() : report;
  }
}
