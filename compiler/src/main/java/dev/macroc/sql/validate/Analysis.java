package dev.macroc.sql.validate;

import java.util.List;

/**
 * What validating a SQL text showed.
 *
 * @param findings in the order of the text
 * @param ifStored further faults if the result is made a table or view, such as a repeated name
 * @param output the columns of the last statement, which are open unless it is a query
 * @param inputs the least that was known about the columns of any table that the text reads
 */
public record Analysis(
    List<Finding> findings, List<Finding> ifStored, Shape output, Shape.Coverage inputs) {}
