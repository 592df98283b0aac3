/** Source spans, messages and their display. */
package dev.macroc.diagnostic;
