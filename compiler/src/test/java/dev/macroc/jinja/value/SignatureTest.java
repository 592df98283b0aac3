package dev.macroc.jinja.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignatureTest {
  @Test
  void defaultsArePythonValues() {
    Args args = Arguments.EMPTY.bind("f(a=None, b=True, c=-1, d=0.5, e='x', absent=)");
    assertThat(List.of("a", "b", "c", "d", "e"))
        .map(args::get)
        .containsExactly(None.NONE, true, -1L, 0.5, "x");
    assertThat(args.find("absent")).isNull();
  }

  @Test
  void whatIsLeftOverIsCollected() {
    Args args =
        new Arguments(List.of(1L, 2L), Map.of("a", 3L, "b", 4L)).bind("f(a, /, *rest, b, **more)");
    assertThat(args.get("a")).isEqualTo(1L);
    assertThat(args.get("b")).isEqualTo(4L);
    assertThat(args.rest()).containsExactly(2L);
    assertThat(args.keywords()).isEqualTo(Map.of("a", 3L));
  }

  @Test
  void faultsNameTheFunctionAndTheArgument() {
    Arguments both = new Arguments(List.of(1L), Map.of("a", 2L));
    assertThatThrownBy(() -> both.bind("f(a)"))
        .hasMessage("f() got multiple values for argument 'a'");
    assertThatThrownBy(() -> both.bind("f(b)"))
        .hasMessage("f() got an unexpected keyword argument 'a'");
    assertThatThrownBy(() -> both.bind("f(b, c, a)"))
        .hasMessage("f() missing required argument 'c'");
    assertThatThrownBy(() -> both.bind("f(*, a)"))
        .hasMessage("f() takes at most 0 positional arguments (1 given)");
  }

  @Test
  void anUndefinedArgumentIsNamed() {
    Args args = Arguments.of(Sandbox.standard(0).undefined("colum")).bind("quote(name)");
    assertThatThrownBy(() -> args.string("name"))
        .hasMessage("quote() argument 'name' must be str, but 'colum' is undefined");
  }
}
