/**
 * Our dialect of Drools' compiler. Drools reads a rule's structure, and hands each expression and
 * consequence to these builders.
 */
@NullMarked
package ruleboard.rules.dialect;

import org.jspecify.annotations.NullMarked;
