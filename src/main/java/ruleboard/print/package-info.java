/** A game on paper: sheets of SVG in millimetres, and the vector PDF that is made of them. */
package ruleboard.print;
