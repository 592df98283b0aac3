package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What a host sees of templates, macros and renders. */
class RendererTest {
  @Test
  void macrosHaveDbtsNames() {
    Fixture fixture =
        new Fixture(
            """
            {% test a(model) %}{% endtest %} {% data_test b(model) %}{% enddata_test %}
            {%- materialization c, default -%} {% endmaterialization %}
            {% materialization c, adapter='spark', supported_languages=['sql'] %}
            {% endmaterialization %}
            """);
    assertThat(fixture.names())
        .contains("test_a", "test_b", "materialization_c_default", "materialization_c_spark");
  }

  @Test
  void aMacroIsParsedOnlyWhenNeeded() {
    Macro broken = new Fixture("{% macro m() %}{{ + }}{% endmacro %}").macro("m");
    assertThatExceptionOfType(Fault.class).isThrownBy(broken::parse);
  }

  @Test
  void templatesOfOneOutlineKeepTheirOwnContent() {
    assertThat(List.of("a{% if 1 %}{{ 2 }}{% endif %}", "b{% if 3 %}{{ 4 }}{% endif %}"))
        .map(model -> new Fixture("").render(model, RenderOptions.DEFAULT).text())
        .containsExactly("a2", "b4");
  }

  @Test
  void aShortLazyTemplateKeepsItsTreeOnlyPastTwoUses() {
    LazyTemplate lazy = new LazyTemplate(Fixture.parse("{{ m() }}").span());
    assertThat(lazy.template()).isNotSameAs(lazy.template());
    assertThat(lazy.names()).extracting(NameUse::name).containsExactly("m");
    assertThat(lazy.template()).isSameAs(lazy.template());
  }

  @Test
  void parametersKeepTheTextOfTheirDefaults() {
    Macro macro = new Fixture("{% macro m(a, b=['x',  1], c=(1, 2)) %}{% endmacro %}").macro("m");
    assertThat(macro.parameters())
        .containsExactly(
            new Macro.Parameter("a", null),
            new Macro.Parameter("b", "['x',  1]"),
            new Macro.Parameter("c", "(1, 2)"));
  }

  @Test
  void namesAreThoseThatTheTemplateDoesNotDefine() {
    Template template =
        Fixture.parse(
            "{% set a = a.b %}{% for c in p.m(a).x %}{{ c.d }}{{ loop.last }}{% endfor %}");
    assertThat(template.names())
        .extracting(NameUse::name, use -> use.span().column(), NameUse::called)
        .containsExactly(tuple("a.b", 12, false), tuple("p.m", 30, true));
  }

  @Test
  void oneMacroServesManyThreadsEachWithItsOwnGlobals() {
    Macro shared = new Fixture("{% macro m() %}{{ return(node) }}{% endmacro %}").macro("m");
    List<Object> results =
        LongStream.range(0, 200)
            .parallel()
            .mapToObj(n -> new Renderer(new Fixture("").with("node", n), RenderOptions.DEFAULT))
            .map(renderer -> renderer.call(shared, Arguments.EMPTY))
            .toList();
    assertThat(results).isEqualTo(LongStream.range(0, 200).boxed().toList());
  }

  @Test
  void aHostFunctionKnowsWhereItIsAndMayRenderAgain() {
    Fixture globals = new Fixture("{% macro m() %}<{{ host(1 + 1) }}>{% endmacro %}");
    Renderer renderer = new Renderer(globals, RenderOptions.DEFAULT);
    Callable host =
        arguments -> {
          String inner = renderer.render(Fixture.parse("{{ range(1) | list }}")).text();
          return inner + renderer.position().text() + renderer.stack().get(0).macro();
        };
    globals.with("host", host);
    assertThat(renderer.render(Fixture.parse("a{{ m() }}b")).text())
        .isEqualTo("a<[0]host(1 + 1)m>b");
    assertThat(renderer.position()).isNull();
  }

  @Test
  void aHostsFaultIsPlacedAndLeavesTheRendererUsable() {
    Callable host =
        arguments -> {
          throw new Fault("refused", "no");
        };
    Fixture globals = new Fixture("{% macro m() %}x{{ 1 ~ host() }}{% endmacro %}");
    Renderer renderer = new Renderer(globals.with("host", host), RenderOptions.DEFAULT);
    Fault fault =
        catchThrowableOfType(Fault.class, () -> renderer.render(Fixture.parse("y{{ m() }}")));
    assertThat(fault.diagnostic().span().text()).isEqualTo("host()");
    assertThat(fault.diagnostic().stack()).extracting(Frame::macro).containsExactly("m");
    assertThat(renderer.render(Fixture.parse("{{ 1 }}")).text()).isEqualTo("1");
    assertThat(renderer.stack()).isEmpty();
  }

  @Test
  void aBugInAHostFunctionIsAFaultToo() {
    Callable host = arguments -> arguments.positional().get(3);
    Fixture globals = new Fixture("").with("host", host);
    Fault fault =
        catchThrowableOfType(
            Fault.class, () -> globals.render("{% do host() %}", RenderOptions.DEFAULT));
    assertThat(fault.diagnostic().code()).isEqualTo("internal");
    assertThat(fault.diagnostic().span().text()).isEqualTo("host()");
  }

  @Test
  void anObserverHearsCallsAndBranches() {
    List<String> heard = new ArrayList<>();
    RenderObserver observer =
        new RenderObserver() {
          @Override
          public void macroCalled(Macro macro, Span callSite, Object result) {
            heard.add(callSite.text() + " gave " + result);
          }

          @Override
          public void branchTaken(Span branch) {
            heard.add(branch.text());
          }
        };
    Fixture globals = new Fixture("{% macro m(x) %}{{ 'a' if x else 'b' }}{% endmacro %}");
    String model = "{% for i in [0] %}{% if i %}{% else %}{{ m(i) }}{% endif %}{% endfor %}";
    globals.render(model, RenderOptions.DEFAULT.withObserver(observer));
    assertThat(heard).containsExactly("{% for i in [0] %}", "{% else %}", "'b'", "m(i) gave b");
    assertThat(Fixture.parse(model).branches())
        .extracting(Span::text)
        .containsExactly("{% for i in [0] %}", "{% if i %}", "{% else %}");
    assertThat(globals.macro("m").branches()).extracting(Span::text).containsExactly("'a'", "'b'");
  }
}
