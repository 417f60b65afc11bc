package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.no.Og;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ruleboard.facts.Fact;
import ruleboard.facts.FactType;

/** The steps that set and check lasting facts, in every language. Public for Cucumber. */
@SuppressWarnings("UnicodeInCode") // It cannot be suppressed for an import, hence the full names.
public final class FactSteps {
  private final World world;

  public FactSteps(World world) {
    this.world = world;
  }

  @Given("these/this {string} fact(s)(:)")
  @Og("disse {string}-faktaene(:)")
  @io.cucumber.java.da.Og("disse {string}-fakta(:)")
  @io.cucumber.java.zh_cn.而且("有这些( ){string}( )事实(:)(：)")
  public void addFacts(String type, DataTable table) {
    world.run(() -> give(type, table, false));
  }

  @Given("only these/this {string} fact(s)(:)")
  @Og("bare disse {string}-faktaene(:)")
  @io.cucumber.java.da.Og("kun disse {string}-fakta(:)")
  @io.cucumber.java.zh_cn.而且("只有这些( ){string}( )事实(:)(：)")
  public void setFacts(String type, DataTable table) {
    world.run(() -> give(type, table, true));
  }

  @Then("the {string} fact(s) are(:)/is(:)")
  @Og("er {string}-faktaene(:)")
  @io.cucumber.java.da.Og("er {string}-fakta(:)")
  @io.cucumber.java.zh_cn.而且("{string}( )事实是(:)(：)")
  public void factsAre(String name, DataTable table) {
    world.run(
        () -> {
          FactType type = FactTable.typeNamed(world.setup().game(), name);
          List<Fact> facts = FactTable.factsOf(type, world.match().state());
          Set<String> fields = new LinkedHashSet<>(type.fields().keySet());
          facts.forEach(fact -> fields.addAll(fact.fields().keySet()));
          new FactTable(type, fields, StepText.cells(table)).expect(facts);
        });
  }

  @Then("there is/are no {string} fact(s)")
  @Og("finnes det ingen {string}-fakta")
  @io.cucumber.java.da.Og("findes der ingen {string}-fakta")
  @io.cucumber.java.zh_cn.而且("没有( ){string}( )事实")
  public void noFacts(String name) {
    world.run(
        () -> {
          List<Fact> facts =
              FactTable.factsOf(
                  FactTable.typeNamed(world.setup().game(), name), world.match().state());
          if (!facts.isEmpty()) {
            throw new StepFailure(
                "there is " + facts.stream().map(Fact::toString).collect(joining("\nand ")));
          }
        });
  }

  private void give(String name, DataTable cells, boolean only) {
    FactType type = FactTable.typeNamed(world.setup().game(), name);
    FactTable table =
        new FactTable(
            type,
            type.declared() ? type.fields().keySet() : StepText.cells(cells).get(0),
            StepText.cells(cells));
    world
        .ownPart()
        .arrange(
            facts -> {
              if (only) {
                facts.removeAll(type);
              }
              table.addTo(facts);
            });
  }
}
