package dev.macroc.testing.golden;

import java.nio.file.Path;

/** The two files of one golden, as ApprovalTests names them. Either may not exist. */
public record Golden(Path approved, Path received) {}
