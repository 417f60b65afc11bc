/** Help with DRL. It works from tokens, so a file need not parse. */
package ruleboard.lsp.drl;
