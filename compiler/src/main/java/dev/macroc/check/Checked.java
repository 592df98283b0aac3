package dev.macroc.check;

import dev.macroc.compile.Compiled;
import dev.macroc.sql.validate.Shape.Coverage;
import org.jspecify.annotations.Nullable;

/**
 * What checking one node showed.
 *
 * @param compiled its SQL, with the faults of compiling it and the findings among its messages
 * @param inputs what was known of the columns that it reads, or null if its SQL could not be read
 * @param planned whether the statements of its run were checked
 * @param obstacle why those statements or its incremental branch could not be made, if so
 */
public record Checked(
    Compiled compiled,
    @Nullable Coverage inputs,
    boolean planned,
    @Nullable String obstacle,
    int suppressed) {}
