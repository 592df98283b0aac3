package dev.macroc.compile.select;

import java.util.List;

/** A parsed selection. */
sealed interface Expression {
  int UNLIMITED = Integer.MAX_VALUE;

  /**
   * One term, such as {@code 2+tag:nightly}.
   *
   * @param parents how many generations of ancestors to add
   * @param childrensParents the {@code @} operator
   */
  record Criterion(
      String method,
      String value,
      int parents,
      int children,
      boolean childrensParents,
      IndirectSelection tests)
      implements Expression {}

  record Union(List<Expression> parts) implements Expression {}

  record Intersection(List<Expression> parts) implements Expression {}

  record Difference(Expression included, Expression excluded) implements Expression {}
}
