/** dbt's node selection syntax. */
package dev.macroc.compile.select;
