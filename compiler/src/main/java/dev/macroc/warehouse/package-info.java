/**
 * Answers what a macro asks of a database.
 *
 * <p>Templates hold an {@link dev.macroc.warehouse.adapter.Adapter}, and the relations and columns
 * that it deals in. The adapter talks to one node's {@link dev.macroc.warehouse.Session}, which
 * records the conversation and leaves the answers to a {@link dev.macroc.warehouse.Database}.
 */
package dev.macroc.warehouse;
