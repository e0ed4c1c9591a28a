package org.splitlab.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Dmapreduce.jdbc.password=hunter2          | -Dmapreduce.jdbc.password=?
            -D fs.s3a.secret.key=hunter2 in            | -D fs.s3a.secret.key=? in
            -D fs.azure.account.key.shop.net=hunter2   | -D fs.azure.account.key.shop.net=?
            --password hunter2 in                      | --password ? in
            --password a=hunter2                       | --password ?
            --apiKey=hunter2                           | --apiKey=?
            -token hunter2                             | -token ?
            jdbc:postgresql://db/shop?password=hunter2 | ?
            -Durl=jdbc:h2:./shop;PASSWORD=hunter2      | -Durl=?
            -Dmapreduce.map.env=A=1,PGPASSWORD=hunter2 | -Dmapreduce.map.env=?
            -Dopts=-Dssl.keyStorePassword=hunter2      | -Dopts=?
            -Dfs.azure.sas.c.acc.windows.net=hunter2   | -Dfs.azure.sas.c.acc.windows.net=?
            -Dmy.auth=hunter2                          | -Dmy.auth=?
            -Dssl.key=hunter2                          | -Dssl.key=?
            ftp://ann:hunter2@files/in                 | ?
            """)
    void aPasswordBecomesAVariable(String typed, String saved) {
        List<String> arguments = List.of(typed.split(" ", -1));
        Map<String, String> variables = new TreeMap<>();

        assertThat(String.join(" ", Secrets.replace(arguments, variables)))
                .isEqualTo(saved.replace("?", "{env:SPLITLAB_SECRET_1}"));
        assertThat(saved.replace("?", variables.get("SPLITLAB_SECRET_1"))).isEqualTo(typed);
        assertThat(Secrets.in(arguments)).singleElement().asString().endsWith("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--password-file secret.txt",
                "-Dtokenizer=simple -Dbypass=yes -Dpasses=3",
                "-Dhadoop.security.credential.provider.path=jceks://file/keys",
                "-Dmapreduce.job.output.key.class=Text -Dmapreduce.partition.keycomparator.options=-k2,2",
                "-Dstream.num.map.output.key.fields=2 -Dmapreduce.map.output.key.field.separator=.",
                "-Dmapreduce.map.env=LANG=C,PGPASSWORD={env:PW} -Djoin.key=id -Dfs.azure.account.auth.type=OAuth",
                "passwords.txt tokens {output}",
                "hdfs://namenode:8020/in",
                "--password {env:PW} jdbc:h2:./shop;PASSWORD={env:PW}"
            })
    void anythingElseStays(String typed) {
        List<String> arguments = List.of(typed.split(" ", -1));

        assertThat(Secrets.replace(arguments, new TreeMap<>())).isEqualTo(arguments);
    }
}
