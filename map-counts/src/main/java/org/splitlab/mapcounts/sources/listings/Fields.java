package org.splitlab.mapcounts.sources.listings;

/** Steps through a line. A position of -1 stands for "no match", and passes through every later step. */
final class Fields {
    static final String DATE = "0000-00-00";
    static final String TIME = "00:00";

    private static final int MAX_DIGITS = 18;

    private Fields() {}

    /** The position after text of that shape, in which 0 stands for any digit. */
    static int afterShape(String line, int start, String shape) {
        if (start < 0 || start + shape.length() > line.length()) {
            return -1;
        }
        for (int i = 0; i < shape.length(); i++) {
            char found = line.charAt(start + i);
            if (shape.charAt(i) == '0' ? !isDigit(found) : shape.charAt(i) != found) {
                return -1;
            }
        }
        return start + shape.length();
    }

    static int after(String line, int start, String text) {
        return line.startsWith(text, start) ? start + text.length() : -1;
    }

    /** The position after a number that fits a long. */
    static int afterNumber(String line, int start) {
        int end = start;
        while (end >= 0 && end < line.length() && isDigit(line.charAt(end))) {
            end++;
        }
        return end == start || end - start > MAX_DIGITS ? -1 : end;
    }

    /** The number at a position that {@link #afterNumber} has accepted. */
    static long number(String line, int start) {
        long number = 0;
        for (int i = start; i < line.length() && isDigit(line.charAt(i)); i++) {
            number = 10 * number + line.charAt(i) - '0';
        }
        return number;
    }

    /** The position after one blank or more. */
    static int afterBlanks(String line, int start) {
        int end = start;
        while (end >= 0 && end < line.length() && isBlank(line.charAt(end))) {
            end++;
        }
        return end == start ? -1 : end;
    }

    /** Where the blanks begin that end here. */
    static int beforeBlanks(String line, int end) {
        int start = end;
        while (start > 0 && isBlank(line.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /** Where the word begins that ends here. */
    static int beforeWord(String line, int end) {
        int start = end;
        while (start > 0 && !isBlank(line.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t';
    }
}
