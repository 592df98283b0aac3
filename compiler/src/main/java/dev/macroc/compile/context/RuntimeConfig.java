package dev.macroc.compile.context;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.project.CopyOnRead;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Project;
import java.util.Map;

/**
 * The little of dbt's undocumented project object that packages are known to read. The rest is
 * refused.
 *
 * @param extras further fields, which the adapter knows
 */
record RuntimeConfig(Project project, DbtPackage owner, Map<?, ?> extras) implements PyObject {
  RuntimeConfig(Project project, DbtPackage owner) {
    this(project, owner, Map.of());
  }

  @Override
  public String typeName() {
    return "RuntimeConfig";
  }

  @Override
  public Object attribute(String name) {
    Object extra = extras.get(name);
    return extra != null
        ? extra
        : switch (name) {
          case "project_name" -> owner.name();
          case "version" -> owner.settings().get("version").value();
          case "project_root" -> owner.root().toString();
          case "target_path" -> owner.settings().get("target-path").stringOr("target");
          case "target_name", "profile_name", "threads" ->
              Py.orNone(project.target().settings().get(name));
          case "cli_vars" -> CopyOnRead.of(project.invocation().vars());
          case "vars" ->
              Dict.of(
                  "vars",
                  owner.vars().dict(),
                  "to_dict",
                  Builtin.of("to_dict()", args -> owner.vars().dict()));
          case "dependencies" -> {
            Dict packages = new Dict();
            project
                .packages()
                .all()
                .forEach(each -> packages.put(each.name(), new RuntimeConfig(project, each)));
            yield packages;
          }
          default ->
              throw new Fault(
                  "unsupported",
                  "macroc does not have '" + name + "' of dbt's internal project object");
        };
  }
}
