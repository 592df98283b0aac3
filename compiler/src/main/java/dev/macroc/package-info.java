/** macroc's public API. Start at {@link dev.macroc.Macroc#project}. */
package dev.macroc;
