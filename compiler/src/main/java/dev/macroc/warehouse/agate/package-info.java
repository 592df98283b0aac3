/** Query results as templates see them: the tables, rows and columns of Python's agate library. */
package dev.macroc.warehouse.agate;
