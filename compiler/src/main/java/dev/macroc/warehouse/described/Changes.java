package dev.macroc.warehouse.described;

import dev.macroc.dialect.Names;
import dev.macroc.sql.parse.SqlScript;
import dev.macroc.sql.tree.Offsets;
import dev.macroc.sql.tree.Statement;
import dev.macroc.sql.tree.Statement.Alteration;
import dev.macroc.sql.tree.TypeName;
import dev.macroc.warehouse.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;

/** What one statement does to the relations that its node can see. */
record Changes(Schema schema, SqlText text) {
  static final String ORIGIN = "an earlier statement";

  private static final Set<String> DEFINITIONS = Set.of("create", "alter", "drop");
  private static final Set<String> BEFORE_TARGET =
      Set.of("into", "overwrite", "table", "view", "exists", "only");

  /** The schema after the statement. */
  Schema apply() {
    if (!DEFINITIONS.contains(text.at(0))) {
      return forgetRows();
    }
    SqlScript script = SqlScript.parse(text.text(), schema.dialect());
    if (!script.errors().isEmpty()) {
      return forgetColumns(script.errors().get(0).message());
    }
    Statement statement = script.statements().get(0);
    if (statement instanceof Statement.Create create) {
      return create(create);
    }
    Schema result = schema;
    if (statement instanceof Statement.Drop drop) {
      for (SqlIdentifier name : drop.names()) {
        result = result.find(tableName(name)).map(result::without).orElse(result);
      }
    } else if (statement instanceof Statement.Alter alter) {
      for (Alteration alteration : alter.alterations()) {
        Changes next = new Changes(result, text);
        result =
            result
                .find(tableName(alter.name()))
                .map(table -> next.alter(table, alteration))
                .orElse(result);
      }
    }
    return result;
  }

  /** Statements are not run, so the rows of a table that one of them writes to become unknown. */
  private Schema forgetRows() {
    Schema result = schema;
    for (int i = 0; i < text.tokens().size(); i++) {
      boolean target =
          Set.of(
                      "into",
                      "overwrite",
                      "table",
                      "update",
                      "merge",
                      "insert",
                      "delete",
                      "truncate",
                      "copy")
                  .contains(text.at(i - 1))
              || (text.at(i - 1).equals("from") && text.at(i - 2).equals("delete"));
      List<String> name = target ? text.nameAt(i).parts() : List.of();
      Optional<Stored> table = name.isEmpty() ? Optional.empty() : result.find(name);
      if (table.isPresent()) {
        result = result.with(changed(table.get(), table.get()::layout));
      }
    }
    return result;
  }

  /** Of a definition that cannot be parsed, only the name of its relation is taken. */
  private Schema forgetColumns(String syntaxError) {
    int index = 1;
    while (index < text.tokens().size()
        && !Set.of("table", "view", "as", "on").contains(text.at(index))) {
      index++;
    }
    String kind = text.at(index);
    while (BEFORE_TARGET.contains(text.at(index))
        || text.at(index).equals("if")
        || text.at(index).equals("not")) {
      index++;
    }
    List<String> parts = text.nameAt(index).parts();
    if (parts.isEmpty() || !BEFORE_TARGET.contains(kind)) {
      return schema;
    }
    if (text.at(0).equals("drop")) {
      return schema.find(parts).map(schema::without).orElse(schema);
    }
    TableName name = schema.find(parts).map(old -> old.name).orElse(TableName.of(parts));
    Gap gap =
        new Gap(
            "macroc cannot read the statement that defines it: " + syntaxError,
            Gap.columnsOf(name.toString()));
    return schema.with(
        table(name, kind, () -> Layout.unknown(List.of(), gap), Changes::unknownRows));
  }

  private Schema create(Statement.Create create) {
    TableName name = tableName(create.name());
    if (create.ifNotExists() && schema.find(name).isPresent()) {
      return schema;
    }
    String type = create.kind().name().toLowerCase(Locale.ROOT);
    List<Statement.ColumnDefinition> columns = create.columns();
    SqlNode query = create.query();
    SqlIdentifier like = create.like();
    if (like != null) {
      Stored source = schema.find(tableName(like)).orElse(null);
      Gap gap =
          new Gap(
              "nothing describes " + tableName(like), Gap.columnsOf(tableName(like).toString()));
      return schema.with(
          table(
              name,
              type,
              () -> source != null ? source.layout() : Layout.unknown(List.of(), gap),
              Changes::unknownRows));
    }
    if (query == null
        || (!columns.isEmpty() && columns.stream().allMatch(column -> column.type() != null))) {
      Layout layout = Layout.of(columns.stream().map(this::slot).toList(), ORIGIN);
      return schema.with(
          table(name, type, () -> layout, query == null ? Stored::blank : Changes::unknownRows));
    }
    String sql = text.text().substring(Offsets.start(query), Offsets.end(query));
    return schema.with(
        table(
            name,
            type,
            () ->
                renamed(
                    Inference.of(sql, schema).layout(name.toString(), Gap.columnsOfQuery(sql)),
                    columns),
            self ->
                columns.isEmpty()
                    ? schema
                        .engine()
                        .build(self, SqlText.split(schema.dialect(), sql).get(0), schema)
                    : unknownRows(self)));
  }

  /** A view may list names for the first of its query's columns. */
  private Layout renamed(Layout layout, List<Statement.ColumnDefinition> names) {
    List<Layout.Slot> slots = layout.slots();
    return layout
        .from(ORIGIN)
        .with(
            IntStream.range(0, slots.size())
                .mapToObj(
                    i ->
                        i < names.size()
                            ? slots.get(i).named(columnName(names.get(i).name()))
                            : slots.get(i))
                .toList());
  }

  private Schema alter(Stored table, Alteration alteration) {
    if (alteration instanceof Alteration.RenameTo rename) {
      TableName to = tableName(rename.name());
      TableName whole =
          new TableName(
              to.database() != null ? to.database() : table.name.database(),
              to.schema() != null ? to.schema() : table.name.schema(),
              to.table());
      return schema.without(table).with(moved(table, whole));
    }
    if (alteration instanceof Alteration.SwapWith swap) {
      return schema
          .find(tableName(swap.name()))
          .map(other -> schema.with(moved(table, other.name)).with(moved(other, table.name)))
          .orElse(schema);
    }
    return schema.with(changed(table, () -> alterColumns(table.layout(), alteration)));
  }

  private Layout alterColumns(Layout layout, Alteration alteration) {
    List<Layout.Slot> slots = new ArrayList<>(layout.slots());
    if (alteration instanceof Alteration.AddColumn add) {
      Layout.Slot added = slot(add.column());
      if (slots.stream().noneMatch(slot -> slot.name().equals(added.name()))) {
        slots.add(added);
      }
    } else if (alteration instanceof Alteration.DropColumn drop) {
      layout.find(columnName(drop.column())).ifPresent(slots::remove);
    } else if (alteration instanceof Alteration.RenameColumn rename) {
      replace(layout, slots, rename.column(), old -> old.named(columnName(rename.name())));
    } else if (alteration instanceof Alteration.ChangeType change) {
      replace(
          layout,
          slots,
          change.column(),
          old -> Layout.Slot.typed(schema.dialect(), old.name(), change.type()::text));
    }
    return layout.with(slots).from(ORIGIN);
  }

  private void replace(
      Layout layout,
      List<Layout.Slot> slots,
      SqlIdentifier column,
      UnaryOperator<Layout.Slot> change) {
    layout
        .find(columnName(column))
        .ifPresent(old -> slots.set(slots.indexOf(old), change.apply(old)));
  }

  private Layout.Slot slot(Statement.ColumnDefinition column) {
    TypeName type = column.type();
    String name = columnName(column.name());
    return type != null
        ? Layout.Slot.typed(schema.dialect(), name, type::text)
        : Layout.Slot.untyped(
            name,
            () -> {
              throw new Gap("its definition gives none", List.of())
                  .fault("the type of column " + name);
            });
  }

  private Stored moved(Stored table, TableName name) {
    return table(name, table.type, table::layout, self -> schema.engine().copy(self, table.rows()));
  }

  private Stored changed(Stored table, Supplier<Layout> layout) {
    return table(table.name, table.type, layout, Changes::unknownRows);
  }

  private Stored table(
      TableName name, String type, Supplier<Layout> layout, Function<Stored, Loaded> rows) {
    return new Stored(schema.engine(), name, type, name.toString(), ORIGIN, layout, rows);
  }

  /** No fixture of a relation helps here, so whoever asks offers one for their own query. */
  private static Loaded unknownRows(Stored table) {
    throw new Gap(
            "an earlier statement changed the rows of "
                + table.name
                + ", and macroc does not run it",
            List.of())
        .fault("the rows of " + table.name);
  }

  private TableName tableName(SqlIdentifier name) {
    return TableName.of(
        IntStream.range(0, name.names.size())
            .mapToObj(
                i ->
                    Names.storedRelation(
                        schema.dialect(), name.names.get(i), name.isComponentQuoted(i)))
            .toList());
  }

  private String columnName(SqlIdentifier name) {
    return Names.storedColumn(
        schema.dialect(), String.join(".", name.names), name.isComponentQuoted(0));
  }
}
