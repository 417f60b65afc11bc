package ruleboard.pages;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.formats.BoardFile;
import ruleboard.pack.HouseRules;
import ruleboard.pack.Rulebook;
import ruleboard.picture.SvgPicture;
import ruleboard.seam.Terms;

/** A board without errors, as a page shows it. */
public record Drawn(
    String name,
    List<String> goal,
    String game,
    String kit,
    Terms words,
    int registers,
    int width,
    int height,
    String svg,
    boolean hasFixtures,
    List<String> players,
    Map<Integer, List<String>> seatings,
    int minPlayers,
    int maxPlayers,
    List<String> packs,
    List<SettingView> settings,
    Map<String, String> endings,
    boolean isResizable,
    String first) {
  public static Drawn of(BoardFile file) {
    Board board = file.board();
    Rulebook rulebook = file.rulebook();
    return new Drawn(
        board.name(),
        Stream.concat(
                Stream.of(rulebook.ownPack().description(), board.description()),
                HouseRules.of(rulebook).stream())
            .filter(text -> !text.isEmpty())
            .distinct()
            .toList(),
        board.game(),
        rulebook.kit().name(),
        rulebook.terms(),
        rulebook.registers(),
        board.width(),
        board.height(),
        SvgPicture.of(board, rulebook).bare(),
        !board.fixtures().isEmpty(),
        board.players(),
        IntStream.rangeClosed(rulebook.minPlayersOn(board), rulebook.maxPlayersOn(board))
            .boxed()
            .collect(toMap(count -> count, count -> rulebook.kit().playersOn(board, count))),
        rulebook.minPlayersOn(board),
        rulebook.maxPlayersOn(board),
        board.packs(),
        rulebook.settings().values().stream()
            .map(setting -> new SettingView(setting.name(), setting.description(), setting.value()))
            .toList(),
        rulebook.endings(),
        board.shape().isResizable(board),
        board.shape().first());
  }

  public record SettingView(String name, String description, Object value) {}
}
