package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.mapcounts.FileKind;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.footers.Footer;

/** The job that formats of anything but text are compared on. Each map writes how many records its reader gave it. */
final class RecordCountRun {
    /** All records are alike to the digest. Baselines store a multiple of this, so it must never change. */
    private static final long ANY_RECORD = OutputDigest.finishHash(OutputDigest.HASH_START);

    /** Parquet decompresses the others with native libraries that don't ship. */
    private static final Set<String> PARQUET_CODECS = Set.of("UNCOMPRESSED", "SNAPPY", "GZIP", "LZ4_RAW");

    private RecordCountRun() {}

    static Job prepare(Listing listing, Configuration given) throws IOException {
        Job job = Job.getInstance(given);
        job.setJarByClass(RecordCountRun.class);
        job.setMapperClass(CountMapper.class);
        job.setOutputKeyClass(LongWritable.class);
        job.setOutputValueClass(NullWritable.class);
        job.setNumReduceTasks(0);
        Configuration conf = job.getConfiguration();
        conf.setIfUnset("avro.serialization.data.model", "org.apache.avro.generic.GenericData");
        conf.setIfUnset("parquet.read.support.class", "org.apache.parquet.hadoop.example.GroupReadSupport");
        if (listing.kinds().get(0) == FileKind.PARQUET && lacksCodec(listing)) {
            conf.setIfUnset("parquet.read.schema", "message no_column {}");
        }
        return job;
    }

    private static boolean lacksCodec(Listing listing) {
        return listing.files().stream()
                .flatMap(file -> listing.footers().of(file).stream())
                .anyMatch(footer ->
                        footer instanceof Footer.RowGroups read && !PARQUET_CODECS.containsAll(read.codecs()));
    }

    static void addCount(Text line, OutputDigest output) {
        output.add(ANY_RECORD, Long.parseLong(line.toString()));
    }

    static OutputDigest outputOf(long records) {
        OutputDigest output = new OutputDigest();
        output.add(ANY_RECORD, records);
        return output;
    }

    static final class CountMapper extends Mapper<Object, Object, LongWritable, NullWritable> {
        @Override
        public void run(Context context) throws IOException, InterruptedException {
            long records = 0;
            while (context.nextKeyValue()) {
                records++;
            }
            context.write(new LongWritable(records), NullWritable.get());
        }
    }
}
