package dev.macroc.project;

import com.google.common.collect.Iterables;
import dev.macroc.jinja.Globals;
import dev.macroc.jinja.Renderer;
import dev.macroc.jinja.Template;
import dev.macroc.jinja.library.time.PyDate;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Renders the Jinja inside YAML values. */
public final class YamlRenderer implements Globals {
  /** What becomes of a value. */
  public enum Treatment {
    /** It is rendered, and may become a number, a list or any other value. */
    VALUE,
    /** It is rendered to text. */
    TEXT,
    /** It stays as written, with all that is below it. */
    VERBATIM
  }

  private final BaseContext base;
  private final Map<String, Object> extras;

  /** A renderer that has {@code extras}, such as {@code var}, besides dbt's base names. */
  public YamlRenderer(BaseContext base, Map<String, Object> extras) {
    this.base = base;
    this.extras = extras;
  }

  public Yaml render(Yaml yaml) {
    return render(yaml, path -> Treatment.VALUE);
  }

  /** Renders each value as {@code treatment} says, given the keys and indexes that lead to it. */
  public Yaml render(Yaml yaml, Function<List<Object>, Treatment> treatment) {
    return render(yaml, new ArrayList<>(), treatment);
  }

  private Yaml render(Yaml yaml, List<Object> path, Function<List<Object>, Treatment> treatment) {
    Treatment how = path.isEmpty() ? Treatment.VALUE : treatment.apply(path);
    if (how == Treatment.VERBATIM) {
      return yaml;
    }
    if (!yaml.isList() && !yaml.isMapping()) {
      return scalar(yaml, how);
    }
    return yaml.mapChildren(
        (key, child) -> {
          path.add(key);
          Yaml rendered = render(child, path, treatment);
          path.remove(path.size() - 1);
          return rendered;
        });
  }

  private Yaml scalar(Yaml yaml, Treatment how) {
    Object value = yaml.value();
    if (value instanceof PyDate || value instanceof PyDateTime) {
      return Yaml.of(Py.str(value).replace(' ', 'T'), yaml.span());
    }
    if (!(value instanceof String text)) {
      return yaml;
    }
    if (!Template.hasJinja(text)) {
      boolean unchanged = how == Treatment.TEXT || !text.endsWith("\n");
      return unchanged ? yaml : Yaml.of(plainValue(text), yaml.span());
    }
    Template template = Template.parse(yaml.span().holding(text));
    Renderer renderer = new Renderer(this, base.rendering());
    return Yaml.of(
        how == Treatment.TEXT ? renderer.render(template).text() : renderer.renderNative(template),
        yaml.span());
  }

  /** The value of a text with no Jinja in it. As any template does, it loses one final newline. */
  public static String plainValue(String text) {
    return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
  }

  @Override
  public @Nullable Object get(String name) {
    Object extra = extras.get(name);
    return extra == null ? base.get(name) : extra;
  }

  @Override
  public Iterable<String> names() {
    return Iterables.concat(extras.keySet(), base.names());
  }
}
