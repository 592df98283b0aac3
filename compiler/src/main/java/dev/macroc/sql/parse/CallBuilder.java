package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.FunctionCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Collects the parts of a {@link FunctionCall} as the grammar meets them. */
final class CallBuilder {
  final List<SqlNode> arguments = new ArrayList<>();
  final List<String> others = new ArrayList<>(0);
  SqlIdentifier identifier;
  boolean distinct;
  List<SqlNode> orderBy = List.of();
  List<SqlNode> withinGroup = List.of();
  @Nullable SqlNode filter;
  @Nullable SqlNode over;

  CallBuilder(SqlIdentifier identifier) {
    this.identifier = identifier;
  }

  String name() {
    return identifier.names.get(identifier.names.size() - 1).toLowerCase(Locale.ROOT);
  }

  boolean is(String name) {
    return identifier.isSimple() && identifier.getSimple().equalsIgnoreCase(name);
  }

  void rename(String name) {
    identifier = new SqlIdentifier(name, identifier.getParserPosition());
  }

  /** Whether {@code keyword} stands for a comma, as in {@code substring(s from 2 for 3)}. */
  boolean isSeparatedBy(Token keyword) {
    return switch (keyword.word) {
      case "from", "for" -> is("substring") || is("substr") || is("overlay");
      case "placing" -> is("overlay");
      case "escape" -> is("substring");
      default -> false;
    };
  }

  /** In {@code substring(s for 3)} the second argument is not the start. */
  void separatedBy(Token keyword) {
    if (keyword.is("for") && arguments.size() == 1) {
      others.add("FOR");
    }
  }

  /** Postgres's XML and SQL/JSON functions each have a grammar of their own, which is not read. */
  boolean hasOwnGrammar() {
    return switch (name()) {
      case "xmlelement", "xmlexists", "xmlforest", "xmlparse", "xmlpi", "xmlroot" -> true;
      case "xmlserialize", "xmltable", "json_table", "json_exists", "json_query" -> true;
      case "json_value", "json_object", "json_array", "json_objectagg", "json_arrayagg" -> true;
      default -> false;
    };
  }

  FunctionCall build(SqlParserPos position, Dialect dialect) {
    DateParts.resolve(name(), arguments, dialect);
    var clauses =
        new FunctionCall.Clauses(distinct, orderBy, withinGroup, filter, over, List.copyOf(others));
    return new FunctionCall(position, identifier, arguments, clauses);
  }
}
