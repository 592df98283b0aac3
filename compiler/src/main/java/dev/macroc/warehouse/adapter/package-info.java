/** dbt's {@code adapter} object, and the results of {@code statement} blocks. */
package dev.macroc.warehouse.adapter;
