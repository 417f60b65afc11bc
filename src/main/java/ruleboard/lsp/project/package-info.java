/** The editor's folders and open files, and the game that each file belongs to. */
package ruleboard.lsp.project;
