package org.splitlab.messages;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people type and read them.  */
public final class ByteSize {
    private static final String UNITS = "kmgt";
    private static final Pattern SIZE = Pattern.compile("(\\d{1,19}(?:\\.\\d{1,9})?) ?(?:([kmgt])i?)?b?");

    private ByteSize() {}

    /**
     * Reads a number with an optional k, m, g or t (powers of 1024) in either letter case, with or without b.
     *
     * @throws UsageException if the text is no size, or past 2^63 bytes
     */
    public static long parse(String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches() || (size.group(2) == null && size.group(1).contains("."))) {
            throw new UsageException(
                    "'" + text + "' is not a size. Write bytes, or a number with k, m, g or t, as in 64m.");
        }
        int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
        try {
            return new BigDecimal(size.group(1))
                    .multiply(BigDecimal.valueOf(1L << (10 * power)))
                    .toBigInteger()
                    .longValueExact();
        } catch (ArithmeticException e) {
            throw new UsageException("'" + text + "' is too large: a size must be under 2^63 bytes.");
        }
    }

    /** Writes a size for reading, as in {@code 512 B} or {@code 1.5 MiB}. */
    public static String format(long bytes) {
        if (bytes < 1024) {
            return bytes + " B";
        }
        int power = Math.min(UNITS.length(), (63 - Long.numberOfLeadingZeros(bytes)) / 10);
        long tenths = Math.round(10.0 * bytes / (1L << (10 * power)));
        String fraction = tenths % 10 == 0 ? "" : "." + tenths % 10;
        return tenths / 10 + fraction + " " + Character.toUpperCase(UNITS.charAt(power - 1)) + "iB";
    }
}
