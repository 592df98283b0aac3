/** Jinja2's lexical rules: where text, tags and tokens begin and end, and what literals mean. */
package dev.macroc.jinja.syntax;
