package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Token;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Namespace;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.util.ArrayList;
import java.util.List;

/** The left side of an assignment: a name, a namespace's attribute, or a tuple of targets. */
public abstract class Target {
  private Target() {}

  /** The target of {@code set}. Its names exist once it is {@linkplain #declare declared}. */
  public static Target ofAssignment(Tokens tokens, Scope scope) {
    return tuple(tokens, scope, true);
  }

  /** The target of {@code for} or {@code with}. */
  public static Target ofParameters(Tokens tokens, Scope scope) {
    return tuple(tokens, scope, false);
  }

  /** Reads a name that is about to be given a value in {@code scope}. */
  public static String name(Tokens tokens, Scope scope) {
    Token name = tokens.expectName();
    if (PrimaryParser.keywordValue(name.text()) != null) {
      throw Tokens.error(tokens.spanOf(name), "'" + name.text() + "' cannot be assigned to");
    }
    scope.mention(name.text(), false);
    return name.text();
  }

  /** Makes the variables, which are parameters if the scope's owner assigns them on entry. */
  public abstract Target declare(Scope scope, boolean asParameters);

  public abstract void assign(Activation activation, Object value);

  private static Target tuple(Tokens tokens, Scope scope, boolean attributes) {
    Target first = single(tokens, scope, attributes);
    if (!tokens.at(",")) {
      return first;
    }
    List<Target> items = new ArrayList<>(List.of(first));
    while (tokens.skip(",") && !tokens.at(")") && !tokens.at(Kind.END)) {
      items.add(single(tokens, scope, attributes));
    }
    return new Unpacking(items);
  }

  private static Target single(Tokens tokens, Scope scope, boolean attributes) {
    Token first = tokens.current();
    Span place = tokens.spanOf(first);
    if (tokens.skip("(")) {
      int level = scope.symbols().descend(place);
      Target inner = tokens.at(")") ? new Unpacking(List.of()) : tuple(tokens, scope, false);
      scope.symbols().ascendTo(level);
      tokens.expect(")");
      return inner;
    }
    if (attributes && tokens.peek().is(".")) {
      Expression namespace = scope.load(tokens.expectName().text(), place);
      tokens.next();
      return new Member(namespace, tokens.expectName().text());
    }
    if (first.is("loop") && scope.isInLoop()) {
      throw Tokens.error(place, "'loop' cannot be assigned to inside a loop");
    }
    return new Variable(name(tokens, scope), Scope.GLOBAL);
  }

  private static final class Variable extends Target {
    private final String name;
    private final int slot;

    Variable(String name, int slot) {
      this.name = name;
      this.slot = slot;
    }

    @Override
    public Target declare(Scope scope, boolean asParameters) {
      return new Variable(name, asParameters ? scope.parameter(name) : scope.store(name));
    }

    @Override
    public void assign(Activation activation, Object value) {
      activation.set(slot, value);
    }
  }

  private static final class Member extends Target {
    private final Expression owner;
    private final String name;

    Member(Expression owner, String name) {
      this.owner = owner;
      this.name = name;
    }

    @Override
    public Target declare(Scope scope, boolean asParameters) {
      return this;
    }

    @Override
    public void assign(Activation activation, Object value) {
      Object found = owner.evaluate(activation);
      if (!(found instanceof Namespace namespace)) {
        throw PyError.type(
            "only a namespace() can have an attribute set, and '%s' is of type %s"
                .formatted(owner.span().text(), Py.typeName(found)));
      }
      namespace.set(name, value);
    }
  }

  private static final class Unpacking extends Target {
    private final List<Target> items;

    Unpacking(List<Target> items) {
      this.items = items;
    }

    @Override
    public Target declare(Scope scope, boolean asParameters) {
      List<Target> declared = new ArrayList<>();
      for (Target item : items) {
        declared.add(item.declare(scope, asParameters));
      }
      return new Unpacking(declared);
    }

    @Override
    public void assign(Activation activation, Object value) {
      List<Object> values = Py.unpack(value, items.size());
      for (int i = 0; i < items.size(); i++) {
        items.get(i).assign(activation, values.get(i));
      }
    }
  }
}
