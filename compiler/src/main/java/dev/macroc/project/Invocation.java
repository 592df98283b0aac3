package dev.macroc.project;

import dev.macroc.dialect.Dialect;
import java.time.Clock;
import java.util.Map;

/**
 * Everything from outside a project that its templates can see.
 *
 * @param command the name that {@code flags.WHICH} gives
 * @param vars the values of {@code --vars}, as a template's values
 * @param id the value of {@code invocation_id}, which also seeds the {@code random} filter
 */
public record Invocation(
    String command,
    ProfileChoice profile,
    Map<Object, Object> vars,
    Environment environment,
    Clock clock,
    String id,
    boolean fullRefresh) {

  public Invocation withDialect(Dialect dialect) {
    return new Invocation(
        command, profile.withDialect(dialect), vars, environment, clock, id, fullRefresh);
  }

  public Invocation withFullRefresh(boolean refresh) {
    return new Invocation(command, profile, vars, environment, clock, id, refresh);
  }
}
