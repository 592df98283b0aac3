/** What differs between warehouses, as data. */
package dev.macroc.dialect;
