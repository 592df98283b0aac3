package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.SourceMap.Segment;
import dev.macroc.jinja.value.Callable;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceMapTest {
  private static final RenderOptions MAPPED = RenderOptions.DEFAULT.withSourceMap(true);
  private static final String MACROS =
      """
      {% macro inner() %} typo {% endmacro %}
      {% macro outer() %}lost{{ return({'k': inner}['k']()) }}{% endmacro %}
      {% macro wrap() %}({{ caller() }}){% endmacro %}
      {% macro same(sql) %}{{ sql }}{% endmacro %}
      {% macro send() %}{% do host(caller()) %}{% endmacro %}
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          select {# note #} typo;                             model.sql:1:19;  ''
          {{ inner() }};                                      macros.sql:1:21; inner
          a {{ outer() }};                                    macros.sql:1:21; inner outer
          {{ outer() | trim }};                               macros.sql:1:21; inner outer
          {% set q %}a typo{% endset %}b {{ same(q) }};       model.sql:1:14;  ''
          {% set q | trim %}  typo {% endset %}{{ [q][0] }};  model.sql:1:21;  ''
          {% call wrap() %}a typo{% endcall %};               model.sql:1:20;  ''
          {% raw %}{{ typo }}{% endraw %};                    model.sql:1:13;  ''
          """)
  void literalTextIsTracedToItsCharacter(String model, String place, String macros) {
    Segment origin = originOfTypo(new Fixture(MACROS).render(model, MAPPED));
    assertThat(origin.source()).hasToString(place);
    assertThat(origin.source().text()).isEqualTo("typo");
    assertThat(String.join(" ", origin.stack().stream().map(Frame::macro).toList()))
        .isEqualTo(macros);
  }

  @Test
  void computedTextIsTracedToWhereItIsPrinted() {
    Segment origin = originOfTypo(new Fixture(MACROS).render("a {{ inner() ~ 'x' }}", MAPPED));
    assertThat(origin.literal()).isFalse();
    assertThat(origin.source().text()).isEqualTo("{{ inner() ~ 'x' }}");
  }

  @Test
  void crlfShiftsNothing() {
    Segment origin = originOfTypo(new Fixture("").render("a\r\nb\r\n  typo\r\n", MAPPED));
    assertThat(origin.source()).hasToString("model.sql:3:3");
  }

  @Test
  void aHostFunctionCanTraceWhatItIsHanded() {
    Fixture globals = new Fixture(MACROS);
    Renderer renderer = new Renderer(globals, MAPPED);
    List<Rendered> sent = new ArrayList<>();
    Callable host = arguments -> sent.add(renderer.traced((String) arguments.positional().get(0)));
    globals.with("host", host);
    renderer.render(Fixture.parse("{% call send() %}select {{ inner() }}{% endcall %}"));
    assertThat(originOfTypo(sent.get(0)).source()).hasToString("macros.sql:1:21");
  }

  @Test
  void splicingKeepsBothSides() {
    SourceMap whole = SourceMap.verbatim(new SourceFile("model.sql", "with b").whole());
    SourceMap spliced = whole.slice(0, 5).concat(SourceMap.unmapped(3)).concat(whole.slice(5, 6));
    assertThat(spliced.length()).isEqualTo(9);
    assertThat(spliced.locate(0, 9).source().text()).isEqualTo("with ");
    assertThat(spliced.locate(5)).isNull();
    assertThat(spliced.locate(8).source().text()).isEqualTo("b");
    assertThat(spliced.locate(9)).isNull();
  }

  @Test
  void nothingIsRecordedUnlessAskedFor() {
    SourceMap map = new Fixture("").render("a{{ 1 }}", RenderOptions.DEFAULT).sourceMap();
    assertThat(map.segments()).isEmpty();
    assertThat(map.length()).isEqualTo(2);
  }

  private static Segment originOfTypo(Rendered rendered) {
    int start = rendered.text().indexOf("typo");
    return rendered.sourceMap().locate(start, start + "typo".length());
  }
}
