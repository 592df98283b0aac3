package dev.macroc.jinja;

import dev.macroc.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** Advice on a name that is not defined. The fault may come long after the name was read. */
final class UndefinedNames {
  private static final String SUFFIX = "' is undefined";

  private UndefinedNames() {}

  /** Adds advice if the diagnostic is about an undefined name. */
  static Diagnostic advise(Diagnostic diagnostic, List<String> variables, Globals globals) {
    String message = diagnostic.message();
    if (!diagnostic.code().equals("undefined") || !message.endsWith(SUFFIX)) {
      return diagnostic;
    }
    String name = message.substring(1, message.length() - SUFFIX.length());
    if (variables.contains(DefinitionTag.MACRO_PREFIX + name)) {
      return diagnostic.note("dbt cannot call a macro that is defined here: move it to macros/");
    }
    List<String> known = new ArrayList<>(variables);
    known.add("return");
    known.addAll(dev.macroc.jinja.library.Globals.names());
    globals.names().forEach(known::add);
    return diagnostic.suggest(name, known);
  }
}
