/** Jinja2's filters, tests and global functions, and the Python modules that dbt exposes. */
package dev.macroc.jinja.library;
