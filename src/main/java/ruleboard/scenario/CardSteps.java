package ruleboard.scenario;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.StackedDeal;
import ruleboard.game.State;

/** The steps that lay out cards and check them, in every language. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class CardSteps {
  private static final List<String> COLUMNS = List.of("pile", "player", "cards");

  private final World world;

  public CardSteps(World world) {
    this.world = world;
  }

  @Given("these cards(:)")
  @Og("disse kortene(:)")
  @io.cucumber.java.da.Og("disse kort(:)")
  @io.cucumber.java.zh_cn.而且("有这些牌(:)(：)")
  public void stackCards(DataTable table) {
    world.run(
        () -> {
          Map<String, List<String>> piles = pilesIn(table);
          world
              .ownPart()
              .arrange(
                  facts ->
                      facts.put(
                          checked(() -> StackedDeal.of(facts.all(Cards.class).get(0), piles))));
        });
  }

  @Then("the cards are(:)")
  @Og("er kortene(:)")
  @io.cucumber.java.da.Og("ligger kortene sådan(:)")
  @io.cucumber.java.zh_cn.而且("各堆的牌是(:)(：)")
  public void cardsAre(DataTable table) {
    world.run(() -> pilesIn(table).forEach(this::expectPile));
  }

  @Then("{word} can see the card {string}")
  @Og("kan {word} se kortet {string}")
  @io.cucumber.java.da.Og("ser {word} kortet {string}")
  @io.cucumber.java.zh_cn.而且("{word} 能看到牌( ){string}")
  public void canSee(String player, String card) {
    world.run(() -> expectSeen(player, card, true));
  }

  @Then("{word} cannot see the card {string}")
  @Og("kan {word} ikke se kortet {string}")
  @io.cucumber.java.da.Og("ser {word} ikke kortet {string}")
  @io.cucumber.java.zh_cn.而且("{word} 看不到牌( ){string}")
  public void cannotSee(String player, String card) {
    world.run(() -> expectSeen(player, card, false));
  }

  private void expectPile(String pile, List<String> names) {
    Cards cards = cardsIn(world.match().state());
    List<String> wanted =
        checked(() -> names.stream().map(name -> cards.card(name).getName()).toList());
    List<String> found = checked(() -> cards.pile(pile).stream().map(Card::getName).toList());
    boolean inAnyOrder =
        world.setup().game().rulebook().cards().isHand(pile.replaceFirst(" of .*", ""));
    StepFailure.expect(
        "the pile " + pile + " holds other cards",
        String.join(" ", inAnyOrder ? wanted.stream().sorted().toList() : wanted),
        String.join(" ", inAnyOrder ? found.stream().sorted().toList() : found));
  }

  private void expectSeen(String typed, String card, boolean expected) {
    ScenarioGame match = world.match();
    String player = match.player(typed);
    String name = checked(() -> cardsIn(match.state()).card(card).getName());
    boolean isSeen =
        match.state().viewOf(player).scene().piles().stream()
            .flatMap(pile -> pile.faces().stream())
            .anyMatch(face -> face.name().equals(name));
    if (isSeen != expected) {
      throw new StepFailure(
          "%s %s see the card %s".formatted(match.name(player), isSeen ? "can" : "cannot", name));
    }
  }

  /** The names of each row's cards, by the full name of its pile. */
  private Map<String, List<String>> pilesIn(DataTable table) {
    if (!world.setup().game().rulebook().cards().hasPiles()) {
      throw noPiles();
    }
    List<List<String>> rows = StepText.cells(table);
    List<String> columns = rows.get(0).stream().map(Language::english).toList();
    if (!COLUMNS.containsAll(columns) || !columns.containsAll(List.of("pile", "cards"))) {
      throw new StepFailure(
          "the table needs the columns %s and %s, and may have %s"
              .formatted(
                  world.language().say("pile"),
                  world.language().say("cards"),
                  world.language().say("player")));
    }
    Map<String, List<String>> piles = new LinkedHashMap<>();
    for (List<String> row : rows.subList(1, rows.size())) {
      String player = columns.contains("player") ? row.get(columns.indexOf("player")) : "";
      String pile = row.get(columns.indexOf("pile")) + (player.isEmpty() ? "" : " of " + player);
      String names = row.get(columns.indexOf("cards"));
      if (piles.put(pile, names.equals("-") ? List.of() : StepText.moves(names)) != null) {
        throw new StepFailure("the table has the pile " + pile + " twice");
      }
    }
    return piles;
  }

  private static Cards cardsIn(State state) {
    return state.builtIn(Cards.class).findFirst().orElseThrow(CardSteps::noPiles);
  }

  private static StepFailure noPiles() {
    return new StepFailure("this step is for a game whose pack.yaml declares \"piles\"");
  }

  private static <T> T checked(Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (IllegalArgumentException unknown) {
      throw new StepFailure(String.valueOf(unknown.getMessage()));
    }
  }
}
