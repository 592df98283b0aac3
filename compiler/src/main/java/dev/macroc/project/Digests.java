package dev.macroc.project;

import com.google.common.hash.Hashing;

/** The hashes that dbt puts in names and checksums, in hexadecimal. */
public final class Digests {
  private Digests() {}

  @SuppressWarnings("deprecation") // dbt's choice, and only for names.
  public static String md5(byte[] bytes) {
    return Hashing.md5().hashBytes(bytes).toString();
  }

  public static String sha256(byte[] bytes) {
    return Hashing.sha256().hashBytes(bytes).toString();
  }
}
