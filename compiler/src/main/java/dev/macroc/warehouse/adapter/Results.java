package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.warehouse.agate.Table;
import java.util.HashMap;
import java.util.Map;

/** The named results of one render's {@code statement} blocks. */
public final class Results {
  private static final String MAIN = "main";

  /** A result that has been loaded is None here: dbt lets go of all but the main one. */
  private final Map<String, Object> stored = new HashMap<>();

  public Callable storeResult() {
    return Builtin.of(
        "store_result(name, response, agate_table=None)",
        args -> store(args, args.get("response")));
  }

  public Callable storeRawResult() {
    return Builtin.of(
        "store_raw_result(name, message=None, code=None, rows_affected=None, agate_table=None)",
        args ->
            store(
                args,
                new Response(args.get("message"), args.get("code"), args.get("rows_affected"))));
  }

  public Callable loadResult() {
    return Builtin.of("load_result(name)", args -> load(args.str("name")));
  }

  /** Whether a statement called {@code main} has run, as dbt demands of a materialization. */
  public boolean hasMain() {
    return stored.containsKey(MAIN);
  }

  private String store(Args args, Object response) {
    Table table =
        args.has("agate_table") ? args.as("agate_table", Table.class, "a table") : Table.EMPTY;
    Object data = Py.toList(table.rows().stream().map(Tuple::copyOf).toList());
    stored.put(args.str("name"), Dict.of("response", response, "data", data, "table", table));
    return "";
  }

  private Object load(String name) {
    Object result = name.equals(MAIN) ? stored.get(name) : stored.replace(name, NONE);
    if (result == NONE) {
      throw new Fault(
          "result-reloaded", "the result of statement '" + name + "' has already been loaded");
    }
    return Py.orNone(result);
  }
}
