package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.macroc.jinja.value.Py;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TemplatePropertiesTest {
  private static final String FRAGMENTS =
      "{{;}};{%;%};{#;#};-;+; ;\n;\r\n;';\";\\;(;);[;];{;};,;|;.;=;1;a;é;raw;if;not;is;trim;"
          + "{{ a }};{{ m() }};{{ a | trim }};{% if a %};{% else %};{% endif %};{% break %};"
          + "{% for a in 'xy' %};{% endfor %};{% set a %};{% endset %};{% raw %};{% endraw %};"
          + "{% macro m() %};{% endmacro %};{% call m() %};{% endcall %};{{ caller() }}";

  @Provide
  Arbitrary<String> soup() {
    return Arbitraries.of(FRAGMENTS.split(";", -1))
        .list()
        .ofMaxSize(10)
        .map(fragments -> String.join("", fragments));
  }

  @Property(seed = "1", tries = 3000)
  void anyTextRendersOrIsRefusedWithAPlace(@ForAll("soup") String text) {
    assertThatNoException().isThrownBy(() -> TemplateFuzzer.check(text));
  }

  @Property(seed = "2", tries = 500)
  void rawKeepsAnyText(@ForAll("soup") String soup) {
    String text = soup.replace("endraw", "");
    assertThat(render("{% raw %}" + text + "{% endraw %}")).isEqualTo(text.replace("\r\n", "\n"));
  }

  @Property(seed = "3", tries = 500)
  void aStringsReprReadsBack(@ForAll String text) {
    assertThat(render("{{ " + Py.repr(text) + " }}")).isEqualTo(text);
  }

  private static String render(String model) {
    return new Fixture("").render(model, RenderOptions.DEFAULT).text();
  }
}
