package dev.macroc.jinja;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.value.PyError;

/** The tags that load other templates, which fail in dbt when they run, and {@code autoescape}. */
final class RefusedTag extends Statement {
  RefusedTag(TagSite site) {
    super(site);
    site.parser().expression();
    if (site.name().equals("autoescape")) {
      site.wholeBody(site.scope().child());
    }
  }

  @Override
  void execute(Interpreter interpreter) {
    if (getName().equals("autoescape")) {
      throw PyError.unsupported("the 'autoescape' tag");
    }
    throw Diagnostic.error("no-loader", "'" + getName() + "' cannot load a file in a dbt project")
        .note("put shared Jinja in a macro, which every model can call")
        .fault();
  }
}
