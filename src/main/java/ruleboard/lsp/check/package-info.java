/** Finds problems in the background, with the code of {@code check} and {@code test}. */
package ruleboard.lsp.check;
