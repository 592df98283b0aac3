package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.validate.Term.Role;

/** The place where an expression stands, which decides what it may hold and name. */
enum Clause {
  FROM("FROM"),
  ON("a join's condition"),
  SELECT("the select list"),
  WHERE("WHERE"),
  GROUP_BY("GROUP BY"),
  HAVING("HAVING"),
  QUALIFY("QUALIFY"),
  ORDER_BY("ORDER BY"),
  LIMIT("LIMIT"),
  VALUES("VALUES"),
  SET("SET");

  private final String title;

  Clause(String title) {
    this.title = title;
  }

  /** Whether it may hold an {@code AGGREGATE} or a {@code WINDOW}. */
  boolean takes(Role role) {
    return switch (this) {
      case SELECT, QUALIFY, ORDER_BY -> true;
      case HAVING -> role == Role.AGGREGATE;
      default -> false;
    };
  }

  /** Whether an expression in it may use a name that the select list has defined. */
  boolean seesAliases(Pass pass) {
    return switch (this) {
      case SELECT -> pass.allows(Leniency.ALIAS_IN_SELECT);
      case WHERE -> pass.allows(Leniency.ALIAS_IN_WHERE);
      case GROUP_BY -> pass.allows(Leniency.ALIAS_INSIDE_GROUP_KEY);
      case HAVING, QUALIFY, ORDER_BY -> pass.allows(Leniency.ALIAS_AFTER_GROUPING);
      case FROM, ON, LIMIT, VALUES, SET -> false;
    };
  }

  /** Whether a name that is both an input and an output column may mean the output. */
  boolean mayPreferAliases(Pass pass) {
    return switch (this) {
      case GROUP_BY -> pass.allows(Leniency.ALIAS_BEFORE_GROUP_COLUMN);
      case QUALIFY, ORDER_BY -> pass.allows(Leniency.ALIAS_BEFORE_COLUMN);
      default -> this == HAVING;
    };
  }

  @Override
  public String toString() {
    return title;
  }
}
