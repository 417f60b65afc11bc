package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Problem;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/**
 * What the annotations of a declared type say, with those of the type that it extends.
 *
 * @param name the type's name as its author wrote it
 * @param seenBy the field that holds who may see its facts, if not everyone may
 * @param label how to word a fact, with fields in braces
 * @param bookkeeping whether its facts are of no interest to players
 * @param bookkeepingFields the fields of which the same holds
 * @param effect whether its facts tell what has happened to a player, and are nothing that they
 *     hold
 * @param fields its fields, the inherited first
 * @param place an error that points at the declaration
 */
public record TypeNotes(
    String name,
    boolean lasting,
    @Nullable String seenBy,
    @Nullable String label,
    boolean bookkeeping,
    Set<String> bookkeepingFields,
    boolean effect,
    List<String> fields,
    Function<String, Problem> place) {
  /** A field in a label. */
  public static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");

  private static final List<String> OURS =
      List.of("lasting", "seenBy", "label", "bookkeeping", "effect");
  private static final List<String> OF_DROOLS =
      List.of("role", "propertyReactive", "classReactive", "typesafe", "serialVersionUID");
  private static final List<String> UNSUPPORTED = List.of("expires", "timestamp", "duration");

  /**
   * Reads the annotations, and takes them off, since Drools would look for classes of their names.
   */
  static TypeNotes take(
      AbstractClassTypeDeclarationDescr type,
      ParsedFile file,
      @Nullable TypeNotes parent,
      List<Problem> problems) {
    List<String> fields = new ArrayList<>(parent == null ? List.of() : parent.fields);
    Set<String> quiet = new HashSet<>(parent == null ? Set.of() : parent.bookkeepingFields);
    type.getFields()
        .forEach(
            (name, field) -> {
              fields.add(name);
              if (field
                  .getAnnotations()
                  .removeIf(note -> note.getName().equalsIgnoreCase("bookkeeping"))) {
                quiet.add(name);
              }
              field.getAnnotations().stream()
                  .filter(note -> Scalars.among(note.getName(), OURS).isPresent())
                  .forEach(
                      note ->
                          problems.add(
                              file.error(
                                  field,
                                  "@%s is about a whole fact, not one field: put it on the line after \"declare\""
                                      .formatted(note.getName()))));
            });
    Map<String, String> said = new HashMap<>();
    for (AnnotationDescr note : List.copyOf(type.getAnnotations())) {
      Optional<String> ours = Scalars.among(note.getName(), OURS);
      String value = Objects.toString(note.getSingleValue(), "").strip().replaceAll("^\"|\"$", "");
      ours.ifPresent(name -> said.put(name, value));
      fault(ours.orElse(note.getName()), value, fields)
          .ifPresent(why -> problems.add(file.error(note, why)));
      if (ours.isPresent()) {
        type.getAnnotations().remove(note);
      } else {
        unknown(note.getName())
            .ifPresent(why -> problems.add(Problem.warning(file.locate(note), why)));
      }
    }
    return new TypeNotes(
        Namespaces.asWritten(type.getTypeName()),
        said.containsKey("lasting") || (parent != null && parent.lasting),
        said.getOrDefault("seenBy", parent == null ? null : parent.seenBy),
        said.getOrDefault("label", parent == null ? null : parent.label),
        said.containsKey("bookkeeping") || (parent != null && parent.bookkeeping),
        quiet,
        said.containsKey("effect") || (parent != null && parent.effect),
        fields,
        message -> file.error(type, message));
  }

  private static Optional<String> unknown(String note) {
    return NearWord.to(note, OURS)
        .map(meant -> "did you mean @" + meant + "?")
        .or(
            () ->
                Optional.of("a type can have @" + String.join(", @", OURS))
                    .filter(
                        any ->
                            Scalars.among(note, OF_DROOLS).isEmpty()
                                && !UNSUPPORTED.contains(note)))
        .map(advice -> "@" + note + " means nothing here; " + advice);
  }

  private static Optional<String> fault(String note, String value, List<String> fields) {
    if (UNSUPPORTED.contains(note)) {
      return Optional.of(
          "@"
              + note
              + " does not work here; a rule can delete a fact in the round that it should go");
    }
    Stream<String> named =
        switch (note) {
          case "seenBy" -> Stream.of(value);
          case "label" -> PLACEHOLDER.matcher(value).results().map(found -> found.group(1).strip());
          default -> Stream.empty();
        };
    return named
        .filter(field -> !fields.contains(field))
        .findFirst()
        .map(
            field ->
                "@%s needs a field of this type, and there is no \"%s\"%s"
                    .formatted(note, field, NearWord.hint(field, fields)));
  }
}
