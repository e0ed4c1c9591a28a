package org.splitlab.formats.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DelimitersTest {
    @ParameterizedTest
    @EnumSource
    void findsExactlyItsBytesBesideAnyNeighbour(Delimiters delimiters) {
        String wanted = delimiters == Delimiters.LINE_ENDS ? "\n\r" : " \t\n\r\f";
        for (int first = 0; first < 256; first++) {
            for (int second = 0; second < 256; second++) {
                byte[] bytes = {'x', (byte) first, (byte) second, 'x', 'x', 'x', 'x', 'x'};
                int expected = wanted.indexOf(first) >= 0 ? 1 : wanted.indexOf(second) >= 0 ? 2 : -1;
                assertThat(delimiters.first(bytes, 0, bytes.length)).isEqualTo(expected);
            }
        }
    }
}
