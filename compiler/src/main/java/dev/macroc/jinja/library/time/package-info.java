/** Python's {@code datetime} module and pytz, on java.time. */
package dev.macroc.jinja.library.time;
