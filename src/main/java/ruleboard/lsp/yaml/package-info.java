/** Help with boards and {@code pack.yaml}. */
package ruleboard.lsp.yaml;
