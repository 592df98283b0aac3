package dev.macroc.jinja;

import dev.macroc.jinja.syntax.Tokens;

/** {@code break} and {@code continue}. */
final class LoopControlTag extends Statement {
  private final Jump jump;

  LoopControlTag(TagSite site) {
    super(site);
    site.tokens().expectEnd();
    if (!site.scope().canLeaveLoop()) {
      throw Tokens.error(site.span(), "this '" + site.name() + "' is not inside a loop");
    }
    jump = site.name().equals("break") ? Jump.BREAK : Jump.CONTINUE;
  }

  @Override
  void execute(Interpreter interpreter) {
    interpreter.jump(jump);
  }
}
