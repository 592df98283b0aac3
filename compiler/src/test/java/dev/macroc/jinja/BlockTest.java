package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.diagnostic.SourceFile;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTest {
  @Test
  void trimmingMovesWhiteSpaceFromTheBodyToTheWhole() {
    Block block = scan("a {%- snapshot s -%} \n x \n {%- endsnapshot -%} b").get(0);
    assertThat(block.body().text()).isEqualTo("x");
    assertThat(block.whole().text()).isEqualTo(" {%- snapshot s -%} \n x \n {%- endsnapshot -%} ");
    assertThat(block.nameSpan()).hasToString("file:1:16");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n it's \n ",
        "{% raw %}{% enddocs %}{% endraw %}",
        "{# {% enddocs %} #}",
        "{{ '{% enddocs %}' }}{% set a = '%}{% enddocs %}' %}",
        "{% not jinja at all %}{% if x %}"
      })
  void aBodyIsKeptAsItIs(String body) {
    assertThat(scan("{% docs d %}" + body + "{% enddocs %}"))
        .extracting(block -> block.body().text())
        .containsExactly(body);
  }

  @Test
  void theRestOfTheFileIsIgnored() {
    String file =
        """
        {# {% docs hidden %}{% enddocs %} #} {% enddocs %} {% macro other() %}{% endmacro %}
        {% docs a %}{% enddocs %} {{ 1 + }} {% snapshot b %}{% endsnapshot %}
        """;
    assertThat(scan(file)).extracting(Block::name).containsExactly("a", "b");
  }

  private static List<Block> scan(String text) {
    return Block.scan(new SourceFile("file", text), Set.of("docs", "snapshot"));
  }
}
