/** A designer's questions, each answered by some playtests. */
@NullMarked
package ruleboard.analysis.study;

import org.jspecify.annotations.NullMarked;
