package dev.macroc.sql.parse;

import dev.macroc.sql.tree.Select;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Collects the clauses of a {@link Select} as the grammar meets them. */
final class SelectBuilder {
  final List<SqlNode> items = new ArrayList<>();
  final List<SqlNode> distinctOn = new ArrayList<>(0);
  final Set<Select.Trait> traits = EnumSet.noneOf(Select.Trait.class);
  boolean distinct;

  /** Whether something decides the columns that the tree has no place for. */
  boolean opaque;

  @Nullable SqlNode top;
  @Nullable SqlNode from;
  @Nullable SqlNode where;
  @Nullable SqlNodeList groupBy;
  @Nullable SqlNode having;
  @Nullable SqlNodeList windows;
  @Nullable SqlNode qualify;

  SqlNode build(SqlParserPos position) {
    var keywords = new SqlNodeList(position);
    if (distinct) {
      keywords.add(SqlSelectKeyword.DISTINCT.symbol(position));
    }
    var standard =
        new SqlSelect(
            position,
            keywords,
            new SqlNodeList(items, position),
            from,
            where,
            groupBy,
            having,
            windows,
            qualify,
            null,
            null,
            null,
            null);
    var select = new Select(standard, distinctOn, traits);
    return top == null ? select : new SqlOrderBy(position, select, SqlNodeList.EMPTY, null, top);
  }
}
