package org.splitlab.labs.answers;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.splitlab.messages.ByteSize;

/**
 * The one number in an answer such as {@code 3 maps}, {@code 2 + 1 = 3}, {@code three} or {@code 1,5 GB (I think)}.
 *
 * @param unit {@code k}, {@code m}, {@code g}, {@code t} or {@code b}; empty if none was typed
 */
public record TypedNumber(BigDecimal amount, String unit) {
    private static final Pattern ASIDE = Pattern.compile("(?<=[\\w.!?] ?)\\([^()]*\\)\\W*$");
    private static final Pattern EQUALS = Pattern.compile("=>?|->|\u2192");
    private static final Pattern REASON = Pattern.compile("#|//|\\b(?:because|since)\\b");
    private static final Pattern DOUBT = Pattern.compile("\\b(?:or|hundred|thousand|million)\\b");
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)[,_' ](?=\\d{3}(?!\\d))");
    private static final Pattern NUMBER = Pattern.compile(
            "(-?\\d+(?:[.,]\\d+)?)(?: *([kmgt](?:i?b)?|b|(?:[kmgt][a-z]{3})?bytes?)(?![^\\s\\p{Punct}]))?");
    private static final Pattern WORD = Pattern.compile("[a-z]+");
    private static final List<String> NUMBER_WORDS = List.of(("zero one two three four five six seven eight nine ten"
                    + " eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
            .split(" "));

    /** Empty if the text holds no number, or leaves it open which is meant. */
    public static Optional<TypedNumber> in(String answer) {
        String claim = REASON.split(answer.toLowerCase(Locale.ROOT), 2)[0];
        claim = ASIDE.matcher(claim).replaceAll(" ");
        if (DOUBT.matcher(claim).find()) {
            return Optional.empty();
        }
        // Of an equation, the result is the side that is a single number. A side with several is the working.
        List<TypedNumber> results = EQUALS.splitAsStream(
                        THOUSANDS.matcher(claim).replaceAll(""))
                .flatMap(side -> single(side).stream())
                .distinct()
                .toList();
        return results.size() == 1 ? Optional.of(results.get(0)) : Optional.empty();
    }

    private static Optional<TypedNumber> single(String text) {
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        return switch (numbers.size()) {
            case 0 -> spelled(text);
            case 1 -> Optional.of(of(numbers.get(0)));
            default -> Optional.empty();
        };
    }

    private static TypedNumber of(MatchResult number) {
        String unit = number.group(2);
        return new TypedNumber(
                new BigDecimal(number.group(1).replace(',', '.')), unit == null ? "" : unit.substring(0, 1));
    }

    private static Optional<TypedNumber> spelled(String text) {
        List<Integer> values = WORD.matcher(text)
                .results()
                .map(word -> NUMBER_WORDS.indexOf(word.group().equals("none") ? "zero" : word.group()))
                .filter(value -> value >= 0)
                .toList();
        return values.size() == 1
                ? Optional.of(new TypedNumber(BigDecimal.valueOf(values.get(0)), ""))
                : Optional.empty();
    }

    /** A bare size may be in the question's unit or, as Hadoop's settings are, in bytes. */
    public boolean means(long key, Scale scale) {
        BigDecimal right = BigDecimal.valueOf(key);
        if (unit.isEmpty()) {
            return amount.compareTo(right) == 0 || amount.multiply(scale.unit()).compareTo(right) == 0;
        }
        return scale != Scale.COUNT
                && amount.multiply(BigDecimal.valueOf(ByteSize.parse("1" + unit)))
                                .compareTo(right)
                        == 0;
    }
}
