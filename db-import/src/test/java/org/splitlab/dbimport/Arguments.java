package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.Selection;

/** Tests describe an import in the words of the command, so that the {@link Launcher} can run it too. */
final class Arguments {
    private static final Set<String> SWITCHES = Set.of(
            "--as-textfile",
            "--as-parquetfile",
            "--header",
            "--hive-drop-import-delims",
            "--overwrite",
            "--compress",
            "--validate",
            "--enable-row-security");

    private final Map<String, String> unread = new HashMap<>();

    private Arguments(Object... words) {
        for (int i = 0; i < words.length; i++) {
            String flag = words[i].toString();
            unread.put(flag, SWITCHES.contains(flag) ? "" : words[++i].toString());
        }
    }

    static ImportSpec toSpec(Object... words) {
        Arguments given = new Arguments(words);
        ImportSpec spec = new ImportSpec(
                given.input(),
                given.output(),
                new Path(given.text("--target-dir", "unused")),
                given.has("--overwrite"),
                given.has("--compress"),
                given.has("--validate"));
        assertThat(given.unread).isEmpty();
        return spec;
    }

    private TableInput input() {
        return new TableInput(
                text("--connect"),
                text("--driver"),
                text("--username"),
                new PasswordSource(text("--password-file"), text("--password-alias"), false),
                new Selection(text("--table"), text("--query"), text("--columns"), text("--where"), text("--split-by")),
                value("-m", Integer::valueOf),
                value("--split-mode", mode -> SplitMode.valueOf(mode.toUpperCase(Locale.ROOT))),
                value("--fetch-size", Integer::valueOf),
                has("--enable-row-security"));
    }

    private TableOutput output() {
        if (!has("--as-textfile") && has("--as-parquetfile")) {
            return new ParquetOutput();
        }
        Character escape = value("--escaped-by", text -> text.charAt(0));
        HiveDelims delims = has("--hive-drop-import-delims")
                ? new HiveDelims("")
                : value("--hive-delims-replacement", HiveDelims::new);
        boolean quoted = escape == null && delims == null;
        CsvOutput csv = new CsvOutput(
                text("--fields-terminated-by", ",").charAt(0),
                text("--null-string", quoted ? "" : "\\N"),
                has("--header"));
        return quoted ? csv : new UnquotedOutput(csv, escape, delims);
    }

    private boolean has(String flag) {
        return text(flag) != null;
    }

    private String text(String flag) {
        return unread.remove(flag);
    }

    private String text(String flag, String otherwise) {
        return Objects.toString(text(flag), otherwise);
    }

    private <T> T value(String flag, Function<String, T> parse) {
        return Optional.ofNullable(text(flag)).map(parse).orElse(null);
    }
}
