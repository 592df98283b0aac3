package dev.macroc.sql.parse;

import static java.util.stream.Collectors.joining;

import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.tree.TypeName;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.parser.SqlParserPos;

/** Prints a statement's tree in prefix form, leaving out whatever is absent, empty or false. */
final class Trees {
  private Trees() {}

  static String print(Object part) {
    if (part instanceof SqlIdentifier name) {
      return IntStream.range(0, name.names.size())
          .mapToObj(
              i -> name.isComponentQuoted(i) ? '"' + name.names.get(i) + '"' : name.names.get(i))
          .collect(joining("."));
    }
    if (part instanceof SqlCharStringLiteral text) {
      return "'" + text.getValueAs(String.class).replace("\n", "⏎") + "'";
    }
    if (part instanceof SqlLiteral literal) {
      return literal.getValue() instanceof Enum<?> symbol
          ? symbol.name()
          : String.valueOf(literal.getValue());
    }
    if (part instanceof SqlIntervalQualifier unit) {
      return "<" + unit.timeFrameName + ">";
    }
    if (part instanceof List<?> list) {
      return list.stream().map(Trees::print).collect(joining(" ", "[", "]"));
    }
    if (part instanceof SqlCall call) {
      return call(call);
    }
    return part instanceof Record record ? record(record) : String.valueOf(part);
  }

  private static String call(SqlCall call) {
    if (call instanceof TypeName type) {
      return "<" + type.name() + (type.parameters().isEmpty() ? "" : type.parameters()) + ">";
    }
    if (call instanceof Star star) {
      String qualifier = star.qualifier() == null ? "" : print(star.qualifier()) + ".";
      return qualifier + "*" + fields(star.modifiers());
    }
    if (call instanceof FunctionCall function) {
      String arguments = call.getOperandList().stream().map(Trees::print).collect(joining(" "));
      return function.name() + "(" + arguments + ")" + fields(function.clauses());
    }
    var operands = new ArrayList<Object>(call.getOperandList());
    if (call instanceof Select select) {
      operands.add(select.distinctOn());
      operands.addAll(new TreeSet<>(select.traits()));
    }
    String name = call instanceof SqlJoin ? "JOIN" : call.getOperator().getName();
    return operands.stream()
        .filter(Trees::isPresent)
        .map(operand -> " " + print(operand))
        .collect(joining("", "(" + name, ")"));
  }

  private static String record(Record record) {
    return record.getClass().getSimpleName() + fields(record);
  }

  private static String fields(Record record) {
    var fields = new ArrayList<String>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        Object value = component.getAccessor().invoke(record);
        if (isPresent(value) && !(value instanceof SqlParserPos)) {
          fields.add(component.getName() + (value.equals(true) ? "" : "=" + print(value)));
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
    return fields.isEmpty() ? "" : "{" + String.join(" ", fields) + "}";
  }

  private static boolean isPresent(Object value) {
    Object plain =
        value instanceof SqlLiteral flag && flag.getValue() != null ? flag.getValue() : value;
    return plain != null
        && !plain.equals(false)
        && !(plain instanceof List<?> list && list.isEmpty());
  }
}
