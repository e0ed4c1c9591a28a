package org.splitlab.formats.jdbc.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JdbcUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            jdbc:postgresql://h/db?password=a%26b                 | jdbc:postgresql://h/db               | a&b
            jdbc:postgresql://h/db?password=x&user=u              | jdbc:postgresql://h/db?user=u        | x
            jdbc:postgresql://h/db?user=u&password=x&ssl          | jdbc:postgresql://h/db?user=u&ssl    | x
            jdbc:postgresql://h:5432/db?user=u@v&PASSWORD=5%      | jdbc:postgresql://h:5432/db?user=u@v | 5%
            jdbc:postgresql://[::1]:5432/db?user=u@v&password=x   | jdbc:postgresql://[::1]:5432/db?user=u@v | x
            jdbc:postgresql://u:p@ss+1@h:5432/db                  | jdbc:postgresql://h:5432/db          | p@ss+1
            jdbc:postgresql://u:p/q@[::1]/db?ApplicationName=a@b  | jdbc:postgresql://[::1]/db?ApplicationName=a@b | p/q
            postgresql://u:1234@h/db                              | postgresql://h/db                    | 1234
            jdbc:mariadb://h/db?user=u&password=a%26;b&ssl=1      | jdbc:mariadb://h/db?user=u&ssl=1     | a%26;b
            jdbc:mariadb://h/db?password=x&useCompression         | jdbc:mariadb://h/db?useCompression   | x
            jdbc:mariadb://address=(host=h)(password=x)(port=1)/d | jdbc:mariadb://address=(host=h)(port=1)/d | x
            jdbc:mysql://address=(host=h)(password=a%29b)/d?a=b   | jdbc:mysql://address=(host=h)/d?a=b  | a)b
            jdbc:mysql://address=(password=a,b)(host=h)           | jdbc:mysql://address=(host=h)        | a,b
            jdbc:mysql://(host=h,password=x,port=1)/d             | jdbc:mysql://(host=h,port=1)/d       | x
            jdbc:mysql://( password = x,host=h)/d                 | jdbc:mysql://(host=h)/d              | x
            jdbc:mysql://[(host=a,password=x),(host=b,password=x)]/d | jdbc:mysql://[(host=a),(host=b)]/d | x
            jdbc:mysql://u:x@a:1,u:x@b:2/d                        | jdbc:mysql://a:1,b:2/d               | x
            jdbc:mysql:loadbalance://u:x@[a:1,b:2]/d              | jdbc:mysql:loadbalance://[a:1,b:2]/d | x
            jdbc:mysql://u:x@address=(host=h)(port=1)/d           | jdbc:mysql://address=(host=h)(port=1)/d | x
            jdbc:h2:./db;Password=a\\;b;USER=u                    | jdbc:h2:./db;USER=u                  | a;b
            jdbc:h2:./db;CIPHER=AES;PASSWORD=a b&token=c          | jdbc:h2:./db;CIPHER=AES              | a b&token=c
            jdbc:sqlserver://h:1433;password={a;b=c}}d};user=u    | jdbc:sqlserver://h:1433;user=u       | a;b=c}d
            jdbc:sqlserver://h\\i; Password = x ;encrypt=true;    | jdbc:sqlserver://h\\i;encrypt=true;  | x
            jdbc:oracle:thin:u/x%41@//h:1521/db                   | jdbc:oracle:thin:@//h:1521/db        | x%41
            jdbc:oracle:thin:u/"a@b/c"@h:1521:db                  | jdbc:oracle:thin:@h:1521:db          | a@b/c
            jdbc:oracle:oci8:u/x@(DESCRIPTION=(DN=a@b))           | jdbc:oracle:oci8:@(DESCRIPTION=(DN=a@b)) | x
            jdbc:oracle:oci:u/x                                   | jdbc:oracle:oci:                     | x
            jdbc:oracle:thin:@tcps://h:1522/db?password=x         | jdbc:oracle:thin:@tcps://h:1522/db   | x
            jdbc:db2://h:50000/db:user=u;password=x;              | jdbc:db2://h:50000/db:user=u;        | x
            jdbc:db2://h:50000/db:password=x;user=u;              | jdbc:db2://h:50000/db:user=u;        | x
            jdbc:db2://h:50000/db:password=x;                     | jdbc:db2://h:50000/db                | x
            jdbc:derby:db;password=x;user=u                       | jdbc:derby:db;user=u                 | x
            jdbc:hsqldb:file:db;user=u;password={x;ifexists=true  | jdbc:hsqldb:file:db;user=u;ifexists=true | {x
            jdbc:teradata://h/USER=u,PASSWORD=x,DATABASE=d        | jdbc:teradata://h/USER=u,DATABASE=d  | x
            jdbc:teradata://h/PASSWORD='a,b=''c',USER=u           | jdbc:teradata://h/USER=u             | a,b='c
            jdbc:sqlite:file:a.db?mode=ro&password=x              | jdbc:sqlite:file:a.db?mode=ro        | x
            """)
    void thePasswordComesOutAndTheRestStays(String url, String shown, String password) {
        JdbcUrl parsed = JdbcUrl.parse(url);
        assertThat(parsed).hasToString(shown);
        assertThat(parsed.secrets().get("password")).isEqualTo(password);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://host/db&password=hunter2",
                "jdbc:postgresql://host/db;password=hunter2",
                "jdbc:postgresql://host/db?user=u?password=hunter2",
                "jdbc:postgresql://host/db?user=u password=hunter2",
                "jdbc:postgresql://host/db?pasword=hunter2",
                "jdbc:postgresql://host/db?passwrod=hunter2",
                "jdbc:postgresql://host/db?passwd=hunter2",
                "jdbc:postgresql://host/db?pass=hunter2",
                "jdbc:postgresql://host/db?password=a&hunter2&user=u",
                "jdbc:postgresql:u:hunter2@host/db",
                "jdbc:postgresql:/u:hunter2@host/db",
                "JDBC:MYSQL://u:a?b#hunter2@host/db",
                "jdbc:mysql://address=(host=host)(password=a)hunter2)/db",
                "jdbc:mysql://address=(host=host)(password=hunter2",
                "jdbc:sqlserver://host;password=a;hunter2;user=u",
                "jdbc:sqlserver://host;password={hunter2",
                "jdbc:oracle:u/hunter2@host",
                "jdbc:oracle:thin:u:hunter2@host",
                "jdbc:oracle:thin://u/a@hunter2@host",
                "jdbc:derby:host;bootPassword=hunter2",
                "jdbc:hsqldb:host;crypt_key=hunter2",
                "jdbc:spark://host;UID=token;PWD=hunter2",
                "jdbc:teradata://host/LOGMECH=JWT,LOGDATA=hunter2"
            })
    void aMistypedOrRareFormHidesItToo(String url) {
        assertThat(JdbcUrl.parse(url).text()).contains("host").doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:h2:tcp://h:9092/~/a@b",
                "jdbc:h2:mem:a@b",
                "jdbc:postgresql://h/db?options=-c app.token=a&user=u",
                "jdbc:h2:./data/token=a/db",
                "jdbc:sqlite:/data/a:b@c.db",
                "jdbc:oracle:thin:@h:1521:db",
                "jdbc:oracle:thin:/@wallet",
                "jdbc:oracle:thin:@ldap://h:389/db,cn=a",
                "jdbc:sqlserver://h:1433;user=a@b",
                "jdbc:mysql:loadbalance://a:1,b:2/d?user=u@v",
                "jdbc:mysql://[a:1,b:2]/d?user=u@v",
                "jdbc:mysql://address=(host=::1)(user=u@v)/d",
                "jdbc:mysql://h/d?passwordCharacterEncoding=UTF-8&disconnectOnExpiredPasswords=false&"
            })
    void aUrlWithNoSecretStaysAsItIs(String url) {
        assertThat(JdbcUrl.parse(url)).isEqualTo(new JdbcUrl(url, Map.of()));
    }

    @Test
    void otherSecretsKeepTheirNames() {
        assertThat(JdbcUrl.parse("jdbc:postgresql://h/db?sslpassword=x").secrets())
                .isEqualTo(Map.of("sslpassword", "x"));
    }
}
