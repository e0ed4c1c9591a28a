package org.splitlab.messages;

/** Numbers for people to read, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** As in {@code 1,234,567}. {@code String.format} would do it, after loading locale data for some 30 ms. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int index = digits.length() - 3; index > (number < 0 ? 1 : 0); index -= 3) {
            digits.insert(index, ',');
        }
        return digits.toString();
    }

    /** As in {@code 1 file} and {@code 2 files}. */
    public static String count(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }
}
