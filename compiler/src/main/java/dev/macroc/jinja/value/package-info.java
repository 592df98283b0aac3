/**
 * Python's values, as templates see them.
 *
 * <p>A value is never Java's {@code null}, which stands for "absent". A {@code str} is a {@link
 * String}, a {@code bool} a {@link Boolean}, an {@code int} a {@link Long} (or a {@link
 * java.math.BigInteger} past that range, never an {@code Integer}), a {@code float} a {@link
 * Double} and a {@code Decimal} a {@link java.math.BigDecimal}. Any {@link java.util.Map} is a
 * {@code dict} and any {@link java.util.List} a {@code list}. Everything else is a {@link
 * dev.macroc.jinja.value.PyObject}.
 */
package dev.macroc.jinja.value;
