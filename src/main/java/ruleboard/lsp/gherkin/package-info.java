/** Help with features. */
package ruleboard.lsp.gherkin;
