/** What the studio's page and a hosted seat's share: frames, questions, news and files. */
package ruleboard.pages;
