package dev.macroc.compile.context;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.project.Project;
import dev.macroc.warehouse.adapter.Adapter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** dbt's {@code adapter}: the warehouse's, with {@code dispatch}, which is about macros instead. */
record DispatchingAdapter(Adapter adapter, Mocks macros, Project project) implements PyObject {
  private static final Methods<Mocks> DISPATCH =
      Methods.of(
          DispatchingAdapter::dispatch,
          "dispatch(macro_name, macro_namespace=None, packages=None)");

  private static Object dispatch(Mocks macros, Args args) {
    if (args.has("packages")) {
      throw new Fault(
          "invalid-dispatch", "adapter.dispatch no longer takes 'packages'; pass macro_namespace");
    }
    return macros.dispatch(args.string("macro_name"), args.stringOrNull("macro_namespace"));
  }

  @Override
  public String typeName() {
    return adapter.typeName();
  }

  @Override
  public @Nullable Object attribute(String name) {
    Callable dispatch = DISPATCH.bind(macros, name);
    Object value = dispatch == null ? adapter.attribute(name) : dispatch;
    return name.equals("config") && value instanceof Map<?, ?> settings
        ? new RuntimeConfig(project, project.root(), settings)
        : value;
  }
}
