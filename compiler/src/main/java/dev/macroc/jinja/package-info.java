/**
 * Jinja2 as dbt runs it. Parse a {@link dev.macroc.jinja.Template}, or scan a file for the {@link
 * dev.macroc.jinja.Block}s that hold {@link dev.macroc.jinja.Macro}s, then run them with a {@link
 * dev.macroc.jinja.Renderer}.
 *
 * <p>The lexer cuts a template into pieces. Jinjava nests them into a tree, the binder gives each
 * node its parsed statement or expression, and a subclass of Jinjava's interpreter renders the
 * nodes. See docs/jinja.md.
 */
package dev.macroc.jinja;
