package dev.macroc.sql.validate;

import com.google.common.collect.Lists;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** An expression whose names are resolved. The rules for grouping and windows read these. */
final class Term {
  enum Role {
    /** A column of this query's tables. */
    COLUMN,
    /** A column of an outer query. */
    OUTER,
    /** A name that may mean several things, or nothing. */
    UNSURE,
    CONSTANT,
    /** A use of the select list's item that is its only operand. */
    ALIAS,
    SCALAR,
    /** A call of an unknown function, which may be an aggregate. */
    OPAQUE,
    AGGREGATE,
    WINDOW,
    /** Its operands are this query's columns that it uses. */
    SUBQUERY,
    /** Something that stands for several columns. */
    COLUMNS;

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    private int bit() {
      return 1 << ordinal();
    }
  }

  /** The label of a column. {@code source} is null when it is not certain whose column it is. */
  record Reference(@Nullable Source source, String key, String name) {}

  final Role role;
  final SqlNode node;

  /** With the operands, what makes two terms the same expression. */
  final Object label;

  final List<Term> operands;
  final Type type;

  /** A bit for the role of this term, and for that of each one in it. */
  private final int roles;

  Term(Role role, SqlNode node, Object label, List<Term> operands, Type type) {
    this.role = role;
    this.node = node;
    this.label = label;
    this.operands = operands;
    this.type = type;
    int all = role.bit();
    for (Term operand : operands) {
      all |= operand.roles;
    }
    this.roles = all;
  }

  static Term leaf(Role role, SqlNode node, Object label, Type type) {
    return new Term(role, node, label, List.of(), type);
  }

  static Term column(SqlNode node, Source source, Column column) {
    return leaf(
        Role.COLUMN, node, new Reference(source, column.key(), column.name()), column.type());
  }

  static Term alias(SqlNode node, Output output) {
    Term target = output.term();
    return new Term(Role.ALIAS, node, output.column().name(), List.of(target), target.type);
  }

  static List<Type> types(List<Term> terms) {
    return Lists.transform(terms, term -> term.type);
  }

  boolean has(Role wanted) {
    return (roles & wanted.bit()) != 0;
  }

  /** The expression itself, if this is an alias of one. */
  Term target() {
    Term term = this;
    while (term.role == Role.ALIAS) {
      term = term.operands.get(0);
    }
    return term;
  }

  /** The outermost terms with this role, and the aliases that stand for one. */
  List<Term> find(Role wanted) {
    List<Term> found = new ArrayList<>();
    collect(wanted, found);
    return found;
  }

  private void collect(Role wanted, List<Term> found) {
    if (!has(wanted)) {
      return;
    }
    if (role == wanted || role == Role.ALIAS) {
      found.add(this);
    } else {
      operands.forEach(operand -> operand.collect(wanted, found));
    }
  }
}
