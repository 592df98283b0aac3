/**
 * Jinja2's expressions and variables: their grammar, their scoping and their evaluation. What an
 * operation does to its values is left to the {@code value} and {@code library} packages.
 */
package dev.macroc.jinja.expression;
