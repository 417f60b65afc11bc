package ruleboard.formats;

import java.util.List;

/** Boards as different people write them. */
final class Samples {
  static final String WALLED =
      """
      # My works
      game: roborally
      name: Small works  # for now
      flags: [d1, b2]  # in order
      grid: |
        +---+   +   +   +
        | .   >>  vv  R
        +   +   +   +   +
          O | CW  v   U |
        +   +   +   +   +
          .   .   .   .
        +   +---+   +   +
      docks: [a3 N, d3]
      lasers:
        # guards the gear
        - {at: d2, fires: west, beams: 2}  # too strong?
      pushers:
        - {at: a1, pushes: south, registers: [1, 3, 5]}
      """;

  static final String PLAIN =
      """
      ---
      Game: roborally
      rules:
      - portal  # twins
      - oil
      legend: {p1: {type: portal, label: red}}
      settings:
        lives: 5  # kind
      grid: |  # the floor
           a  b  c
        1  .  p1 .   # north row
        2  ~  .  p1
      walls: [
        a1 north,  # first
        b2 west  # second
      ]
      flags:
        - c1  # goal
        - a1
      lasers:
        -
          at: b2  # here
          fires: north
      ...
      """;

  static final String FLOW =
      """
      {"game": "roborally", # a note
       "grid": ". >\\nO .", "flags": ["a1"], "settings": {"lives": 2},
       "docks": [{"at": "b2", "facing": "west"},]}""";

  static final String ALIASED =
      """
      game: roborally
      size: 4x3  # small
      flags: &both [a1, b1]
      docks: *both
      pushers:
        - &first {at: a2, pushes: east, registers: &odd [1, 3, 5]}  # one
        - {at: b2, pushes: east, registers: *odd}  # two
        - {<<: *first, at: c2}  # three
      """;

  static final String MARKS =
      """
      game: lines  # simple
      players: [no, "1"]
      settings: {}
      grid: |
        # . no
        . 1 .
      """;

  static final String TILE_GRID =
      """
      4 2
      17;1 05;3 11;5 03;1
      23;3 02;1 21;1 022;7
      1;1 2;4 3;7 7;1
      0 5;5 6;3 00
      """;

  static final List<String> YAML = List.of(WALLED, PLAIN, FLOW, ALIASED, MARKS);

  private Samples() {}

  static String tiled(int width, int height, String content) {
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <map orientation="orthogonal" width="%d" height="%d">
        %s
        </map>
        """
        .formatted(width, height, content);
  }

  static String layer(String csv) {
    return "<layer name=\"any\"><data encoding=\"csv\">" + csv + "</data></layer>";
  }
}
