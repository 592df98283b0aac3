package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import com.google.common.collect.Iterables;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * The columns and constraints of a YAML entry, in the shape that templates and the manifest see.
 */
public final class Columns {
  private static final Set<String> NOT_KEPT = Set.of("tests", "data_tests", "dimension", "entity");

  private Columns() {}

  /** The tags of an entry or a column, which may stand in two places. */
  public static List<String> tags(Yaml entry) {
    if (!entry.has("tags") && !entry.has("config")) {
      return List.of();
    }
    Set<String> tags = new LinkedHashSet<>(entry.get("tags").strings());
    tags.addAll(entry.get("config").get("tags").strings());
    return List.copyOf(tags);
  }

  /** The tests of an entry or a column, under either of their names. */
  public static List<Yaml> tests(Yaml entry) {
    return entry.get("data_tests").or(entry.get("tests")).items();
  }

  /** An entry's columns. One that is listed twice has its first place and its last description. */
  public static List<Yaml> distinct(Yaml entry) {
    Map<Object, Yaml> byName = new LinkedHashMap<>();
    entry.get("columns").items().forEach(column -> byName.put(column.get("name").value(), column));
    return List.copyOf(byName.values());
  }

  static Dict meta(Yaml entry) {
    Dict meta = entry.get("meta").dict();
    meta.putAll(entry.get("config").get("meta").dict());
    return meta;
  }

  static Dict byName(Yaml entry, UnaryOperator<Dict> finish) {
    Dict columns = new Dict();
    for (Yaml column : entry.get("columns").items()) {
      String name = column.require("name").string();
      Dict meta = meta(column);
      List<String> tags = tags(column);
      Dict fields =
          Dict.of(
              "name", name,
              "description", column.get("description").stringOr(""),
              "meta", meta,
              "data_type", Py.orNone(column.get("data_type").stringOrNull()),
              "constraints", constraints(column, false, finish),
              "quote", column.get("quote").value(),
              "config", Dict.of("meta", meta, "tags", tags),
              "tags", tags,
              "granularity", column.get("granularity").value(),
              "dimension", NONE,
              "entity", NONE,
              "doc_blocks", List.of());
      column
          .entries()
          .forEach(
              (key, value) -> {
                if (!fields.containsKey(key) && !NOT_KEPT.contains(key)) {
                  fields.put(key, value.value());
                }
              });
      columns.put(name, finish.apply(fields));
    }
    return columns;
  }

  static List<Object> constraints(Yaml owner, boolean ofModel, UnaryOperator<Dict> finish) {
    List<Object> constraints = new ArrayList<>();
    for (Yaml written : owner.get("constraints").items()) {
      Dict fields =
          Dict.of(
              "type",
              NONE,
              "name",
              NONE,
              "expression",
              NONE,
              "warn_unenforced",
              true,
              "warn_unsupported",
              true,
              "to",
              NONE,
              "to_columns",
              List.of());
      if (ofModel) {
        fields.put("columns", List.of());
      }
      fields.replaceAll(
          (key, fallback) ->
              written.has(Py.str(key)) ? written.get(Py.str(key)).value() : fallback);
      constraints.add(finish.apply(fields));
    }
    return constraints;
  }

  /** The {@code to} of each foreign key, which is a call of {@code ref} or {@code source}. */
  public static List<Yaml> foreignKeyTargets(Yaml entry) {
    List<Yaml> targets = new ArrayList<>();
    for (Yaml owner : Iterables.concat(List.of(entry), entry.get("columns").items())) {
      for (Yaml constraint : owner.get("constraints").items()) {
        if (constraint.has("to")) {
          targets.add(constraint.get("to"));
        }
      }
    }
    return targets;
  }

  /** The key that constraints declare, or else the one that uniqueness tests imply. */
  static List<String> primaryKey(Yaml entry) {
    for (Yaml constraint : entry.get("constraints").items()) {
      if (isPrimaryKey(constraint)) {
        return constraint.get("columns").strings();
      }
    }
    Set<String> unique = new TreeSet<>();
    Set<String> present = new TreeSet<>();
    for (Yaml test : tests(entry)) {
      Yaml body = test.isMapping() ? test.get("dbt_utils.unique_combination_of_columns") : test;
      if (body.isMapping()) {
        unique.addAll(body.get("arguments").or(body).get("combination_of_columns").strings());
      }
    }
    for (Yaml column : entry.get("columns").items()) {
      String name = column.require("name").string();
      if (Iterables.any(column.get("constraints").items(), Columns::isPrimaryKey)) {
        return List.of(name);
      }
      if (hasTest(column, "unique")) {
        unique.add(name);
      }
      if (hasTest(column, "not_null")) {
        present.add(name);
      }
    }
    present.retainAll(unique);
    return List.copyOf(present.isEmpty() ? unique : present);
  }

  private static boolean isPrimaryKey(Yaml constraint) {
    return constraint.get("type").value().equals("primary_key");
  }

  private static boolean hasTest(Yaml column, String name) {
    for (Yaml test : tests(column)) {
      if (test.isMapping() ? test.entries().containsKey(name) : test.value().equals(name)) {
        return true;
      }
    }
    return false;
  }
}
