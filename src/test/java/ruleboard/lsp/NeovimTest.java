package ruleboard.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.scenario.Scenarios;
import ruleboard.text.Texts;

/** A real editor, set up with the manual's own lines. */
@Tag("browser")
class NeovimTest {
  private static final String USER =
      """
      vim.cmd("edit fan/fan.drl")
      vim.cmd("%s/at.has/at.hass/")
      assert(vim.wait(120000, function() return #vim.diagnostic.get(0) > 0 end, 100), "no problem is shown")
      local problem = vim.diagnostic.get(0)[1]
      io.stdout:write(problem.lnum + 1, ": ", vim.fn.getline(problem.lnum + 1):sub(problem.col + 1, problem.end_col), "\\n")

      vim.api.nvim_buf_set_lines(0, 4, 5, true, { "    $robot : Robot( dam" })
      vim.api.nvim_win_set_cursor(0, { 5, 0 })
      local place = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 4, character = 23 } }
      local answer = vim.lsp.buf_request_sync(0, "textDocument/completion", place, 60000)
      for _, item in ipairs(select(2, next(answer)).result.items) do
        if vim.startswith(item.label, "dam") then vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16") end
      end
      io.stdout:write(vim.fn.getline(5), "\\n")
      """;

  @Test
  void itShowsAProblemAndCompletesAField(@TempDir Path home) throws Exception {
    Path games = Files.move(Fan.saveIn(home), home.resolve("games")).toRealPath();
    Scenarios.write(games, "fan/fan.drl", Fan.text("fan.drl"));
    Path init =
        Scenarios.write(
            home,
            "init.lua",
            StringUtils.substringBetween(
                Files.readString(Path.of("docs/editors.md")), "```lua\n", "```"));
    Path launcher =
        Scenarios.write(
            home,
            "bin/ruleboard",
            "#!/bin/sh\nexec "
                + Client.java().stream().map(Texts::forShell).collect(joining(" "))
                + " \"$@\"\n");
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    ProcessBuilder builder =
        new ProcessBuilder(
                "nvim",
                "--headless",
                "-n",
                "-i",
                "NONE",
                "-u",
                init.toString(),
                "-c",
                "luafile " + Scenarios.write(home, "user.lua", USER),
                "-c",
                "qa!")
            .directory(games.toFile())
            .redirectErrorStream(true);
    builder.environment().put("HOME", games.getParent().toString());
    builder
        .environment()
        .merge(
            "PATH",
            launcher.getParent().toString(),
            (path, own) -> own + File.pathSeparator + path);

    Process editor = builder.start();

    assertThat(new String(editor.getInputStream().readAllBytes(), UTF_8))
        .contains("5: hass\n", "$robot : Robot( damage\n");
  }
}
