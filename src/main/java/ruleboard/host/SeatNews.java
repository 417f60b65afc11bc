package ruleboard.host;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.game.Seat;
import ruleboard.pages.Asked;
import ruleboard.worker.Remark;

/**
 * What a seat's page shows, beside the frames.
 *
 * @param present for each person who has ever come, whether their page is open
 * @param standIns the people for whom a bot plays
 * @param wishing those who offer a draw or, once the game is over, want another
 * @param timedOut by player, the round in which their time last ran out
 */
record SeatNews(
    boolean hosted,
    String you,
    int game,
    int frames,
    List<Seat> seats,
    List<String> players,
    Map<String, String> names,
    Map<String, Boolean> present,
    Set<String> standIns,
    @Nullable Asked asked,
    String id,
    List<String> placed,
    long deadline,
    List<String> waitingFor,
    Set<String> wishing,
    Map<String, Integer> timedOut,
    boolean over,
    List<Remark> fault) {}
