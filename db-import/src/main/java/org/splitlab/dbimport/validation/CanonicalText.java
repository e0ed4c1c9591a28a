package org.splitlab.dbimport.validation;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.types.ValueType;

/** One spelling for each value, whichever database or file printed it. Text that fits no known form stays as it is. */
public final class CanonicalText {
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*+)(?<inexact>(\\.\\d++)?([eE][+-]?\\d++)?)");
    private static final Pattern DATE_TIME = Pattern.compile(
            "(?:([+-]?\\d{1,9})-(\\d\\d)-(\\d\\d)[ T]?)?(?:(-?\\d{1,3}):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d*?)0*)?)?)?"
                    + "(?:([+-])(\\d\\d?)(?::(\\d\\d))?)?( BC)?");
    private static final Pattern ARRAY_TOKEN =
            Pattern.compile("\"((?:[^\"\\\\]|\\\\.)*+)\"|[{}]|[^{},]++", Pattern.DOTALL);

    private static final String TIMESTAMP_SHAPE = "0000-00-00 00:00:00.";

    /** The longest text of a 64-bit integer. */
    private static final int LONG_LENGTH = 20;

    private CanonicalText() {}

    static String of(String text, ValueType type) {
        try {
            return switch (type) {
                case BOOLEAN -> truth(text);
                case INT32, INT64 -> Long.toString(Long.parseLong(text));
                case UNSIGNED_INT64, DECIMAL -> decimal(new BigDecimal(text));
                case FLOAT -> of(Float.parseFloat(text));
                case DOUBLE -> of(Double.parseDouble(text));
                case DATE, TIME, TIMESTAMP, INSTANT -> dateTime(text);
                case ARRAY -> array(text);
                case ANY -> possibleNumber(text);
                case TEXT, JSON, BINARY -> text;
            };
        } catch (NumberFormatException | DateTimeException notOfItsType) {
            return text;
        }
    }

    static String of(double value) {
        return Long.toHexString(Double.doubleToLongBits(value));
    }

    public static String of(byte[] value) {
        return "\\x" + HexFormat.of().formatHex(value);
    }

    /** An element's type isn't known, so each form is tried. */
    static String ofElement(@Nullable String text) {
        return text == null ? "NULL," : '"' + dateTime(possibleNumber(truthInWords(text))) + "\",";
    }

    private static String truth(String text) {
        return text.equals("1") ? "t" : text.equals("0") ? "f" : truthInWords(text);
    }

    private static String truthInWords(String text) {
        return text.equalsIgnoreCase("true") ? "t" : text.equalsIgnoreCase("false") ? "f" : text;
    }

    private static String decimal(BigDecimal value) {
        return value.stripTrailingZeros().toString();
    }

    private static String possibleNumber(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return text;
        }
        if (number.group("inexact").isEmpty() && text.length() <= LONG_LENGTH) {
            return decimal(new BigDecimal(text));
        }
        double value = Double.parseDouble(text);
        return Double.isFinite(value) ? decimal(new BigDecimal(value)) : text;
    }

    /** Field by field, since 0000-00-00 and 838:59:59 are values too. A time with an offset is moved to UTC. */
    private static String dateTime(String text) {
        if (isCanonicalTimestamp(text)) {
            return text;
        }
        Matcher parts = DATE_TIME.matcher(text);
        if (!parts.matches() || (parts.start(1) < 0 && parts.start(4) < 0)) {
            return text;
        }
        int[] fields = new int[6];
        Arrays.setAll(fields, i -> number(parts, i + 1));
        if (parts.start(11) >= 0) {
            fields[0] = 1 - fields[0];
        }
        int offsetMinutes = ("-".equals(parts.group(8)) ? -1 : 1) * (60 * number(parts, 9) + number(parts, 10));
        if (offsetMinutes != 0 && parts.start(1) >= 0) {
            LocalDateTime utc = LocalDateTime.of(fields[0], fields[1], fields[2], fields[3], fields[4])
                    .minusMinutes(offsetMinutes);
            fields = new int[] {
                utc.getYear(), utc.getMonthValue(), utc.getDayOfMonth(), utc.getHour(), utc.getMinute(), fields[5]
            };
        }
        // The hour of -00:30:00 has lost its sign.
        StringBuilder canonical = new StringBuilder(text.startsWith("-00:") ? "-" : "");
        for (int i = 0; i < fields.length; i++) {
            canonical.append(StringUtils.leftPad(Integer.toString(fields[i]), i == 0 ? 4 : 2, '0'));
            canonical.append("-- ::.".charAt(i));
        }
        return StringUtils.stripEnd(canonical + Objects.toString(parts.group(7), ""), ".");
    }

    /** Most timestamps are spelled so already, and parsing each would take most of a validation's time. */
    private static boolean isCanonicalTimestamp(String text) {
        for (int i = 0; i < text.length(); i++) {
            char expected = i < TIMESTAMP_SHAPE.length() ? TIMESTAMP_SHAPE.charAt(i) : '0';
            if (expected == '0' ? !Character.isDigit(text.charAt(i)) : text.charAt(i) != expected) {
                return false;
            }
        }
        return text.length() == TIMESTAMP_SHAPE.length() - 1
                || (text.length() > TIMESTAMP_SHAPE.length() && !text.endsWith("0"));
    }

    private static int number(Matcher parts, int group) {
        return parts.start(group) < 0 ? 0 : Integer.parseInt(parts.group(group));
    }

    private static String array(String literal) {
        StringBuilder canonical = new StringBuilder();
        for (Matcher token = ARRAY_TOKEN.matcher(literal); token.find(); ) {
            String bare = token.group();
            if (token.group(1) != null) {
                canonical.append(ofElement(token.group(1).replaceAll("(?s)\\\\(.)", "$1")));
            } else {
                canonical.append(
                        bare.equals("{") || bare.equals("}") ? bare : ofElement(bare.equals("NULL") ? null : bare));
            }
        }
        return canonical.toString();
    }
}
