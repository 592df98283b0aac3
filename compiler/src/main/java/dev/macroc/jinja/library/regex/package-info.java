/** Python's {@code re} module, translated onto java.util.regex. */
package dev.macroc.jinja.library.regex;
