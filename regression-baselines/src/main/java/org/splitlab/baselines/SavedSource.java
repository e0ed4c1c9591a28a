package org.splitlab.baselines;

import static java.util.Objects.requireNonNull;
import static org.apache.commons.lang3.ObjectUtils.firstNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.function.FailableBiConsumer;
import org.apache.commons.lang3.function.FailableFunction;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.PasswordSource;
import org.splitlab.dbimport.SampleDatabase;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.jdbc.JdbcSettings.SplitMode;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.jobs.UserPaths;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.sources.ClusterSpec;
import org.splitlab.mapcounts.sources.DatabaseTable;
import org.splitlab.mapcounts.sources.RealPaths;
import org.splitlab.mapcounts.sources.SavedJob;
import org.splitlab.mapcounts.sources.SavedListing;
import org.splitlab.mapcounts.sources.Scenario;
import org.splitlab.mapcounts.sources.SimulatedFiles;
import org.splitlab.mapcounts.sources.SourceSpec;

/**
 * A {@link SourceSpec} as a baseline stores it, with no secret and no absolute local path. The keys look like flags, but
 * they are the stored format: they stay as they are, and no other class knows them.
 */
public record SavedSource(NavigableMap<String, String> options, List<String> paths) {
    /** Stands for the {@link SampleDatabase}, whose real URL changes with each run. It is stored by leaving the URL out. */
    public static final String SAMPLE_URL = "jdbc:splitlab:sample";

    /** Since version 2. The other keys then name the input that replaces the job's own. */
    private static final String JOB = "--job";

    /** Each kind of source is registered here. */
    private static final List<Kind<?>> KINDS = List.of(
            new Kind<>(RealPaths.class, saved -> !saved.paths.isEmpty(), Writer::paths, Reader::paths),
            new Kind<>(SimulatedFiles.class, has("--files"), Writer::files, Reader::files),
            new Kind<>(SavedListing.class, has("--listing"), Writer::listing, Reader::listing),
            new Kind<>(Scenario.class, has("--scenario"), Writer::scenario, Reader::scenario),
            new Kind<>(InputOfFormat.class, has("--format"), Writer::format, Reader::format),
            new Kind<>(DatabaseTable.class, SavedSource::namesTable, Writer::table, Reader::table));

    private record Kind<T extends SourceSpec>(
            Class<T> type,
            Predicate<SavedSource> matches,
            FailableBiConsumer<Writer, T, IOException> write,
            FailableFunction<Reader, T, IOException> read) {
        void write(Writer writer, SourceSpec source) throws IOException {
            write.accept(writer, type.cast(source));
        }
    }

    private static Predicate<SavedSource> has(String key) {
        return saved -> saved.options.containsKey(key);
    }

    public boolean namesTable() {
        return options.containsKey("--table") || options.containsKey("--query");
    }

    /** Whatever stands for a setting is put in {@code settings} instead, so that a later {@code -D} can override it. */
    static SavedSource of(SourceSpec source, PortablePaths portable, Map<String, String> settings) throws IOException {
        SavedSource saved = new SavedSource(new TreeMap<>(), new ArrayList<>());
        if (source instanceof SavedJob job) {
            SavedSource withInput = job.input() == null ? saved : of(job.input(), portable, settings);
            withInput.options.put(JOB, portable.saveLocal(job.file().toString()));
            return withInput;
        }
        KINDS.stream()
                .filter(kind -> kind.type.isInstance(source))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("A baseline can't hold this kind of source."))
                .write(new Writer(saved, portable, settings), source);
        return saved;
    }

    /** The source, with its paths for this machine. */
    SourceSpec restore(PortablePaths portable, Login login, SampleDatabase sample) throws IOException {
        if (options.containsKey(JOB)) {
            SavedSource input = new SavedSource(new TreeMap<>(options), paths);
            return new SavedJob(
                    portable.restoreLocal(input.options.remove(JOB)),
                    input.options.isEmpty() && paths.isEmpty() ? null : input.restore(portable, login, sample));
        }
        List<Kind<?>> kinds =
                KINDS.stream().filter(kind -> kind.matches.test(this)).toList();
        if (kinds.size() != 1) {
            throw new IllegalArgumentException("It must name one source, and names " + kinds.size() + ".");
        }
        Reader reader = new Reader(new TreeMap<>(options), paths, portable, login, sample);
        SourceSpec source = kinds.get(0).read.apply(reader);
        if (!reader.unread.isEmpty()) {
            throw new IllegalArgumentException("This kind of source has no key " + reader.unread.firstKey() + ".");
        }
        return source;
    }

    private record Writer(SavedSource saved, PortablePaths portable, Map<String, String> settings) {
        void paths(RealPaths source) throws IOException {
            for (Path path : source.paths()) {
                saved.paths.add(portable.save(path));
            }
        }

        void files(SimulatedFiles source) {
            put("--files", source.groups());
            cluster(source.cluster());
            set(ClusterSpec.REPLICATION, source.cluster().replication());
        }

        /** Its replication is no setting: it replaces each file's own, which {@code dfs.replication} doesn't. */
        void listing(SavedListing source) throws IOException {
            put("--listing", portable.saveLocal(source.file().toString()));
            cluster(source.cluster());
            put("--replication", source.cluster().replication());
        }

        void scenario(Scenario source) throws IOException {
            put("--scenario", portable.saveLocal(source.file().toString()));
        }

        void format(InputOfFormat source) {
            put("--format", source.className());
        }

        void table(DatabaseTable source) throws IOException {
            TableInput table = source.input();
            if (!table.url().equals(SAMPLE_URL)) {
                JdbcUrl url = JdbcUrl.parse(table.url());
                put("--connect", portable.saveUrl(url.text()));
                put("--username", url.secrets().get("user"));
            }
            put("--username", table.username());
            put("--driver", table.driver());
            PasswordSource password = table.password();
            put("--password-file", password.file() == null ? null : portable.save(UserPaths.parse(password.file())));
            put("--password-alias", password.alias());
            put("-P", password.prompt() ? true : null);
            put("--table", table.selection().table());
            put("--query", table.selection().query());
            put("--columns", table.selection().columns());
            put("--where", table.selection().where());
            put("--split-by", table.selection().splitBy());
            put("--fetch-size", table.fetchSize());
            put("--enable-row-security", table.rowSecurity() ? true : null);
            if (table.splitMode() != null) {
                set(Setting.SPLIT_MODE.key(), table.splitMode().name().toLowerCase(Locale.ROOT));
            }
            if (table.maps() != null) {
                set(Setting.JOB_MAPS.key(), table.maps());
                settings.remove(Setting.TABLE_MAPS.key());
            }
        }

        private void cluster(ClusterSpec cluster) {
            set(ClusterSpec.BLOCK_SIZE, cluster.blockSize());
            put("--nodes", cluster.nodes());
            put("--racks", cluster.racks());
            put("--seed", cluster.seed());
        }

        private void put(String key, @Nullable Object value) {
            if (value != null) {
                saved.options.put(key, value.toString());
            }
        }

        private void set(String key, @Nullable Object value) {
            if (value != null) {
                settings.put(key, value.toString());
            }
        }
    }

    /** Takes each key out of {@code unread}, so that an unknown one is left over. */
    private record Reader(
            NavigableMap<String, String> unread,
            List<String> savedPaths,
            PortablePaths portable,
            Login login,
            SampleDatabase sample) {
        RealPaths paths() {
            return new RealPaths(savedPaths.stream()
                    .map(portable::restore)
                    .map(UserPaths::parse)
                    .toList());
        }

        SimulatedFiles files() {
            return new SimulatedFiles(requireNonNull(take("--files")), cluster());
        }

        SavedListing listing() {
            return new SavedListing(portable.restoreLocal(requireNonNull(take("--listing"))), cluster());
        }

        Scenario scenario() {
            return new Scenario(portable.restoreLocal(requireNonNull(take("--scenario"))));
        }

        InputOfFormat format() {
            return new InputOfFormat(requireNonNull(take("--format")));
        }

        DatabaseTable table() throws IOException {
            String url = firstNonNull(login.url(), take("--connect", portable::restoreUrl));
            PasswordSource password = new PasswordSource(
                    take("--password-file", portable::restore), take("--password-alias"), "true".equals(take("-P")));
            return new DatabaseTable(new TableInput(
                    url == null ? sample.url() : url,
                    take("--driver"),
                    firstNonNull(login.username(), take("--username")),
                    login.password().equals(PasswordSource.NONE) ? password : login.password(),
                    new Selection(
                            take("--table"), take("--query"), take("--columns"), take("--where"), take("--split-by")),
                    take("--num-mappers", Integer::valueOf),
                    take("--split-mode", mode -> SplitMode.valueOf(mode.toUpperCase(Locale.ROOT))),
                    take("--fetch-size", Integer::valueOf),
                    "true".equals(take("--enable-row-security"))));
        }

        private ClusterSpec cluster() {
            return new ClusterSpec(
                    take("--block-size"),
                    take("--nodes", Integer::valueOf),
                    take("--racks", Integer::valueOf),
                    take("--replication", Integer::valueOf),
                    take("--seed", Long::valueOf));
        }

        private @Nullable String take(String key) {
            return unread.remove(key);
        }

        private <T> @Nullable T take(String key, Function<String, T> parser) {
            String value = take(key);
            try {
                return value == null ? null : parser.apply(value);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(key + " can't be '" + value + "'.", e);
            }
        }
    }
}
