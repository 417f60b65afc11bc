package ruleboard.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void everyNameIsFoundThoughManyShareASlot() {
    List<String> all = IntStream.range(0, 1000).mapToObj(number -> "name " + number).toList();
    Names names = new Names("pile", all);
    for (int index = 0; index < all.size(); index++) {
      assertThat(names.find(all.get(index).intern())).isEqualTo(index);
      assertThat(names.find("name " + index)).isEqualTo(index);
    }
    assertThat(names.find("name 1000")).isEqualTo(-1);
  }

  @Test
  void nothingIsFoundAmongNoNames() {
    Names names = new Names("pile", List.of());
    assertThat(names.find("hand")).isEqualTo(-1);
    assertThat(names.find(null)).isEqualTo(-1);
  }

  @Test
  void aSlipGetsANearWord() {
    assertThatThrownBy(() -> new Names("pile", List.of("deck", "hand")).indexOf("hamd"))
        .hasMessageContainingAll("there is no pile \"hamd\"", "hand");
  }
}
