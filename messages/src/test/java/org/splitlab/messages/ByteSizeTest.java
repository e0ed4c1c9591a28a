package org.splitlab.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ByteSizeTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "100, 100",
        "100b, 100",
        "10k, 10240",
        "10KB, 10240",
        "1.5 MiB, 1572864",
        "2G, 2147483648",
        "1tb, 1099511627776"
    })
    void readsSizesAsPeopleTypeThem(String text, long bytes) {
        assertThat(ByteSize.parse(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "k", "-1", "1.5", "1,5m", "1e9", "10x", "9999999t9", "99999999t", "9223372036854775808"})
    void refusesWhatIsNoSize(String text) {
        assertThatThrownBy(() -> ByteSize.parse(text))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("'" + text + "'");
    }

    @Property(seed = "8")
    void anyTextGivesASizeOrAUsageError(@ForAll("nearlySizes") String text) {
        try {
            assertThat(ByteSize.parse(text)).isNotNegative();
        } catch (UsageException refusal) {
            assertThat(refusal).hasMessageContaining(text);
        }
    }

    @Provide
    Arbitrary<String> nearlySizes() {
        return Arbitraries.strings().withChars("0123456789999.kKmgtbiE -٣\n").ofMaxLength(24);
    }

    @ParameterizedTest
    @CsvSource({"1023, 1023 B", "1024, 1 KiB", "1572864, 1.5 MiB", "1125899906842624, 1024 TiB"})
    void writesSizesForReading(long bytes, String text) {
        assertThat(ByteSize.format(bytes)).isEqualTo(text);
    }
}
