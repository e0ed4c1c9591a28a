package com.shop;

import com.shop.text.Buffers;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Mapper;

/** The ways in which people use static fields in a mapper. */
public final class Mappers {
    private Mappers() {}

    /** Writes whatever a subclass makes of the line. */
    public abstract static class Base extends Mapper<Object, Text, Text, IntWritable> {
        static final IntWritable ONE = new IntWritable(1);

        @Override
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(word(line), ONE);
        }

        abstract Text word(Text line);
    }

    public static class OnlyReads extends Base {
        static final Pattern SPACES = Pattern.compile(" +");
        static final Set<String> STOP_WORDS = new HashSet<>(List.of("a"));
        static final Map<String, String> STEMS = new HashMap<>();
        static final String[] NAMES = {"none"};
        static int setByTheDriver;

        @Override
        Text word(Text line) {
            String word =
                    SPACES.matcher(line.toString()).replaceAll(STEMS.get("a").trim());
            return new Text(STOP_WORDS.contains(word) ? NAMES[0].trim() : word + setByTheDriver);
        }

        public static void main(String[] args) {
            setByTheDriver = args.length;
        }
    }

    public static class Counts extends Base {
        static long lines;

        @Override
        Text word(Text line) {
            return new Text("line " + lines++);
        }
    }

    public static class ReusesThroughAHolder extends Base {
        record Holder(Text text) {}

        static final Holder HOLDER = new Holder(new Text());

        @Override
        Text word(Text line) {
            HOLDER.text.set(line);
            return line;
        }
    }

    public static class ChangesWhatAMapHolds extends Base {
        static final Map<String, List<String>> SEEN = new HashMap<>();

        @Override
        Text word(Text line) {
            SEEN.get("all").add(line.toString());
            return line;
        }
    }

    public static class FillsAnArray extends Base {
        static final int[] LENGTHS = new int[1];

        @Override
        Text word(Text line) {
            int[] lengths = LENGTHS;
            lengths[0] = line.getLength();
            return line;
        }
    }

    public static class CallsAnotherPackageInALambda extends Base {
        @Override
        Text word(Text line) {
            return Optional.of(line).map(text -> Buffers.copy(text)).orElseThrow();
        }
    }

    /** Its comparator reads both keys into objects that it keeps. */
    public static class RegisteredKey extends Text {
        static {
            WritableComparator.define(RegisteredKey.class, new WritableComparator(RegisteredKey.class, true) {});
        }
    }
}
