/** What the assistants of all three languages give, in offsets and plain words. */
package ruleboard.lsp.assist;
