package org.splitlab.formats.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JdbcUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:postgresql://h/db?password=a%26b             | jdbc:postgresql://h/db              | a&b
            jdbc:postgresql://h/db?password=x&user=u          | jdbc:postgresql://h/db?user=u       | x
            jdbc:postgresql://h:5432/db?user=u@v&PASSWORD=5%  | jdbc:postgresql://h:5432/db?user=u@v | 5%
            jdbc:postgresql://u:p@ss+1@h:5432/db              | jdbc:postgresql://h:5432/db         | p@ss+1
            postgresql://u:1234@h/db                          | postgresql://h/db                   | 1234
            jdbc:mariadb://h/db?user=u&password=a%26;b&ssl=1  | jdbc:mariadb://h/db?user=u&ssl=1    | a%26;b
            jdbc:h2:./db;Password=a\\;b;USER=u                | jdbc:h2:./db;USER=u                 | a;b
            jdbc:sqlserver://h:1433;password={a;b};user=u     | jdbc:sqlserver://h:1433;user=u      | a;b
            jdbc:oracle:thin:u/x@//h:1521/db                  | jdbc:oracle:thin:@//h:1521/db       | x
            jdbc:h2:tcp://h:9092/~/a@b                        | jdbc:h2:tcp://h:9092/~/a@b          |
            """)
    void thePasswordComesOut(String url, String shown, String password) {
        JdbcUrl parsed = JdbcUrl.parse(url);
        assertThat(parsed).hasToString(shown);
        assertThat(parsed.secrets().get("password")).isEqualTo(password);
    }

    @Test
    void soDoOtherSecrets() {
        assertThat(JdbcUrl.parse("jdbc:postgresql://h/db?sslpassword=x").secrets())
                .isEqualTo(Map.of("sslpassword", "x"));
    }
}
