/** The language server: the protocol, and nothing of any one language. */
package ruleboard.lsp;
