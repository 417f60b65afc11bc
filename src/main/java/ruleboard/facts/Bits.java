package ruleboard.facts;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Sets of places as the bits of some words. Nothing here branches, as a random pick defeats the
 * processor's guesses.
 */
public final class Bits {
  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * ONES;

  /** Times this, the lowest bits of all eight bytes meet in the highest. */
  private static final long GATHER = 0x0102040810204080L;

  /** By a byte and a number, where that one of its bits is. */
  private static final byte[] NTH_IN_BYTE = nthInByte();

  private Bits() {}

  public static int wordsFor(int places) {
    return (places + Long.SIZE - 1) / Long.SIZE;
  }

  /** Eight cells as one number. */
  public static long eight(byte[] cells, int from) {
    return (long) EIGHT.get(cells, from);
  }

  /** A bit for each of eight cells that holds a code. */
  public static long holding(byte[] cells, int from, int code) {
    long differing = eight(cells, from) ^ ((code & 0xff) * ONES);
    long equal = ~(((differing & LOW_BITS) + LOW_BITS) | differing | LOW_BITS) >>> 7;
    return (equal * GATHER) >>> 56;
  }

  public static boolean has(long[] words, int place) {
    return (words[place >>> 6] & (1L << place)) != 0;
  }

  public static int count(long[] words) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** How many come before a place. */
  public static int countBelow(long[] words, int place) {
    int count = Long.bitCount(words[place >>> 6] & ((1L << place) - 1));
    for (int word = 0; word < place >>> 6; word++) {
      count += Long.bitCount(words[word]);
    }
    return count;
  }

  /** The place that so many come before. */
  public static int nth(long[] words, int number) {
    int word = 0;
    int left = number;
    for (int at = 0, passed = 0; at < words.length - 1; at++) {
      int count = Long.bitCount(words[at]);
      passed += count;
      int beyond = (passed - number - 1) >> 31;
      word -= beyond;
      left -= count & beyond;
    }
    return word * Long.SIZE + nth(words[word], left);
  }

  public static int nth(long word, int number) {
    long counts = word - ((word >>> 1) & 0x55 * ONES);
    counts = (counts & 0x33 * ONES) + ((counts >>> 2) & 0x33 * ONES);
    long sums = ((counts + (counts >>> 4)) & 0x0f * ONES) * ONES;
    int shift = Long.bitCount(((number * ONES | ~LOW_BITS) - sums) & ~LOW_BITS) * Byte.SIZE;
    int left = number - (int) ((sums << Byte.SIZE >>> shift) & 0xff);
    return shift + NTH_IN_BYTE[(int) ((word >>> shift) & 0xff) * Byte.SIZE + left];
  }

  private static byte[] nthInByte() {
    byte[] table = new byte[Byte.SIZE << Byte.SIZE];
    for (int value = 0; value < 1 << Byte.SIZE; value++) {
      for (int rest = value, at = value * Byte.SIZE; rest != 0; rest &= rest - 1) {
        table[at++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
    return table;
  }
}
