package dev.macroc.jinja;

import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.expression.Symbols;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Py;
import java.util.List;

/**
 * {@code macro} and dbt's tags like it. dbt puts a prefix on the name that it defines, which is why
 * a macro that is written in a model cannot be called there by its own name.
 */
final class DefinitionTag extends Statement {
  static final String MACRO_PREFIX = "dbt_macro__";

  private final String variable;
  private final int slot;
  private final Routine routine;

  DefinitionTag(TagSite site) {
    super(site);
    boolean docs = site.name().equals("docs");
    String name = name(site.name(), site.tokens());
    variable = (docs ? "dbt_docs__" : MACRO_PREFIX) + name;
    slot = site.scope().store(variable);
    Scope inner = site.scope().routine();
    List<Routine.Parameter> parameters =
        docs || site.name().equals("materialization")
            ? List.of()
            : Routine.parameters(site.tokens(), inner);
    routine = new Routine(name, parameters, inner, site);
  }

  /** The name under which dbt keeps what a tag defines, given the name that is written. */
  static String qualify(String tag, String name) {
    return tag.equals("test") || tag.equals("data_test") ? "test_" + name : name;
  }

  /** Reads the name, and with a materialization the options that follow it. */
  static String name(String tag, Tokens tokens) {
    String name = tokens.expectName().text();
    return tag.equals("materialization")
        ? "materialization_" + name + "_" + adapter(tokens)
        : qualify(tag, name);
  }

  private static String adapter(Tokens tokens) {
    String adapter = "default";
    while (tokens.skip(",")) {
      if (tokens.skip("adapter")) {
        tokens.expect("=");
        if (!tokens.at(Kind.STRING)) {
          throw tokens.expected("an adapter's name in quotes");
        }
        adapter = Py.str(tokens.literal());
      } else if (tokens.skip("supported_languages")) {
        tokens.expect("=");
        new ExpressionParser(tokens, new Scope(new Symbols(Limits.DEFAULT.nesting()))).expression();
      } else if (!tokens.skip("default")) {
        throw tokens.expected("'default', 'adapter' or 'supported_languages'");
      }
    }
    return adapter;
  }

  Routine routine() {
    return routine;
  }

  @Override
  void execute(Interpreter interpreter) {
    interpreter.activation().set(slot, new Closure(routine, Py.repr(variable), interpreter));
  }
}
