package dev.macroc.jinja.library.regex;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Unavailable;
import dev.macroc.jinja.value.ValueLimits;

/** What dbt exposes of Python's {@code re} module. Its flags are plain integers here. */
public final class ReModule {
  private static final String SPECIAL = "()[]{}?*+-|^$\\.&~# \t\n\r\f\013";

  private ReModule() {}

  public static Dict create() {
    Dict module =
        Builtin.table(
            ReModule::call,
            "match(pattern, string, flags=0)",
            "fullmatch(pattern, string, flags=0)",
            "search(pattern, string, flags=0)",
            "sub(pattern, repl, string, count=0, flags=0)",
            "subn(pattern, repl, string, count=0, flags=0)",
            "split(pattern, string, maxsplit=0, flags=0)",
            "findall(pattern, string, flags=0)",
            "finditer(pattern, string, flags=0)",
            "compile(pattern, flags=0)",
            "purge()",
            "escape(pattern)");
    for (Flag flag : Flag.values()) {
      module.put(flag.name(), (long) flag.bit);
      module.put(Character.toString(Character.toUpperCase(flag.letter)), (long) flag.bit);
    }
    module.put("NOFLAG", 0L);
    Unavailable.addTo(module, "re", "template", "error", "Pattern", "Match", "RegexFlag");
    return module;
  }

  private static Object call(Args args) {
    return switch (args.function()) {
      case "escape" -> escape(args.string("pattern"));
      case "purge" -> NONE;
      case "compile" -> pattern(args);
      default -> pattern(args).call(args, null);
    };
  }

  private static PyPattern pattern(Args args) {
    if (!(args.get("pattern") instanceof PyPattern compiled)) {
      return PyPattern.compile(args.string("pattern"), args.integer("flags"));
    } else if (args.isTrue("flags")) {
      throw PyError.value("cannot process flags argument with a compiled pattern");
    }
    return compiled;
  }

  private static String escape(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      out.append(SPECIAL.indexOf(text.charAt(i)) < 0 ? "" : "\\").append(text.charAt(i));
    }
    ValueLimits.checkText(out.length());
    return out.toString();
  }
}
