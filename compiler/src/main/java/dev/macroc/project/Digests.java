package dev.macroc.project;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hashes that dbt puts in names and checksums, in hexadecimal. */
public final class Digests {
  private Digests() {}

  public static String md5(byte[] bytes) {
    return digest("MD5", bytes);
  }

  public static String sha256(byte[] bytes) {
    return digest("SHA-256", bytes);
  }

  private static String digest(String algorithm, byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java runtime has " + algorithm, e);
    }
  }
}
