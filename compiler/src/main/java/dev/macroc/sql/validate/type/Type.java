package dev.macroc.sql.validate.type;

import java.util.Locale;
import java.util.Objects;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * What is known about the type of a value.
 *
 * @param calcite null when the type is unknown, or is one such as JSON that has no rules here
 * @param name the warehouse's name for it, if that is certain
 * @param literal the text of a string literal, which takes its type from where it is used
 */
public record Type(@Nullable RelDataType calcite, @Nullable String name, @Nullable String literal) {
  public static final Type UNKNOWN = new Type(null, null, null);

  SqlTypeName kind() {
    return calcite == null ? SqlTypeName.ANY : calcite.getSqlTypeName();
  }

  /** Whether this is NULL or a string literal. */
  boolean adapts() {
    return literal != null || kind() == SqlTypeName.NULL;
  }

  /** The type that a value has once it is a column, and no longer a literal. */
  public Type settled() {
    if (!adapts()) {
      return this;
    }
    return literal == null ? UNKNOWN : new Type(calcite, name, null);
  }

  /** The same family of types, with no certain name. */
  Type vague() {
    return new Type(calcite, null, literal);
  }

  // Written out, since a record's own are slow until the JVM's second compiler has run.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Type type
        && Objects.equals(calcite, type.calcite)
        && Objects.equals(name, type.name)
        && Objects.equals(literal, type.literal);
  }

  @Override
  public int hashCode() {
    return 31 * Objects.hashCode(name) + Objects.hashCode(literal);
  }

  @Override
  public String toString() {
    if (literal != null) {
      return "'" + literal + "'";
    }
    return name != null ? name : calcite == null ? "?" : kind().name().toLowerCase(Locale.ROOT);
  }
}
