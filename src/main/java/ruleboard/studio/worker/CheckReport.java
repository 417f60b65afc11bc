package ruleboard.studio.worker;

import java.util.List;
import ruleboard.worker.Remark;

/**
 * What a check of a board found. A dock that cannot finish has 0 registers, and one that is not
 * decided -1.
 */
public record CheckReport(List<Remark> remarks, List<Integer> fewestRegisters) {}
