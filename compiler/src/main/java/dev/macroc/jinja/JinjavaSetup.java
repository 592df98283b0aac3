package dev.macroc.jinja;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.interpret.Context;
import com.hubspot.jinjava.lib.fn.ELFunctionDefinition;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.output.RenderedOutputNode;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one Jinjava of the process. It knows only our tags, and its expression language is never
 * entered. Nothing here changes once it is built, so all threads share it.
 */
final class JinjavaSetup {
  /** With no node processors, which would write to the shared context. */
  static final JinjavaConfig CONFIG = JinjavaConfig.newBuilder().withProcessors(null).build();

  static final Jinjava ENGINE = new Engine();

  /** Stands in for the output of a node that has written to the interpreter's buffer. */
  static final RenderedOutputNode WRITTEN = new RenderedOutputNode("");

  private JinjavaSetup() {}

  private static final class Engine extends Jinjava {
    private final Context context = new Jinja2Context(super.getGlobalContext());

    Engine() {
      super(CONFIG);
    }

    @Override
    public Context getGlobalContext() {
      return context;
    }
  }

  private static final class Jinja2Context extends Context {
    Jinja2Context(Context parent) {
      super(parent);
    }

    @Override
    public @Nullable Tag getTag(String name) {
      return Outline.tagNamed(name);
    }

    /** Each new interpreter would otherwise copy all of Jinjava's functions. */
    @Override
    public Collection<ELFunctionDefinition> getAllFunctions() {
      return List.of();
    }
  }
}
