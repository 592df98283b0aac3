package dev.macroc.jinja.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class ModulesTest {
  private final Sandbox sandbox = Sandbox.standard(0);
  private final Object modules =
      Modules.of(Clock.fixed(Instant.parse("2024-01-10T02:00:00Z"), ZoneId.of("America/New_York")));

  @Test
  void theClockGivesTheTimeAndTheLocalZone() {
    Object dateTime = member("datetime", "datetime");
    Object now = call(dateTime, "now");
    assertThat(Py.str(now)).isEqualTo("2024-01-09 21:00:00");
    assertThat(Py.str(call(dateTime, "utcnow"))).isEqualTo("2024-01-10 02:00:00");
    assertThat(Py.str(call(member("datetime", "date"), "today"))).isEqualTo("2024-01-09");
    assertThat(Py.str(call(now, "astimezone", member("pytz", "utc"))))
        .isEqualTo("2024-01-10 02:00:00+00:00");
  }

  @Test
  void oneNodeCannotChangeThemForAnother() {
    assertThatThrownBy(() -> call(modules, "clear")).hasMessageContaining("read-only");
    assertThatThrownBy(() -> call(sandbox.attribute(modules, "re"), "pop", "sub"))
        .hasMessageContaining("read-only");
  }

  @Test
  void whatIsMissingIsRefusedByName() {
    assertThatThrownBy(() -> Py.toList(member("pytz", "common_timezones")))
        .hasMessage("modules.pytz.common_timezones is not supported");
    assertThatThrownBy(() -> call(sandbox.attribute(modules, "re"), "compile", "(a)?(?(1)b|c)"))
        .hasMessage("a conditional group in a regular expression is not supported");
  }

  private Object member(String module, String name) {
    return sandbox.attribute(sandbox.attribute(modules, module), name);
  }

  private Object call(Object target, String method, Object... arguments) {
    return sandbox.callMethod(target, method, Arguments.of(arguments));
  }
}
