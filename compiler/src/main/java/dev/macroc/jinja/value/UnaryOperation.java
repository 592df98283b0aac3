package dev.macroc.jinja.value;

/** Python's arithmetic on one operand. */
public enum UnaryOperation {
  NEGATE("unary -"),
  PLUS("unary +"),
  ABSOLUTE("abs()");

  private final String description;

  UnaryOperation(String description) {
    this.description = description;
  }

  public Object apply(Object operand) {
    if (operand instanceof Double real) {
      return this == NEGATE ? -real : this == ABSOLUTE ? Math.abs(real) : real;
    } else if (Numbers.isNumber(operand)) {
      boolean flips = this == NEGATE || (this == ABSOLUTE && Numbers.order(operand, 0L).isLess());
      return Operator.MULTIPLY.apply(operand, flips ? -1L : 1L);
    }
    Object result = operand instanceof PyObject object ? object.operate(this) : null;
    if (result == null) {
      throw PyError.type(
          "bad operand type for " + description + ": '" + Py.typeName(operand) + "'");
    }
    return result;
  }
}
