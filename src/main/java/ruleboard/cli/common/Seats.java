package ruleboard.cli.common;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import ruleboard.game.Seat;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;

/** The value of {@code --players}: a list such as {@code human,bot,random}, or a number of bots. */
public record Seats(List<Seat> list) {
  private static final List<String> NAMES =
      Arrays.stream(Seat.values()).map(Seat::toString).toList();

  public static final class Converter implements ITypeConverter<Seats> {
    @Override
    public Seats convert(String typed) {
      if (typed.strip().matches("\\d{1,2}")) {
        return new Seats(Collections.nCopies(Integer.parseInt(typed.strip()), Seat.BOT));
      }
      return new Seats(
          Pattern.compile("[,\\s]+").splitAsStream(typed.strip()).map(Converter::seat).toList());
    }

    private static Seat seat(String typed) {
      String name = typed.toLowerCase(Locale.ROOT);
      if (!NAMES.contains(name)) {
        throw new TypeConversionException(
            "unknown player " + Findings.quoted(typed) + NearWord.hint(name, NAMES));
      }
      return Seat.valueOf(name.toUpperCase(Locale.ROOT));
    }
  }
}
