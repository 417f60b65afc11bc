package ruleboard.facts;

import java.util.Map;
import java.util.Set;

/**
 * What tools need to know of a type of lasting fact, to set its facts and to check them.
 *
 * @param fields each field's Java type, in order
 * @param subtypes the names of this type and of those that extend it
 * @param declared whether an author declared it
 * @param effect whether its facts tell what has happened to a player, and are nothing that they
 *     hold
 */
public record FactType(
    String name,
    Map<String, Class<?>> fields,
    Set<String> subtypes,
    boolean declared,
    boolean lasting,
    boolean effect) {}
