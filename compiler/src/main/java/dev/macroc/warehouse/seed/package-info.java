/** Seeds: CSV files, read and typed as dbt reads them. */
package dev.macroc.warehouse.seed;
