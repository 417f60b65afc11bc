package ruleboard.analysis.study;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.stats.Share;

/** The playtest of one value of each thing that is varied. */
public record Variant(Map<String, Object> settings, @JsonUnwrapped Report report) {
  /** Such as "komi=4.5, players=3". */
  public String name() {
    return settings.entrySet().stream().map(Object::toString).collect(joining(", "));
  }

  /** What the variants show together. */
  static List<String> conclusions(List<Variant> all) {
    List<String> sentences = new ArrayList<>(turns(all));
    List<String> even =
        all.stream()
            .filter(each -> each.report.fairness() == Fairness.Word.EVEN)
            .map(Variant::name)
            .toList();
    if (!even.isEmpty()) {
      sentences.add("It is shown to be even with " + String.join("; ", even) + ".");
    } else {
      all.stream()
          .filter(each -> !each.report.shares().isEmpty())
          .min(Comparator.comparingDouble(Variant::tilt))
          .ifPresent(
              nearest ->
                  sentences.add(
                      "None is shown to be even. The nearest in these games was "
                          + nearest.name()
                          + "."));
    }
    return sentences;
  }

  /** Where the advantage passes from one player to another, as a single setting changes. */
  private static List<String> turns(List<Variant> all) {
    List<String> sentences = new ArrayList<>();
    List<Variant> clear =
        all.stream()
            .filter(each -> each.settings.size() == 1 && each.favoured().isPresent())
            .toList();
    for (int at = 1; at < clear.size(); at++) {
      Variant before = clear.get(at - 1);
      Variant after = clear.get(at);
      if (!before.favoured().equals(after.favoured())) {
        sentences.add(
            "The advantage turns between %s, which favours %s, and %s, which favours %s."
                .formatted(
                    before.name(),
                    before.favoured().orElseThrow(),
                    after.name(),
                    after.favoured().orElseThrow()));
      }
    }
    return sentences;
  }

  private Optional<String> favoured() {
    List<Share> shares = report.shares();
    return shares.stream()
        .max(Comparator.comparingDouble(Share::share))
        .filter(best -> best.low() > 1.0 / shares.size())
        .map(Share::name);
  }

  private double tilt() {
    return report.shares().stream()
        .mapToDouble(share -> Math.abs(share.share() - 1.0 / report.shares().size()))
        .max()
        .orElse(0);
  }
}
