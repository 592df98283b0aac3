package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Lexer;
import dev.macroc.jinja.syntax.Piece;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A macro, a generic test or a materialization. It is parsed when it is first needed, and any
 * number of threads may call it. Its free names are those of the renderer that is running.
 */
public final class Macro implements Callable {
  /** A parameter, and its default as it is written. */
  public record Parameter(String name, @Nullable String defaultText) {}

  private final Block block;
  private final Limits limits;
  private final String name;

  /** Two threads may both parse, which is cheaper than making one wait. */
  private volatile @Nullable Template definition;

  private Macro(Block block, Limits limits) {
    this.block = block;
    this.limits = limits;
    this.name = nameOf(block);
  }

  /**
   * The macro that a {@code macro}, {@code test}, {@code data_test} or {@code materialization}
   * block defines.
   *
   * @throws dev.macroc.diagnostic.Fault if a materialization's opening tag is malformed
   */
  public static Macro of(Block block) {
    return of(block, Limits.DEFAULT);
  }

  /** As {@link #of(Block)}, with another limit on nesting. */
  public static Macro of(Block block, Limits limits) {
    return new Macro(block, limits);
  }

  private static String nameOf(Block block) {
    if (!block.tag().equals("materialization")) {
      return DefinitionTag.qualify(block.tag(), block.name());
    }
    Span opening = block.whole().file().span(block.whole().start(), block.body().start());
    return DefinitionTag.name(block.tag(), Tokens.afterName((Piece.Tag) Lexer.lex(opening).get(0)));
  }

  /** dbt's name: {@code test_X} for a test, and {@code materialization_X_ADAPTER}. */
  public String name() {
    return name;
  }

  public Block block() {
    return block;
  }

  /** Whether it ships inside macroc. */
  public boolean isBuiltIn() {
    return block.whole().file().isBuiltIn();
  }

  /**
   * Parses the macro now, if that has not been done.
   *
   * @throws dev.macroc.diagnostic.Fault at the first mistake, as does each method below
   */
  public void parse() {
    definition();
  }

  public List<Parameter> parameters() {
    List<Parameter> parameters = new ArrayList<>();
    for (Routine.Parameter parameter : routine().parameters()) {
      Span written = parameter.written();
      parameters.add(new Parameter(parameter.name(), written == null ? null : written.text()));
    }
    return parameters;
  }

  /** See {@link Template#names()}. */
  public List<NameUse> names() {
    return definition().names();
  }

  /** See {@link Template#branches()}. */
  public List<Span> branches() {
    return definition().branches();
  }

  /** Calls the macro from inside a render. To start one, use {@link Renderer#call}. */
  @Override
  public Object call(Arguments arguments) {
    Interpreter interpreter = Interpreter.running();
    return interpreter.enter(() -> interpreter.runMacro(this, arguments));
  }

  @Override
  public String typeName() {
    return "MacroGenerator";
  }

  @Override
  public String repr() {
    return "<macro " + name + ">";
  }

  Routine routine() {
    return ((DefinitionTag) definition().body().firstTag()).routine();
  }

  private Template definition() {
    Template parsed = definition;
    if (parsed == null) {
      parsed = Template.parse(block.whole(), limits);
      definition = parsed;
    }
    return parsed;
  }
}
